// All that is understood of a statement, before it is held against any input.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "input/inference/statement/limits.hpp"

namespace upsolve::inference {

// A name, where the statement tells that the input has it.
struct Mention {
  // Empty for values that are given none, as in "then come N numbers".
  std::string name;
  // The part of the text that is about one line.
  int clause;
  bool is_subscripted = false;
  // The statement uses it as a count.
  bool counts = false;
  // The names that say how many of it there are.
  std::vector<std::string> counters{};
  // What it counts is lines.
  bool counts_lines = false;
  // How a format block spreads its values. A matrix is both.
  bool is_along_line = false;
  bool is_down_lines = false;
  // How many more values it has than its counter says: -1 for u_1 to u_(N-1).
  std::optional<int> surplus{};
  // It has about 2N or 2^N values.
  bool is_doubled = false;
  // As in "two integers". 0 if its clause does not say.
  int values_on_line = 0;
};

// "1 l r", for one kind of query.
struct QueryForm {
  std::string key;
  std::vector<std::string> names;
};

// Something that the statement's words speak of. It is believed only where the tests show it too.
enum class Cue {
  cases,
  queries,
  distinct,
  sorted,
  // As in a_1 < … < a_N.
  rising,
  points,
  graph,
  two_way,
  connected,
  // No edge is there twice.
  no_parallels,
  no_loops,
  rooted,
  acyclic,
  odd,
  even,
  // Only some numbers will do: primes, say.
  special_numbers,
  power_of_two,
  lower_case,
  upper_case,
  symmetric,
  corners,
  // There are only so many of some kind of cell.
  few,
  palindrome,
};

struct ParsedStatement {
  // In the order of the input.
  std::vector<Mention> mentions{};
  bool has_format_block = false;
  std::vector<Limit> limits{};
  std::vector<QueryForm> query_forms{};
  // With the names in the sentences that have it.
  std::map<Cue, std::set<std::string>> cues{};
  // Sentences that promise or limit something, in words that are not understood.
  std::vector<std::string> promises{};
  bool has_mended_powers = false;

  // It says nothing of the input, or there is no statement.
  [[nodiscard]] bool is_empty() const { return limits.empty() && !has_format_block; }
  [[nodiscard]] bool has(Cue cue) const { return cues.contains(cue); }
  // The cue stands by that name, or by none.
  [[nodiscard]] bool has(Cue cue, const std::string& name) const;
};

ParsedStatement parse_statement(const problem::Passages& passages);

// Sets the mentions and the limits of `statement`, with the clause that each belongs to.
void read_mentions_and_limits(std::span<const Sentence> sentences, ParsedStatement& statement);

// A for A_i_j.
std::string base_of(std::string_view name);

}  // namespace upsolve::inference
