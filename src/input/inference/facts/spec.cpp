#include "input/inference/facts/spec.hpp"

#include <algorithm>

#include "text/characters.hpp"
#include "text/message.hpp"
#include "text/strings.hpp"

namespace upsolve::inference {
namespace {

// A description would take these for its own words, or for another's subscript.
bool is_free_name(const std::string& name, const std::vector<std::string>& taken) {
  static const std::vector<std::string_view> kWords = text::words_of(
      "i j in of to if as on or and mod min max abs gcd len sum row odd dag one all with from tree "
      "grid even case cases graph where string letter length repeat sorted border inside sqrt "
      "matrix char permutation int integer cell cells value values letters at exactly when for "
      "over "
      "by end times lines rows unique distinct");
  return std::ranges::count(kWords, text::lower_case(name)) == 0 &&
         std::ranges::count(taken, name) == 0;
}

std::string free_name(std::string_view wanted, const std::vector<std::string>& taken) {
  const std::vector<std::string_view> names = text::words_of(wanted);
  for (int round = 1;; ++round) {
    for (const std::string_view stem : names) {
      std::string name = round == 1 ? std::string(stem) : text::format("{}{}", stem, round);
      if (is_free_name(name, taken)) return name;
    }
  }
}

std::string_view usual_names(const InputSpec& spec, int field) {
  if (field == 0 && spec.has_cases) return "T";
  if (spec.table.is_size(field)) return "N M Q K L";
  if (spec.table.column(field).is_word()) return "S W";
  const bool is_element =
      spec.layout.scopes[spec.layout.fields[field].scope].kind == Scope::Kind::array;
  return is_element ? "A B C D E F" : "X Y Z U V P R";
}

}  // namespace

InputSpec::InputSpec(Table& values, const ParsedStatement& parsed, Naming stated, bool is_cases)
    : table(values),
      layout(values.layout()),
      statement(parsed),
      naming(std::move(stated)),
      has_cases(is_cases) {
  std::vector<std::string> taken;
  taken.reserve(naming.names.size());
  // A lone T on the first line makes cases of what follows.
  const bool may_be_t = has_cases || !layout.may_have_cases();
  for (const std::string& name : naming.names) {
    const bool is_usable = !name.empty() && (may_be_t || text::lower_case(name) != "t");
    taken.push_back(is_usable ? free_name(name, taken) : "");
  }
  for (int field = 0; field < std::ssize(taken); ++field) {
    if (taken[field].empty()) taken[field] = free_name(usual_names(*this, field), taken);
    domains.push_back({taken[field]});
  }
}

std::vector<std::string> InputSpec::names() const {
  std::vector<std::string> all(domains.size());
  std::ranges::transform(domains, all.begin(), &Domain::name);
  return all;
}

std::string InputSpec::text_of(const Count& count, int scope) const {
  return count.text([&](const Slot& slot) {
    if (slot.column == Slot::kTurn) return turn_name(layout, slot.step);
    return domains[layout.field_at(slot, scope)].name;
  });
}

bool InputSpec::is_of_cases(int scope) const {
  const Scope& own = layout.scopes[scope];
  return (has_cases && scope == 1) ||
         (own.kind == Scope::Kind::repeat && own.count.is_open() && own.step == 0);
}

bool InputSpec::is_grid(int field) const {
  const Line& line = layout.lines[layout.fields[field].line];
  if (line.field_count() != 1 || !layout.is_one_line(line.scope) || is_of_cases(line.scope) ||
      layout.scopes[line.scope].count.is_open()) {
    return false;
  }
  const Column& column = table.column(field);
  if (line.form.array) {
    const std::vector<Slot> slots = line.form.array->slots();
    return !column.is_word() && !line.form.array->is_open() &&
           std::ranges::count(slots, Slot::kTurn, &Slot::column) == 0;
  }
  const bool is_fixed = layout.scopes[line.scope].count.kind == Count::Kind::constant;
  return column.is_word() && domains[field].listed.empty() &&
         (column.length || (is_fixed && column.least == column.most));
}

void InputSpec::guess_modifier(int field, const std::string& modifier) {
  domains[field].modifiers.push_back(modifier);
  guessed_rules.push_back(domains[field].name + ' ' + modifier);
}

void InputSpec::guess_rule(const std::string& rule) {
  if (std::ranges::count(rules, rule) > 0) return;
  rules.push_back(rule);
  guessed_rules.push_back(rule);
}

std::string turn_name(const Layout& layout, int step) {
  const std::size_t depth = repeats_round(layout.skeleton, step).size();
  return depth == 0 ? "turn" : text::format("turn{}", depth + 1);
}

}  // namespace upsolve::inference
