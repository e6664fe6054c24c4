#include "input/arguments/encoding.hpp"

#include <algorithm>
#include <charconv>

#include "text/characters.hpp"
#include "text/strings.hpp"

namespace upsolve::arguments {
namespace {

using Kind = Field::Kind;

// All of it stands on one line.
bool is_flat_row(const Fields& fields, int id) {
  return fields[id].kind == Kind::row &&
         std::ranges::all_of(fields[id].parts, [&](int part) { return fields[part].is_leaf(); });
}

// The nodes of a tree, which are numbered level by level, from its leftmost to its rightmost.
std::vector<std::size_t> from_left_to_right(const std::vector<std::size_t>& gaps) {
  // Node n has the links 2n and 2n + 1. A link of 0 leads nowhere.
  std::vector<std::size_t> links(2 * gaps.size());
  for (std::size_t node = 1, link = 0; node < gaps.size(); ++node) {
    link += gaps[node];
    links.at(link++) = node;
  }
  std::vector<std::size_t> order;
  std::vector<std::size_t> path;
  for (std::size_t node = 0; order.size() < gaps.size();) {
    for (bool is_root = order.empty(); is_root || node != 0; is_root = false) {
      node = links[2 * path.emplace_back(node)];
    }
    node = links[2 * order.emplace_back(path.back()) + 1];
    path.pop_back();
  }
  return order;
}

// NOLINTBEGIN(misc-no-recursion): as deep as the fields.
struct LayoutWriter {
  const Fields& fields;
  const std::function<std::string(int)>& range_of;
  std::string lines{};

  [[nodiscard]] std::string declaration(int id, const std::string& sides = "") const {
    return text::format("{}{} in {}", variable_name(id), sides, range_of(id));
  }

  [[nodiscard]] std::string declarations(std::span<const int> ids) const {
    std::vector<std::string> each;
    for (const int id : ids) each.push_back(declaration(id));
    return text::joined(each, ", ");
  }

  void add(int id, const std::string& indent) {
    const Field& field = fields[id];
    const auto add_line = [&](const std::string& line) { lines += indent + line + '\n'; };
    if (is_flat_row(fields, id)) return add_line(declarations(field.parts));
    if (field.kind == Kind::row) {
      for (const int part : field.parts) add(part, indent);
      return;
    }
    if (!fields.is_single(id)) add_line(declaration(id));
    if (field.is_leaf()) return;
    const std::string length = variable_name(field.variable);
    const int item = field.parts[0];
    const Field& inner = fields[item];
    if (!field.graph.empty()) {
      add_line(field.graph + (inner.parts.size() > 2 ? ", " : "") +
               declarations(std::span(inner.parts).subspan(2)));
    } else if (field.kind == Kind::tree) {
      add_line(text::format("repeat {}: {}", length, declarations(field.parts)));
    } else if (inner.is_leaf()) {
      add_line(declaration(item, text::format("[{}]", length)));
    } else if (inner.is_even && fields[inner.parts[0]].is_leaf() && !field.has_distinct_rows) {
      add_line(declaration(inner.parts[0],
                           text::format("[{}][{}]", length, variable_name(inner.variable))));
    } else {
      add_line(text::format("repeat {}{}:", length, field.has_distinct_rows ? " distinct" : ""));
      add(item, indent + "  ");
    }
  }
};

struct Encoder {
  const Fields& fields;
  std::map<int, std::string> singles{};
  std::string lines{};

  [[noreturn]] void fail(int id) const {
    throw InputError(
        InputError::Kind::malformed, {},
        text::say("{} is not of the form that the examples and the limits give it",
                  "{}의 형태가 예제나 제한과 다릅니다", text::escaped(fields[id].name)));
  }

  [[nodiscard]] std::string word_of(int id, const Json& value) const {
    const Field& field = fields[id];
    if (field.kind == Kind::choice) {
      const auto choice = std::ranges::find(field.choices, value);
      if (choice == field.choices.end()) fail(id);
      return std::to_string(choice - field.choices.begin());
    }
    if (!value.is_number() || (value.is_number_float() && field.decimals == 0)) fail(id);
    return field.decimals > 0 ? text::format("{:.{}f}", value.get<double>(), field.decimals)
                              : value.dump();
  }

  void add_own(int id, const std::string& word) {
    if (!fields.is_single(id)) {
      lines.append(word) += '\n';
    } else if (singles.emplace(fields[id].variable, word).first->second != word) {
      fail(id);
    }
  }

  void add_tree(int id, const Json& tree) {
    Values values;
    std::vector<std::size_t> gaps;
    std::size_t gap = 0;
    for (const Json& node : tree) {
      if (node.is_null()) {
        ++gap;
        continue;
      }
      if (&node - &tree.front() > 2 * std::ssize(values)) fail(id);
      values.push_back(node);
      gaps.push_back(std::exchange(gap, 0));
    }
    add_own(id, std::to_string(values.size()));
    const std::vector<std::size_t> order = from_left_to_right(gaps);
    for (std::size_t at = 0; at < values.size(); ++at) {
      const Json& value = values[fields[id].is_search_tree ? order[at] : at];
      lines += text::format("{} {}\n", word_of(fields[id].parts[0], value), gaps[at]);
    }
  }

