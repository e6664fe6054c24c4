// Looks up the names of a formula from one point of the input, and works out which cells its
// subscripts mean.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "input/description/declarations.hpp"

namespace upsolve::description {

// A formula may be tried from many points, so what is wrong with it is only thrown by `confirm`.
class Resolver {
 public:
  Resolver(Declarations& declared, Viewpoint from) : declared_(declared), from_(std::move(from)) {}

  // Whether it is about the values of the variable that is known last.
  [[nodiscard]] bool is_latest(const Name& name) const;
  // Takes such a name for the value that is being chosen. Its subscripts then say what i and j are.
  void anchor(const Name& name);

  // These give nothing if one of the names is not known from there.
  std::optional<Expression> number(const Formula& formula);
  std::optional<Relation> relation(const Claim& claim);

  // What has to hold for the subscripts so far to mean any cells.
  [[nodiscard]] const std::vector<Relation>& guards() const { return guards_; }
  // For when its results are kept. Throws InputError.
  void confirm(bool is_conditional = false);

 private:
  struct Found {
    int variable;
    // Otherwise it is an array that has ended.
    bool is_in_view;
    std::vector<Formula> subscripts;
  };

  [[nodiscard]] bool is_placeholder(const Name& name) const;
  [[nodiscard]] bool is_placeholder(const Formula& subscript) const;
  [[nodiscard]] bool are_placeholders(const std::vector<Formula>& subscripts) const;
  [[nodiscard]] std::optional<Found> find(const Name& name) const;
  [[nodiscard]] bool can_reach(const Variable& array, const std::vector<Formula>& subscripts) const;
  [[nodiscard]] std::optional<Expression> length_of(const Name& name) const;
  [[nodiscard]] std::optional<Expression> turn_for(const Name& placeholder, int array,
                                                   std::size_t sides) const;

  void bind(const Formula& subscript, int axis);
  std::optional<Expression> expression(const Formula& formula);
  std::optional<Expression> cell_of_this_turn(const Name& name, int variable);
  std::optional<Expression> value_of(const Name& name);
  std::optional<Expression> place_of(const Formula& subscript, const Found& found, int axis);
  std::optional<Expression> cell_of(const Name& name, const Found& found);
  void require_numbers(const Position& place, std::span<const Step> steps);
  void match_letters(const Formula& side, Expression& own, const Expression& other);
  void object(const Position& place, const Message& cause);

  Declarations& declared_;
  Viewpoint from_;
  const Name* anchor_ = nullptr;
  std::map<std::string, Expression> placeholders_;
  // While a subscript is being resolved.
  const Found* subscripted_ = nullptr;
  std::vector<Relation> guards_;
  std::vector<FixedPlace> fixed_places_;
  std::optional<std::pair<Position, Message>> objection_;
};

// From the point that the parser has reached. Throws InputError.
Expression resolve_here(const Formula& formula, Declarations& declared);

}  // namespace upsolve::description
