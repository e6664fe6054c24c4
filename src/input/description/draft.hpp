// A description while it is being parsed: what has been declared, and what a name means where.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "input/description/formula.hpp"

namespace upsolve::description {

// A point of the input, from which the variables up to `last` are known.
struct Viewpoint {
  int last;
  Scope scope;
};

struct PlacedRelation {
  Position place;
  Relation relation;
};

// Its functions throw InputError.
class Draft {
 public:
  Description description;
  // The analysis turns them into ranges, bounds and conditions.
  std::vector<PlacedRelation> relations;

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

  void relate(const Position& place, Expression left, Comparison comparison, Expression right);
  void limit(int id, const Expression& low, const Expression& high);

  [[nodiscard]] Viewpoint here() const { return {variable_count() - 1, scope_}; }
  [[nodiscard]] Viewpoint at(int id) const { return {id, description.variables[id].scope}; }

  // Nothing if one of its names is not known from there.
  [[nodiscard]] std::optional<Expression> resolve(const Formula& formula,
                                                  const Viewpoint& from) const;
  [[nodiscard]] Expression resolve_here(const Formula& formula) const;
  // Every variable that it may mean, anywhere. There is at least one.
  [[nodiscard]] std::vector<int> all_named(const Token& name) const;

 private:
  void enter(const Position& place, int block);
  [[nodiscard]] std::optional<Step> find(const std::string& name, const Viewpoint& from) const;
  [[nodiscard]] std::optional<Expression> length_of(const std::string& name,
                                                    const Viewpoint& from) const;

  Scope scope_;
  int alternatives_ = 0;
};

// The innermost repeat of the first `depth` of a scope, or kNone.
int innermost_repeat(const Scope& scope, std::size_t depth);

}  // namespace upsolve::description