  void add(int id, const Json& value) {
    const Field& field = fields[id];
    if (field.is_leaf()) return add_own(id, word_of(id, value));
    if (field.kind == Kind::word ? !value.is_string() : !value.is_array()) fail(id);
    if (field.kind == Kind::tree) return add_tree(id, value);
    const Values letters = field.kind == Kind::word ? letters_of(value) : Values();
    const Values& items = field.kind == Kind::word ? letters : value.get_ref<const Values&>();
    const bool is_row = field.kind == Kind::row;
    if (is_row && items.size() != field.parts.size()) fail(id);
    if (!is_row) add_own(id, std::to_string(items.size()));
    const bool is_line = is_row ? is_flat_row(fields, id) : fields[field.parts[0]].is_leaf();
    for (std::size_t at = 0; at < items.size(); ++at) {
      const int part = field.parts[is_row ? at : 0];
      is_line ? void(lines.append(at > 0 ? " " : "") += word_of(part, items[at]))
              : add(part, items[at]);
    }
    if (is_line) lines += '\n';
  }
};

struct Decoder {
  const Fields& fields;
  std::vector<std::string_view> words;
  std::size_t next = 0;
  std::map<int, std::string_view> singles{};

  std::string_view own_word(int id) {
    return fields.is_single(id) ? singles.at(fields[id].variable) : words.at(next++);
  }

  std::int64_t own_number(int id) {
    const std::string_view word = own_word(id);
    std::int64_t number = 0;
    std::from_chars(word.begin(), word.end(), number);
    return number;
  }

  // A gap is cut short where it would leave the next node no place.
  Json take_tree(const Field& field, std::size_t count) {
    Values values;
    std::vector<std::size_t> gaps;
    for (std::size_t open = 1; values.size() < count; open += 1 - gaps.back()) {
      values.push_back(take(field.parts[0]));
      gaps.push_back(std::min<std::size_t>(own_number(field.parts[1]), open - 1));
    }
    const Values in_order = values;
    const std::vector<std::size_t> order = from_left_to_right(gaps);
    for (std::size_t at = 0; field.is_search_tree && at < count; ++at) {
      values[order[at]] = in_order[at];
    }
    Values levels;
    for (std::size_t at = 0; at < count; ++at) {
      levels.resize(levels.size() + gaps[at]);
      levels.push_back(values[at]);
    }
    return levels;
  }

  Json take(int id) {
    const Field& field = fields[id];
    if (field.kind == Kind::number) {
      return field.decimals > 0 ? Json::parse(own_word(id)) : Json(own_number(id));
    }
    if (field.kind == Kind::choice) return field.choices.at(own_number(id));
    const bool is_row = field.kind == Kind::row;
    const std::size_t count = is_row ? field.parts.size() : own_number(id);
    if (field.kind == Kind::tree) return take_tree(field, count);
    std::string letters;
    Values items;
    for (std::size_t at = 0; at < count; ++at) {
      if (field.kind == Kind::word) {
        letters += fields[field.parts[0]]
                       .choices.at(own_number(field.parts[0]))
                       .get_ref<const std::string&>();
      } else {
        items.push_back(take(field.parts[is_row ? at : 0]));
      }
    }
    return field.kind == Kind::word ? Json(letters) : Json(std::move(items));
  }
};
// NOLINTEND(misc-no-recursion)

}  // namespace

std::string Encoding::layout(const std::function<std::string(int)>& range_of) const {
  LayoutWriter writer{fields, range_of};
  for (const int id : singles) writer.lines += writer.declaration(id) + '\n';
  for (const int root : fields.roots()) writer.add(root, "");
  return writer.lines;
}

std::string Encoding::encoded(std::string_view input) const {
  std::optional<Values> values = values_of(input);
  if (values) values = fields.roots_in(std::move(*values));
  if (!values) {
    throw InputError(InputError::Kind::malformed, {},
                     text::say("expected one JSON value for each argument, as in the examples",
                               "예제처럼 인자마다 JSON 값이 하나씩 있어야 합니다"));
  }
  Encoder encoder{fields};
  for (std::size_t at = 0; at < values->size(); ++at) {
    encoder.add(fields.roots()[at], (*values)[at]);
  }
  std::string start;
  for (const int id : singles) start.append(encoder.singles.emplace(id, "0").first->second) += '\n';
  return start + encoder.lines;
}

std::string Encoding::decoded(std::string_view numbers) const {
  Decoder decoder{fields, text::words_of(numbers)};
  for (const int id : singles) decoder.singles[id] = decoder.words.at(decoder.next++);
  Values values;
  for (const int root : fields.roots()) values.push_back(decoder.take(root));
  return text_of(fields.lines_of(std::move(values)));
}

}  // namespace upsolve::arguments
