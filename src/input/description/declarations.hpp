// A description while it is being parsed: what has been declared, and what a name means where.
#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "input/description/formula.hpp"

namespace upsolve::description {

// A point of the input, from which the variables up to `last` are known.
struct Viewpoint {
  int last;
  Scope scope;
};

// A subscript that names one place, of so many.
struct FixedPlace {
  Position place;
  Expression subscript;
  Expression count;
  // Its rule has an `if`.
  bool is_conditional = false;
};

// A statement writes Ai or A_i for A[i].
struct Spelling {
  std::string name;
  std::string subscripts;
};
// The name itself is the first.
std::vector<Spelling> spellings_of(const std::string& name);

// Its functions throw InputError.
class Declarations {
 public:
  Description description;
  // The analysis turns them into ranges, bounds and conditions.
  std::vector<Rule> rules;
  std::vector<FixedPlace> fixed_places;

  Variable& variable(int id) { return description.variables[id]; }
  [[nodiscard]] int variable_count() const {
    return static_cast<int>(description.variables.size());
  }

  // At the point that the parser has reached.
  int declare(const Token& name, Variable::Role role);
  // Until `close`, what is declared is inside the new repeat, or the new line of a `one of`.
  int open_repeat(const Position& place, Expression count, const std::string& index_name);
  void open_alternative(const Position& place);
  void close() { scope_.pop_back(); }

  [[nodiscard]] int alternative_count() const { return alternatives_; }

  void add(Rule rule);
  void relate(const Position& place, Expression left, Comparison comparison, Expression right);
  void limit(int id, const Expression& low, const Expression& high);

  [[nodiscard]] Viewpoint here() const { return {variable_count() - 1, scope_}; }
  [[nodiscard]] Viewpoint at(int id) const { return {id, description.variables[id].scope}; }
  [[nodiscard]] Viewpoint before(int repeat) const;

  // The variable of this name whose value is at hand there, or kNone.
  [[nodiscard]] int in_view(const std::string& name, const Viewpoint& from) const;
  // Every variable that it may mean, anywhere. There is at least one.
  [[nodiscard]] std::vector<int> all_named(const Token& name) const;
  void require_names(const Formula& formula) const;

  // For all the lines, before any is parsed.
  void note_names(const Tokens& tokens);
  [[nodiscard]] bool is_used_again(const Token& name) const;

 private:
  void enter(const Position& place, int block);

  Scope scope_;
  int alternatives_ = 0;
  std::map<std::string, int> uses_;
};

bool is_inside(const Scope& inner, std::span<const int> outer);
// The innermost repeat of the first `depth` of a scope, or kNone.
int innermost_repeat(const Scope& scope, std::size_t depth);

}  // namespace upsolve::description
