// The shape of a function's arguments, as its examples show it.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "input/arguments/values.hpp"
#include "problem/limits.hpp"

namespace upsolve::arguments {

using Ids = std::vector<int>;
inline constexpr int kNoField = -1;

// All the values at one place, such as `edges[i][0]`.
struct Field {
  // A `choice` is a boolean, a letter or one of a few words. A `word` is a list of letters, and a
  // `row` has a part for each column. The parts of a `tree` are a node's value, and the number of
  // nulls before it.
  enum class Kind { number, choice, list, word, row, tree };

  Kind kind;
  std::string name;
  int parent = kNoField;
  Ids parts{};
  // In the examples.
  Values seen{};
  Values choices{};
  bool has_stated_choices = false;
  int decimals = 0;
  // The field whose number is its value or its length: itself, unless the two are always equal.
  int variable = kNoField;
  // Its length is the same wherever it stands, as that of a grid's rows is.
  bool is_even = false;
  bool has_distinct_rows = false;
  bool is_search_tree = false;
  // For a list of edges, the start of its line in a description.
  std::string graph{};

  [[nodiscard]] bool has_length() const {
    return kind == Kind::list || kind == Kind::word || kind == Kind::tree;
  }
  [[nodiscard]] bool is_leaf() const { return kind == Kind::number || kind == Kind::choice; }
  // Its value or its length in each of `seen`.
  [[nodiscard]] std::vector<long double> numbers() const;
};

// A name that stands for some fields, or for their lengths.
struct Meaning {
  Ids fields{};
  bool is_length = false;
  // n is the length plus 1, where `edges.length == n - 1`.
  int offset = 0;
};

class Fields {
 public:
  // `examples` are not empty.
  Fields(const problem::Call& call, const std::vector<Values>& examples,
         std::string_view statement);

  Field& operator[](int id) { return all_[id]; }
  const Field& operator[](int id) const { return all_[id]; }
  [[nodiscard]] int size() const { return static_cast<int>(all_.size()); }
  // One for each argument. For a class: the constructor's, and then the list of the other calls.
  [[nodiscard]] const Ids& roots() const { return roots_; }
  [[nodiscard]] Ids leaves_of(int id) const;
  [[nodiscard]] int root_of(int id) const;
  // Its variable has one value in an input, which comes before all the lists.
  [[nodiscard]] bool is_single(int id) const;
  // Whether all the examples have the two equal, in value or length.
  [[nodiscard]] bool are_equal(int one, int other) const;
  void join(int one, int other);
  // For a word that turns out to be one of a few, and so has no length.
  void make_choice(int id);

  // For `nums`, `grid[i].length` or `Node.val`. It has no fields if the name is not known.
  [[nodiscard]] Meaning meaning_of(std::string_view path) const;
  void define(const std::string& name, Meaning meaning) {
    names_.emplace(name, std::move(meaning));
  }

  // Between an input's lines and the values of the roots, which differ for a class.
  [[nodiscard]] std::optional<Values> roots_in(Values lines) const;
  [[nodiscard]] Values lines_of(Values roots) const;

 private:
  struct Method {
    std::string name;
    // Where its arguments are in the row of a call, and one value for each.
    std::size_t first;
    Values fillers;
  };

  int add(std::string name, int parent, Values seen, std::string_view statement);
  void add_parts(int id, std::string_view statement);
  void add_class(const std::vector<Values>& examples, std::string_view statement);
  [[nodiscard]] Ids nodes() const;

  std::vector<Field> all_;
  Ids roots_;
  std::map<std::string, Meaning, std::less<>> names_;
  std::string class_name_;
  std::vector<Method> methods_;
};

// Its characters, each as a string.
Values letters_of(const Json& word);
// In a description: "qaab".
std::string variable_name(int id);

}  // namespace upsolve::arguments
