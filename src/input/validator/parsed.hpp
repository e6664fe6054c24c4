// A trace as a tree of named values, and edits of that as scripts for the validator to mend.
#pragma once

#include "input/tree/tree.hpp"
#include "input/validator/study.hpp"

namespace upsolve::validator {

// A site is a field. A word is its length, and then a value for each letter.
class Parsed {
 public:
  // It refers to its arguments. The first list of pairs is a graph if it has a `graph_form`.
  Parsed(const Trace& trace, const Study& study,
         std::optional<problem::Sketch::Form> graph_form = {});

  [[nodiscard]] const tree::Tree& tree() const { return tree_; }
  // For edits that may raise a value. One that has no stated range keeps to what has been seen, and
  // a letter may be any that has.
  [[nodiscard]] tree::Tree tree_as_seen() const;
  [[nodiscard]] Trace script_of(const tree::Edit& edit) const;
  // If the input is one loop of lines, with its count or its sentinel: each turn as the only one.
  [[nodiscard]] std::vector<tree::Edit> turns_alone(tree::Index most_turns) const;
  [[nodiscard]] std::string spelling_of(tree::Index value) const;

 private:
  void add_values(bool has_cases);
  void add_word(const Read& read);
  void add_counted_lists(std::size_t count, tree::Index size);
  void add_uncounted_lists(int site);
  void add_letters(tree::Index length, Number count, tree::Index size);
  void add_open_loop(Run tests);
  tree::Index add_list(const Run& run, Measure measure, std::vector<tree::Index> sizes);
  void add_graph(tree::Index list, const Run& first_ends);
  [[nodiscard]] std::size_t read_of(tree::Index value) const;
  [[nodiscard]] std::size_t end_of_turn(std::size_t start, Measure measure) const;

  const Trace& trace_;
  const Habits& habits_;
  std::optional<problem::Sketch::Form> graph_form_;
  tree::Tree tree_;
  // By read, and for one past the last: its first value.
  std::vector<tree::Index> firsts_;
  // The reads that are counts, each with its size.
  std::vector<std::pair<std::size_t, tree::Index>> counts_;
  // The reads that may begin an edge, each with the size that it counts up to.
  std::vector<std::pair<std::size_t, tree::Index>> tops_;
  // By site. The plainest letter comes first.
  std::array<std::string, kMostSites> alphabets_;
};

}  // namespace upsolve::validator
