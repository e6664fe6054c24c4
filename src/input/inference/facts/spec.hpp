// A description in the making: what is known and guessed of each field of a layout.
#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "input/inference/naming.hpp"
#include "upsolve/errors.hpp"

namespace upsolve::inference {

// One end of a range.
struct Bound {
  // Who says so. A limit that names no value may be meant for another.
  enum class Source { tests, limit_of_input, limit_of_line, named_limit };

  // All of them hold.
  std::vector<std::string> formulas{};
  Source source = Source::tests;
};

// A field's name, and the values that it may have.
struct Domain {
  std::string name;
  // For a word, these are of its length.
  Bound low{};
  Bound high{};
  // All the values that it may have, in place of a range.
  std::vector<std::string> listed{};
  std::string letters{};
  // Such as "distinct".
  std::vector<std::string> modifiers{};
  // It is one end of a graph's edge, which has neither name nor range.
  bool is_vertex = false;
  bool counts_vertices = false;
};

struct InputSpec {
  InputSpec(Table& values, const ParsedStatement& parsed, Naming stated, bool is_cases);

  Table& table;
  const Layout& layout;
  const ParsedStatement& statement;
  Naming naming;
  // The first field is T, and the second scope holds the cases.
  bool has_cases;
  // It is for Inference::loose_format.
  bool is_loose = false;

  // One for each field.
  std::vector<Domain> domains;
  // By scope. What stands in place of `repeat M:` for a graph.
  std::map<int, std::string> graphs{};
  // Lines of their own, at the end.
  std::vector<std::string> rules{};
  // The pairs of fields that the statement compares.
  std::set<std::pair<int, int>> compared{};
  bool has_stated_sum = false;
  int limits_kept = 0;
  // The statement's sentences with a limit that no field has taken.
  std::vector<std::string> unused{};

  // What all the tests happen to keep, and the statement does not say in so many words.
  std::vector<std::string> guessed_rules{};
  std::vector<Message> guessed{};

  [[nodiscard]] std::vector<std::string> names() const;
  // As seen from inside `scope`.
  [[nodiscard]] std::string text_of(const Count& count, int scope) const;
  // Without a statement anything that the tests keep is believed. With one it needs a cue.
  [[nodiscard]] bool believes(Cue cue) const { return statement.is_empty() || statement.has(cue); }
  // The statement gives no limit on it, so that part may not have been understood at all.
  [[nodiscard]] bool is_unstated(int field) const {
    return domains[field].high.source == Bound::Source::tests;
  }
  // A loose one has only the guessed rules that the statement has a word for.
  [[nodiscard]] bool may_keep(Cue cue) const { return !is_loose || statement.has(cue); }
  [[nodiscard]] bool is_said_to_rise(int field) const {
    return !naming.names[field].empty() && statement.has(Cue::rising, naming.names[field]);
  }
  // Its turns are cases, counted or not, which have nothing to do with each other.
  [[nodiscard]] bool is_of_cases(int scope) const;
  // It counts lines, values, letters or vertices.
  [[nodiscard]] bool is_size(int field) const {
    return table.is_size(field) || domains[field].counts_vertices;
  }
  // A line of one array or one word, many times over.
  [[nodiscard]] bool is_grid(int field) const;

  void guess_modifier(int field, const std::string& modifier);
  void guess_rule(const std::string& rule);
};

// What the turns of a repeat are called, where a count inside it depends on them.
std::string turn_name(const Layout& layout, int step);

// A spec as the text of a description.
std::string description_of(const InputSpec& spec);

// On one line, with the names and counts alone: "N M / repeat M: X Y".
std::string outline_of(const InputSpec& spec);

}  // namespace upsolve::inference
