#include "input/inference/naming.hpp"

#include <algorithm>

#include "input/inference/facts/formulas.hpp"

namespace upsolve::inference {
namespace {

constexpr int kMostNamedFields = 48;

struct Pairing {
  int mention;
  int field;
};

// The statement and the layout both go through the input in order, so this is an alignment of two
// sequences, in which either may leave things out.
class Aligner {
 public:
  Aligner(const Table& table, const ParsedStatement& statement)
      : table_(table),
        layout_(table.layout()),
        statement_(statement),
        mentions_(statement.mentions),
        fields_(std::min(kMostNamedFields, static_cast<int>(layout_.fields.size()))) {}

  // What counts what can be compared only once the counts have names, so it is done twice.
  Naming run() {
    Naming naming;
    for (int pass = 0; pass < 2; ++pass) naming = aligned(naming.names);
    return naming;
  }

 private:
  struct Cell {
    double score = 0;
    int before = kNone;
  };

  [[nodiscard]] Naming aligned(const std::vector<std::string>& names) const {
    std::vector<Cell> cells(mentions_.size() * fields_);
    int best = kNone;
    for (int at = 0; at < std::ssize(cells); ++at) {
      const Pairing pair = pairing_at(at);
      Cell& cell = cells[at];
      cell.score = pair.field == 0 && mentions_[pair.mention].clause == 0 ? 1 : 0;
      for (int before = 0; before < pair.mention * fields_; ++before) {
        if (pairing_at(before).field >= pair.field) continue;
        const double score = cells[before].score + step_score(pairing_at(before), pair);
        if (score > cell.score) cell = {score, before};
      }
      cell.score += pair_score(pair, names);
      if (cell.score > (best == kNone ? 0 : cells[best].score)) best = at;
    }
    Naming naming{std::vector<std::string>(layout_.fields.size()),
                  std::vector<int>(layout_.fields.size(), kNone),
                  best == kNone ? 0 : cells[best].score};
    for (int at = best; at != kNone; at = cells[at].before) enter(pairing_at(at), naming);
    return naming;
  }

  [[nodiscard]] Pairing pairing_at(int cell) const { return {cell / fields_, cell % fields_}; }
  [[nodiscard]] int step_of(int field) const {
    return layout_.lines[layout_.fields[field].line].step;
  }

  void enter(const Pairing& pair, Naming& naming) const {
    naming.names[pair.field] = mentions_[pair.mention].name;
    for (int field = 0; field < std::ssize(layout_.fields); ++field) {
      if (step_of(field) == step_of(pair.field)) {
        naming.clauses[field] = mentions_[pair.mention].clause;
      }
    }
  }

  [[nodiscard]] double step_score(const Pairing& before, const Pairing& next) const {
    const bool shares_clause = mentions_[before.mention].clause == mentions_[next.mention].clause;
    const bool shares_line = step_of(before.field) == step_of(next.field);
    const double weight = statement_.has_format_block ? 1.5 : 0.6;
    const double skips = 0.1 * (next.field - before.field + next.mention - before.mention - 2);
    // One line of the statement is not several kinds of query.
    const bool is_other_kind = layout_.fields[before.field].line != layout_.fields[next.field].line;
    if (shares_line && is_other_kind && statement_.has_format_block) return -4 * weight;
    if (shares_clause == shares_line) return weight - skips;
    // Prose may tell of two lines in one breath, but seldom of one line in two.
    return (shares_line ? -2 * weight : -weight) - skips;
  }

  [[nodiscard]] double pair_score(const Pairing& pair,
                                  const std::vector<std::string>& names) const {
    const Mention& mention = mentions_[pair.mention];
    const Field& field = layout_.fields[pair.field];
    const Line& line = layout_.lines[field.line];
    if (layout_.is_sentinel(line) || (mention.name.empty() && line.first_field != pair.field)) {
      return -1;
    }
    double score = counter_score(mention, pair.field, names) + shape_score(mention, pair.field);
    if (mention.name.empty()) return score + (field.scope == 0 ? 0.4 : 0.5);
    score += statement_.has_format_block ? 2 : 0.7;
    if (mention.counts) score += table_.is_size(pair.field) ? 1 : -1;
    if (mention.is_subscripted && field.scope == 0 && !table_.column(pair.field).is_word()) {
      score -= 1;
    }
    return score + limit_score(mention.name, table_.column(pair.field));
  }

