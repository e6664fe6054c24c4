#include "input/tree/mutate.hpp"

#include "input/tree/cut.hpp"
#include "input/tree/dice.hpp"

namespace upsolve::tree {
namespace {

using Shape = problem::Mutation::Shape;

bool may_change(const Value& value) {
  return value.role != Value::Role::fixed && value.role != Value::Role::size;
}

// Where the two stand for the same thing. Each engine keeps the value to its range.
void copy_value(const Tree& tree, Index from, Index to, Edit& edit) {
  const Value& value = tree.values[to];
  if (may_change(value) && may_change(tree.values[from]) &&
      value.field == tree.values[from].field) {
    edit.numbers[to] = edit.numbers[from];
  }
}

void copy_turn(const Tree& tree, const List& source, Index from, const List& list, Index to,
               Edit& edit) {
  const Index length = list.starts[to + 1] - list.starts[to];
  if (source.starts[from + 1] - source.starts[from] != length) return;
  for (Index at = 0; at < length; ++at) {
    copy_value(tree, source.starts[from] + at, list.starts[to] + at, edit);
  }
}

// abcde becomes abcba or aaaae; or, after the word vwxyz, vwxye.
void reshape(const Tree& tree, const List& list, Shape shape, const List& before, Edit& edit) {
  const Index turns = list.turns();
  for (Index turn = 0; turn < turns; ++turn) {
    if (shape == Shape::palindrome && 2 * turn >= turns) {
      copy_turn(tree, list, turns - 1 - turn, list, turn, edit);
    } else if (shape == Shape::equal_but_last && turn + 1 < turns) {
      copy_turn(tree, list, 0, list, turn, edit);
    } else if (shape == Shape::shared_start && turn < std::min(turns * 4 / 5, before.turns())) {
      copy_turn(tree, before, turn, list, turn, edit);
    }
  }
}

class Mutator {
 public:
  Mutator(const Tree& tree, const problem::Mutation& mutation)
      : tree_(tree), constants_(mutation.constants), dice_(mutation.seed), edit_(tree) {
    for (Index at = 0; at < tree.values.size(); ++at) {
      if (may_change(tree.values[at])) free_.push_back(at);
    }
  }

  Edit run() && {
    for (int changes = dice_.between(1, 3); changes > 0 && !free_.empty(); --changes) {
      if (!tree_.lists.empty() && dice_.one_in(6)) {
        reshape(tree_, any_list(), static_cast<Shape>(dice_.between(1, 3)), tree_.lists[0], edit_);
      } else {
        change(dice_.pick(free_));
      }
    }
    if (!tree_.sizes.empty() && dice_.one_in(6)) cut_one_turn();
    return std::move(edit_);
  }

 private:
  const List& any_list() { return tree_.lists[dice_.up_to(tree_.lists.size() - 1)]; }

  void change(Index at) {
    const Range& range = tree_.values[at].range;
    Number& number = edit_.numbers[at];
    const Index other = dice_.pick(free_);
    const int move = dice_.between(1, 7);
    if (tree_.fields[tree_.values[at].field].is_listed) {
      move < 4 ? copy_value(tree_, other, at, edit_) : void(number = dice_.in(range));
    } else if (const std::optional<Number> constant = constant_in(range); constant && move <= 3) {
      number = move < 3 ? *constant : dice_.in(range.around(*constant, 1));
    } else if (move <= 4) {
      number = dice_.in(range.around(range.nearest(number), 2));
    } else if (move == 5) {
      number = range.nearest(edit_.numbers[other]);
    } else {
      number = move == 6 ? dice_.at_end_of(range) : dice_.scattered_in(range);
    }
  }

  // A source has the 7 of -7.
  std::optional<Number> constant_in(const Range& range) {
    std::vector<Number> fitting;
    for (const Number constant : constants_) {
      if (range.holds(constant)) fitting.push_back(constant);
      if (range.holds(-constant)) fitting.push_back(-constant);
    }
    return fitting.empty() ? std::nullopt : std::optional(dice_.pick(fitting));
  }

  void cut_one_turn() {
    const Size& size = tree_.sizes[dice_.up_to(tree_.sizes.size() - 1)];
    const Value& count = tree_.values[size.value];
    if (count.number > std::max<Number>(count.range.low, 1)) {
      cut(tree_, size, {dice_.in({0, count.number - 1}), 1}, edit_);
    }
  }

  const Tree& tree_;
  const std::vector<Number>& constants_;
  Dice dice_;
  Edit edit_;
  std::vector<Index> free_;
};

}  // namespace

Edit mutation_of(const Tree& tree, const problem::Mutation& mutation) {
  if (mutation.shape == Shape::any) return Mutator(tree, mutation).run();
  Edit edit(tree);
  for (Index at = 0; mutation.shape == Shape::capped && at < tree.values.size(); ++at) {
    const Value& value = tree.values[at];
    if (value.role != Value::Role::plain || tree.fields[value.field].is_listed) continue;
    edit.numbers[at] = value.range.nearest(std::min(value.number, mutation.constants.at(0)));
  }
  for (Index list = 0; list < tree.lists.size(); ++list) {
    reshape(tree, tree.lists[list], mutation.shape, tree.lists[list - (list > 0 ? 1 : 0)], edit);
  }
  return edit;
}

}  // namespace upsolve::tree
