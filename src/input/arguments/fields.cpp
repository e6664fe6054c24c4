#include "input/arguments/fields.hpp"

#include <algorithm>
#include <set>

#include "input/inference/statement/pattern.hpp"
#include "text/characters.hpp"
#include "text/message.hpp"
#include "text/strings.hpp"

namespace upsolve::arguments {
namespace {

using inference::Match;
using inference::Pattern;
using Kind = Field::Kind;
using Names = std::vector<std::string>;

constexpr std::size_t kWidestRow = 8;

Names names_between_commas(std::string_view list) {
  Names names;
  const std::string lines = text::replaced(list, ",", "\n");
  for (const std::string_view name : text::lines_of(lines)) names.emplace_back(text::trimmed(name));
  return names;
}

// From `edges[i] = [a_i, b_i]`, or `sizes의 원소는 [w, h] 형식`.
Names column_names(const std::string& name, std::size_t width, std::string_view statement) {
  static const Pattern kColumns(
      R"((\w+)(?:\[\w\])?(?: ?==? ?| is of the form |(?:의| 배열|[은는])[^\[\n]{0,20})[\[(](?!true|false|null)([A-Za-z가-힣][^\]\n]*?,[^\]\n]*?)(?:\]|\)(?![,\]])))",
      "edges[i] = [a_i, b_i]");
  for (const Match& found : kColumns.all_in(statement)) {
    Names names = names_between_commas(found.groups[2]);
    if (found.groups[1] == text::before(name, "[") && names.size() == width) return names;
  }
  return {};
}

// From `void put(int key, int value)`.
Names parameter_names(const std::string& method, std::size_t count, std::string_view statement) {
  static const Pattern kSignature(R"((\w+) ?\(([A-Za-z][\w\[\]<>, ]*)\))",
                                  "put(int key, int value)");
  for (const Match& found : kSignature.all_in(statement)) {
    Names names = names_between_commas(found.groups[2]);
    if (found.groups[1] != method || names.size() != count) continue;
    for (std::string& name : names) name.erase(0, name.rfind(' ') + 1);
    return names;
  }
  Names names(count);
  for (std::size_t at = 0; at < count; ++at) names[at] = text::format("{}#{}", method, at + 1);
  return names;
}

Values items_of(const Values& lists) {
  Values items;
  for (const Json& list : lists) {
    std::ranges::copy(list.is_string() ? letters_of(list) : Values(list),
                      std::back_inserter(items));
  }
  return items;
}

bool are_trees(const std::string& name, const Values& lists, std::string_view statement) {
  static const Pattern kTree("(?i)binary (?:search )?tree|\\bBST|이진 ?트리", "a binary tree");
  const Values items = items_of(lists);
  const auto is_node = [](const Json& item) { return item.is_null() || item.is_number_integer(); };
  const bool is_named =
      text::contains(text::lower_case(name), "root") || name == "p" || name == "q";
  return std::ranges::all_of(items, is_node) && kTree.is_in(statement) &&
         (is_named || std::ranges::any_of(items, &Json::is_null));
}

// Its columns mean different things if the statement names them or counts them.
bool are_rows(const std::string& name, const Values& lists, std::string_view statement) {
  const std::size_t width = lists.front().size();
  const auto has_width = [&](const Json& list) { return list.size() == width; };
  if (width < 2 || width > kWidestRow || !std::ranges::all_of(lists, has_width)) return false;
  const bool is_item = name.ends_with("[i]");
  const bool is_mixed = std::ranges::any_of(lists.front(), [&](const Json& item) {
    return item.is_number() != lists.front().front().is_number();
  });
  return is_mixed || !column_names(name, width, statement).empty() ||
         (is_item && width < 4 &&
          text::contains(statement, text::format("{}.length == {}", name, width))) ||
         (text::contains(statement, text::format("{}[{}]", name, width - 1)) &&
          (is_item ||
           (text::contains(statement, name + "[0]") && !text::contains(statement, name + "[i]"))));
}

Kind kind_of(const Field& field, std::string_view statement) {
  const Values& seen = field.seen;
  if (std::ranges::all_of(seen, &Json::is_number)) return Kind::number;
  if (std::ranges::all_of(seen, &Json::is_string)) {
    const bool are_letters =
        std::ranges::all_of(seen, [](const Json& word) { return letters_of(word).size() == 1; });
    return are_letters && !text::contains(statement, field.name + ".length") ? Kind::choice
                                                                             : Kind::word;
  }
  if (!std::ranges::all_of(seen, &Json::is_array)) return Kind::choice;
  if (are_trees(field.name, seen, statement)) return Kind::tree;
  return are_rows(field.name, seen, statement) && !field.name.ends_with("[j]") &&
                 (field.parent != kNoField || !seen.front().front().is_array())
             ? Kind::row
             : Kind::list;
}

int decimals_in(const Values& numbers) {
  int decimals = 0;
  for (const Json& number : numbers) {
    if (!number.is_number_float()) continue;
    decimals = std::max(decimals,
                        std::clamp(static_cast<int>(text::after(number.dump(), ".").size()), 2, 6));
  }
  return decimals;
}

// The number of nulls before each node.
Values gaps_in(const Values& trees) {
  Values gaps{0, 3};
  for (const Json& tree : trees) {
    for (int gap = 0; const Json& node : tree) {
      gap = node.is_null() ? gap + 1 : 0;
      gaps.emplace_back(gap);
    }
  }
  return gaps;
}

}  // namespace

Values letters_of(const Json& word) {
  Values letters;
  for (std::string_view rest = word.get_ref<const std::string&>(); !rest.empty();) {
    letters.emplace_back(text::first_character(rest));
    rest.remove_prefix(text::first_character(rest).size());
  }
  return letters;
}

std::string variable_name(int id) {
  const auto letter = [](int digit) { return static_cast<char>('a' + digit % 8); };
  return {'q', letter(id / 64), letter(id / 8), letter(id)};
}

std::vector<long double> Field::numbers() const {
  std::vector<long double> all;
  for (const Json& value : seen) {
    if (kind == Kind::number) {
      all.push_back(text::number_in(value.dump()).value_or(0));
    } else if (kind == Kind::word) {
      all.push_back(static_cast<long double>(letters_of(value).size()));
    } else {
      all.push_back(
          static_cast<long double>(std::ranges::count_if(value, std::not_fn(&Json::is_null))));
    }
  }
  return all;
}

Fields::Fields(const problem::Call& call, const std::vector<Values>& examples,
               std::string_view statement)
    : class_name_(call.class_name) {
  if (!class_name_.empty()) {
    add_class(examples, statement);
    return;
  }
  for (std::size_t at = 0; at < call.names.size(); ++at) {
    Values seen;
    for (const Values& example : examples) seen.push_back(example.at(at));
    roots_.push_back(add(call.names[at], kNoField, std::move(seen), statement));
    names_[call.names[at]] = {{roots_.back()}};
  }
}

// NOLINTBEGIN(misc-no-recursion): as deep as the examples.
int Fields::add(std::string name, int parent, Values seen, std::string_view statement) {
  const int id = size();
  Field& field =
      all_.emplace_back(Field{Kind::number, std::move(name), parent, {}, std::move(seen)});
  const bool is_letter = parent != kNoField && all_[parent].kind == Kind::word;
  field.kind = is_letter ? Kind::choice : kind_of(field, statement);
  field.variable = id;
  field.decimals = decimals_in(field.seen);
  if (field.kind == Kind::choice) {
    std::set<Json> choices(field.seen.begin(), field.seen.end());
    if (!choices.empty() && choices.begin()->is_boolean()) choices.insert({false, true});
    field.choices.assign(choices.begin(), choices.end());
  }
  add_parts(id, statement);
  return id;
}

void Fields::add_parts(int id, std::string_view statement) {
  const Field whole = all_[id];
  const auto add_part = [&](const std::string& name, Values seen) {
    const int part = add(name, id, std::move(seen), statement);
    all_[id].parts.push_back(part);
    return part;
  };
  if (whole.kind == Kind::list || whole.kind == Kind::word) {
    const int depth = static_cast<int>(std::ranges::count(whole.name, '['));
    add_part(text::format("{}[{}]", whole.name, static_cast<char>('i' + depth)),
             items_of(whole.seen));
  } else if (whole.kind == Kind::tree) {
    Values values = items_of(whole.seen);
    std::erase(values, nullptr);
    add_part(whole.name + ".val", values);
    add_part("", gaps_in(whole.seen));
  } else if (whole.kind == Kind::row) {
    const Names names = column_names(whole.name, whole.seen.front().size(), statement);
    for (std::size_t column = 0; column < whole.seen.front().size(); ++column) {
      Values seen;
      for (const Json& row : whole.seen) seen.push_back(row[column]);
      const int part = add_part(text::format("{}[{}]", whole.name, column), seen);
      if (names.empty()) continue;
      const bool is_taken = names_.contains(names[column]) &&
                            all_[names_[names[column]].fields[0]].parent == kNoField;
      if (!is_taken) names_[names[column]].fields.push_back(part);
    }
  }
}

Ids Fields::leaves_of(int id) const {
  if (all_[id].is_leaf()) return {id};
  Ids leaves;
  for (const int part : all_[id].parts) {
    if (!all_[part].name.empty()) std::ranges::copy(leaves_of(part), std::back_inserter(leaves));
  }
  return leaves;
}
// NOLINTEND(misc-no-recursion)

// Each call is a row with the method's name, and then the arguments of every method.
void Fields::add_class(const std::vector<Values>& examples, std::string_view statement) {
  std::map<std::string, Values> lists;
  Values called;
  for (const Values& example : examples) {
    called.emplace_back(Values(example[0].begin() + 1, example[0].end()));
    for (std::size_t at = 0; at < example[0].size(); ++at) {
      lists[example[0][at].get<std::string>()].push_back(example[1][at]);
    }
  }
  const auto add_arguments = [&](const std::string& method, int parent) {
    Ids ids;
    const Values& given = lists[method];
    for (const std::string& name : parameter_names(method, given.front().size(), statement)) {
      Values seen;
      for (const Json& list : given) {
        if (ids.size() < list.size()) seen.push_back(list[ids.size()]);
      }
      ids.push_back(add(name, parent, std::move(seen), statement));
      names_[name].fields.push_back(ids.back());
    }
    return ids;
  };
  roots_ = add_arguments(class_name_, kNoField);
  lists.erase(class_name_);
  const int calls = roots_.emplace_back(size());
  const int row = calls + 1;
  names_["calls"] = {{calls}};
  all_.push_back(
      {.kind = Kind::list, .name = "calls", .parts = {row}, .seen = called, .variable = calls});
  all_.push_back({.kind = Kind::row,
                  .name = "calls[i]",
                  .parent = calls,
                  .parts = {row + 1},
                  .variable = row});
  all_.push_back({.kind = Kind::choice,
                  .name = "calls",
                  .parent = row,
                  .has_stated_choices = true,
                  .variable = row + 1});
  for (const auto& [method, given] : lists) {
    all_[row + 1].choices.emplace_back(method);
    methods_.push_back({method, all_[row].parts.size(), given.front()});
    for (const int id : add_arguments(method, row)) all_[row].parts.push_back(id);
  }
}

std::optional<Values> Fields::roots_in(Values lines) const {
  if (class_name_.empty()) {
    return lines.size() == roots_.size() ? std::optional(lines) : std::nullopt;
  }
  if (lines.size() != 2 || !lines[0].is_array() || !lines[1].is_array() || lines[0].empty() ||
      lines[0].size() != lines[1].size() || !std::ranges::all_of(lines[1], &Json::is_array) ||
      lines[1][0].size() + 1 != roots_.size()) {
    return std::nullopt;
  }
  Values roots = lines[1][0];
  Json& calls = roots.emplace_back(Json::array());
  for (std::size_t at = 1; at < lines[0].size(); ++at) {
    Values row{lines[0][at]};
    for (const Method& method : methods_) {
      const Values own = lines[0][at] == method.name ? Values(lines[1][at]) : method.fillers;
      row.insert(row.end(), own.begin(), own.end());
    }
    calls.emplace_back(row);
  }
  return roots;
}

Values Fields::lines_of(Values roots) const {
  if (class_name_.empty()) return roots;
  Values names{class_name_};
  Values lists(1, Values(roots.begin(), roots.end() - 1));
  for (const Json& call : roots.back()) {
    const Method& method = *std::ranges::find(methods_, call[0].get<std::string>(), &Method::name);
    const auto first = call.begin() + static_cast<std::ptrdiff_t>(method.first);
    names.emplace_back(method.name);
    lists.emplace_back(Values(first, first + std::ssize(method.fillers)));
  }
  return {Json(names), Json(lists)};
}

int Fields::root_of(int id) const {
  while (all_[id].parent != kNoField) id = all_[id].parent;
  return id;
}

bool Fields::is_single(int id) const {
  return all_[id].kind != Kind::row && (all_[id].parent == kNoField || all_[id].is_even);
}

bool Fields::are_equal(int one, int other) const {
  const auto each_example = [&](int id) {
    std::vector<long double> numbers;
    const Field& field = all_[id];
    if (field.parent == kNoField) return field.numbers();
    for (const Json& list : all_[field.parent].seen) {
      const Field rows{.kind = field.kind, .name = "", .seen = list};
      const std::vector<long double> lengths = rows.numbers();
      const bool is_even =
          !lengths.empty() && std::ranges::count(lengths, lengths[0]) == std::ssize(lengths);
      numbers.push_back(is_even ? lengths[0] : NAN);
    }
    return numbers;
  };
  const auto can_join = [&](int id) {
    const Field& field = all_[id];
    if (field.parent == kNoField) {
      return field.has_length() || (field.kind == Kind::number && field.decimals == 0);
    }
    return field.has_length() && all_[field.parent].parent == kNoField &&
           all_[field.parent].kind == Kind::list;
  };
  return can_join(one) && can_join(other) && each_example(one) == each_example(other);
}

// The shared number goes by the name of a parameter, if one of the two is that.
void Fields::join(int one, int other) {
  all_[one].is_even = all_[other].is_even = true;
  if (all_[all_[other].variable].kind == Kind::number) std::swap(one, other);
  const int kept = all_[one].variable;
  const int dropped = all_[other].variable;
  for (Field& field : all_) {
    if (field.variable == dropped) field.variable = kept;
  }
}

void Fields::make_choice(int id) {
  int heir = kNoField;
  for (int other = 0; other < size(); ++other) {
    if (other == id || all_[other].variable != id) continue;
    if (heir == kNoField) heir = other;
    all_[other].variable = heir;
  }
  all_[id].kind = Kind::choice;
  all_[id].variable = id;
  all_[id].is_even = false;
}

// The trees, or else the linked lists, which look like any others.
Ids Fields::nodes() const {
  Ids trees;
  Ids lists;
  for (int id = 0; id < size(); ++id) {
    const Field& field = all_[id];
    if (field.kind == Kind::tree) trees.push_back(id);
    if (field.kind == Kind::list && all_[field.parts[0]].kind == Kind::number &&
        (field.name.starts_with("head") || field.name.starts_with('l'))) {
      lists.push_back(id);
    }
  }
  trees.insert(trees.end(), lists.begin(), lists.end());
  return trees;
}

Meaning Fields::meaning_of(std::string_view path) const {
  const bool is_length = path.ends_with(".length");
  const std::string_view name = path.substr(0, path.find_first_of("[."));
  auto found = names_.find(name);
  // The limits have u_j for the story's u_i, and array for arr.
  for (auto other = names_.begin(); found == names_.end() && other != names_.end(); ++other) {
    const auto stem = [](std::string_view whole) {
      return text::lower_case(
          whole.size() > 2 && whole.end()[-2] == '_' ? whole.substr(0, whole.size() - 2) : whole);
    };
    if (stem(other->first) == stem(name) || other->first == std::string(name) + 's') found = other;
  }
  Meaning meaning = found != names_.end() ? found->second : Meaning{};
  if (text::lower_case(name) == "node") meaning = {nodes()};
  for (std::string_view rest = path; text::contains(rest, "["); rest = text::after(rest, "]")) {
    const std::optional<int> column = text::leading_number(text::after(rest, "["));
    Ids inner;
    for (const int id : meaning.fields) {
      const Ids& parts = all_[id].parts;
      if (all_[id].kind != Kind::row || !column) {
        inner.insert(inner.end(), parts.begin(), parts.end());
      } else if (*column >= 0 && *column < std::ssize(parts)) {
        inner.push_back(parts[*column]);
      }
    }
    meaning = {inner};
  }
  meaning.is_length |= is_length;
  if (is_length &&
      std::ranges::any_of(meaning.fields, [&](int id) { return all_[id].is_leaf(); })) {
    return {};
  }
  return meaning;
}

}  // namespace upsolve::arguments