  [[nodiscard]] double shape_score(const Mention& mention, int field) const {
    const Line& line = layout_.lines[layout_.fields[field].line];
    const bool is_element = layout_.fields[field].scope != line.scope;
    const bool is_repeated = line.scope > (layout_.may_have_cases() ? 1 : 0);
    double score = 0;
    if (mention.values_on_line > 0) {
      score += !line.form.array && line.form.singles == mention.values_on_line ? 1 : -0.4;
    }
    if (mention.counts_lines) score += layout_.counts_lines(field) ? 0.6 : -0.6;
    if (mention.surplus) score += has_surplus(field, *mention.surplus) ? 0.8 : -0.4;
    const Arithmetic* const arithmetic =
        layout_.scopes[layout_.fields[field].scope].count.arithmetic;
    if (mention.is_doubled && arithmetic != nullptr && arithmetic->doubles()) score += 1.5;
    // Letters along a line are one word.
    if (mention.is_along_line && !is_element && !table_.column(field).is_word()) score -= 1;
    if (mention.is_along_line && !mention.is_down_lines && is_repeated) score -= 4;
    if (mention.is_down_lines && !mention.is_along_line && is_element) score -= 1.5;
    return score;
  }

  [[nodiscard]] bool has_surplus(int field, int surplus) const {
    const Scope& own = layout_.scopes[layout_.fields[field].scope];
    const Scope& counted = own.kind == Scope::Kind::option ? layout_.scopes[own.parent] : own;
    const std::optional<Count>& length = table_.column(field).length;
    return counted.count.is_slot_plus(surplus) || (length && length->is_slot_plus(surplus));
  }

  [[nodiscard]] double counter_score(const Mention& mention, int field,
                                     const std::vector<std::string>& names) const {
    if (names.empty() || mention.counters.empty()) return 0;
    double score = -static_cast<double>(mention.counters.size());
    for (const int counter : table_.counters_of(field)) {
      if (std::ranges::count(mention.counters, names[counter]) > 0) {
        score += 2;
      } else if (statement_.has_format_block && (counter != 0 || !layout_.may_have_cases())) {
        score -= 1;
      }
    }
    return score;
  }

  // A name with limits is surely some field's, and likelier one that keeps them.
  [[nodiscard]] double limit_score(const std::string& name, const Column& column) const {
    double score = 0;
    for (const Limit& limit : statement_.limits) {
      const bool is_left = is_called(limit.left, name);
      if (limit.is_sum || limit.part == Part::test_set ||
          (!is_left && !is_called(limit.right, name))) {
        continue;
      }
      const std::optional<Real> other = constant_in(is_left ? limit.right : limit.left);
      const Comparison comparison = is_left ? limit.comparison : flipped(limit.comparison);
      if (other && comparison != Comparison::equal && column.is_integer() &&
          (!holds(column.least, comparison, *other) || !holds(column.most, comparison, *other))) {
        return 0.2;
      }
      score = column.is_word() ? 0.3 : 1.3;
    }
    return score;
  }

  static bool is_called(const std::string& term, const std::string& name) {
    return term.starts_with(name) && (term.size() == name.size() || term[name.size()] == '_');
  }

  const Table& table_;
  const Layout& layout_;
  const ParsedStatement& statement_;
  const std::vector<Mention>& mentions_;
  int fields_;
};

// It has no name, and is not on a line such as `query_1`, which stands for any values.
bool is_left_out(std::size_t field, const Naming& naming, const ParsedStatement& statement) {
  return naming.names[field].empty() &&
         std::ranges::none_of(statement.mentions, [&](const Mention& mention) {
           return mention.name.empty() && mention.clause == naming.clauses[field];
         });
}

// Returns whether the statement has a form for the line.
bool name_query(const Line& line, const ParsedStatement& statement, Naming& naming) {
  const auto form = std::ranges::find_if(statement.query_forms, [&](const QueryForm& one) {
    return one.key == line.form.key && std::ssize(one.names) == line.field_count();
  });
  if (form == statement.query_forms.end()) return false;
  std::ranges::copy(form->names, naming.names.begin() + line.first_field);
  return true;
}

}  // namespace

Naming naming_of(const Table& table, const ParsedStatement& statement) {
  const Layout& layout = table.layout();
  Naming naming = Aligner(table, statement).run();
  if (statement.has_format_block) {
    for (std::size_t field = 0; field < naming.names.size(); ++field) {
      // A block may leave out a line, but hardly a value of a line that it has.
      const double cost = naming.clauses[field] == kNone ? 0.5 : 1.2;
      if (is_left_out(field, naming, statement)) naming.agreement -= cost;
    }
  } else {
    naming.agreement *= 0.5;
  }
  bool has_forms = false;
  bool has_kinds = false;
  for (const Line& line : layout.lines) {
    if (line.form.key.empty()) continue;
    has_forms |= name_query(line, statement, naming);
    has_kinds = line.form.key.size() > 1 || integer_in(line.form.key).value_or(0) <= 3;
  }
  if (has_kinds && has_forms) naming.agreement += 3;
  if (has_kinds && statement.has(Cue::queries)) naming.agreement += 0.5;
  const bool has_sentinel =
      std::ranges::any_of(layout.lines, [&](const Line& line) { return layout.is_sentinel(line); });
  if (statement.has(Cue::cases) && (layout.may_have_cases() || has_sentinel)) {
    naming.agreement += 2.5;
  }
  return naming;
}

}  // namespace upsolve::inference
