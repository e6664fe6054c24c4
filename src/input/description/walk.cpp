#include "input/description/walk.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "input/description/graphs.hpp"
#include "input/description/rows.hpp"

namespace upsolve::description {
namespace {

constexpr int kRedraws = 12;
constexpr int kTriesForATurn = 25;
constexpr Number kStepsDown = 4;
constexpr Number kLongLength = 10;
constexpr Number kFarthestStep = 100;
// Rules that cannot be kept would otherwise be tried for a long time.
constexpr Number kLeastWork = 2000;
constexpr Number kWorkForATurn = 100;
constexpr Number kCostlyTurns = 20'000;

Number turns_in(const Piece& piece) {  // NOLINT(misc-no-recursion): as deep as the description.
  Number turns = std::ssize(piece.parts);
  for (const Piece& part : piece.parts) turns += turns_in(part);
  return turns;
}

const Piece* part_of(const Piece* wish, std::size_t index) {
  return wish != nullptr && index < wish->parts.size() ? &wish->parts[index] : nullptr;
}

// NOLINTBEGIN(misc-no-recursion): as deep as the description.
class Walk {
 public:
  // Without a proposer, what has no wish is as plain as can be.
  Walk(const Description& description, Proposer* proposer, Number room,
       algo::Odometer* odometer = nullptr)
      : description_(description),
        proposer_(proposer),
        odometer_(odometer),
        ledger_(description),
        room_(room),
        least_room_(room) {}

  Attempt run(const Piece* wish) {
    Piece input;
    const Number room = room_;
    if (fill(description_.root, wish, input)) return {std::move(input)};
    if (odometer_ != nullptr) odometer_->is_partial |= failure_.needs_room || work_ < 0;
    failure_.was_costly = room - least_room_ > kCostlyTurns;
    return std::move(failure_);
  }

 private:
  bool give_up(const Position& place) {
    failure_.dead_end = place;
    return false;
  }

  bool fill(const Node& node, const Piece* wish, Piece& piece) {
    if (--work_ < 0) return false;
    if (node.kind == Node::Kind::value) return fill_value(node.id, wish, piece.value);
    if (node.kind == Node::Kind::repeat) return fill_repeat(node, wish, piece);
    if (node.kind == Node::Kind::choice) {
      piece.value = wish != nullptr ? wish->value : 0;
      if (proposer_ != nullptr) piece.value = proposer_->pick(node.children.size());
      if (odometer_ != nullptr) {
        piece.value = odometer_->choose_between(0, std::ssize(node.children) - 1);
      }
    }
    piece.parts.resize(node.kind == Node::Kind::choice ? 1 : node.children.size());
    for (std::size_t i = 0; i < piece.parts.size(); ++i) {
      if (!fill(child_for(node, piece, i), part_of(wish, i), piece.parts[i])) return false;
    }
    return true;
  }

  bool fill_value(int variable, const Piece* wish, Number& value) {
    const Variable& own = description_.variables[variable];
    const std::optional<Range> range = ledger_.open_range(variable);
    if (!range) return give_up(own.place);
    const auto takes = [&](Number candidate) {
      value = std::clamp(candidate, range->low, range->high);
      return --work_ >= 0 && ledger_.try_value(variable, value);
    };
    if (odometer_ != nullptr) {
      const bool counts_cases = variable == 0 && description_.has_case_count;
      odometer_->is_partial |= counts_cases;
      return takes(counts_cases ? 1 : odometer_->choose_between(range->low, range->high));
    }
    Number wanted = wish != nullptr ? wish->value : 0;
    if (proposer_ != nullptr) wanted = proposer_->first_choice(variable, *range, ledger_);
    if (takes(wanted)) return true;
    wanted = value;
    // A length that has to be even, say, should stay near its limit.
    for (Number step = 1; proposer_ != nullptr && own.ceiling && step <= kStepsDown; ++step) {
      if (wanted > kLongLength && takes(wanted - step)) return true;
    }
    for (int i = 0; proposer_ != nullptr && i < kRedraws; ++i) {
      if (takes(proposer_->draw(variable, *range))) return true;
    }
    const Number farthest =
        kFarthestStep + (own.is_distinct ? ledger_.progress_of(variable, own.series).done : 0);
    return takes_near(wanted, *range, farthest, takes) || give_up(own.place);
  }

  // Near the wish, and then near ever plainer values, as N*M <= 100 may need.
  template <class Takes>
  bool takes_near(Number wanted, const Range& range, Number farthest, const Takes& takes) {
    for (Number reach = farthest; work_ > 0; reach = 2) {
      for (Number step = 1; step <= reach; ++step) {
        const bool has_below =
            static_cast<Real>(wanted) - static_cast<Real>(range.low) >= static_cast<Real>(step);
        const bool has_above =
            static_cast<Real>(range.high) - static_cast<Real>(wanted) >= static_cast<Real>(step);
        if ((has_below && takes(wanted - step)) || (has_above && takes(wanted + step))) return true;
        if (!has_below && !has_above) break;
      }
      const Number plainer = std::clamp(wanted / 2, range.low, range.high);
      if (std::exchange(wanted, plainer) == plainer) break;
      if (takes(wanted)) return true;
    }
    return false;
  }

  // Nothing if it is negative or too large.
  std::optional<int> count_of(const Expression& expression) {
    const Real count = std::floor(ledger_.value_of(expression));
    failure_.needs_room |= count > static_cast<Real>(room_);
    if (count >= 0 && count <= static_cast<Real>(room_)) return static_cast<int>(count);
    return std::nullopt;
  }

  bool fill_repeat(const Node& node, const Piece* wish, Piece& piece) {
    const Repeat& repeat = description_.repeats[node.id];
    const std::optional<int> count = count_of(repeat.count);
    const int vertices = repeat.graph ? count_of(repeat.graph->vertices).value_or(0) : 1;
    if (!count || vertices == 0) return give_up(repeat.place);
    room_ -= *count;
    const Number growth = std::max<Number>(0, least_room_ - room_);
    least_room_ -= growth;
    work_ += growth * (kWorkForATurn + 4 * std::ssize(description_.variables)) - 1 - vertices / 100;
    ledger_.enter(node.id, *count);
    if (repeat.graph && proposer_ != nullptr) {
      proposer_->plan_edges(*repeat.graph, vertices, *count);
    }

    if (proposer_ != nullptr) proposer_->plan_rows(node.id, *count, ledger_);

    Rows rows(description_, node);
    piece.parts.resize(*count);
    for (int turn = 0; turn < *count; ++turn) {
      if (!fill_turn(node, turn, part_of(wish, turn), rows, piece.parts[turn])) return false;
    }
    const bool is_whole = ledger_.is_complete(node.id) &&
                          (!repeat.graph || !fault_of(*repeat.graph, vertices, piece.parts));
    return is_whole || give_up(repeat.place);
  }

  bool fill_turn(const Node& node, int turn, const Piece* wish, Rows& rows, Piece& piece) {
    const Ledger::Mark mark = ledger_.mark();
    const Number room = room_;
    for (int tries = 1;; ++tries) {
      ledger_.start_turn(node.id, turn + 1);
      if (proposer_ != nullptr) proposer_->start_turn(node.id, tries);
      if (fill(node.children.front(), wish, piece)) {
        if (rows.try_add(piece)) return true;
        give_up(description_.repeats[node.id].place);
      }
      if (proposer_ == nullptr || tries == kTriesForATurn || failure_.needs_room || work_ < 0 ||
          room - room_ > kCostlyTurns) {
        return false;
      }
      ledger_.rewind(mark);
      room_ = room;
      piece = {};
    }
  }

  const Description& description_;
  Proposer* proposer_;
  algo::Odometer* odometer_;
  Ledger ledger_;
  Number room_;
  // Work is granted for each turn by which the input outgrows all that it has been.
  Number least_room_;
  Number work_ = kLeastWork;
  Attempt failure_;
};
// NOLINTEND(misc-no-recursion)

}  // namespace

Attempt generate(const Description& description, Proposer& proposer, Number room) {
  return Walk(description, &proposer, room).run(nullptr);
}

std::optional<Piece> chosen_by(const Description& description, algo::Odometer& odometer) {
  constexpr Number kRoom = 500;
  return Walk(description, nullptr, kRoom, &odometer).run(nullptr).input;
}

std::optional<Piece> repaired(const Description& description, const Piece& wish) {
  // A graph may have many more vertices than edges.
  constexpr Number kSpareRoom = 5000;
  return Walk(description, nullptr, turns_in(wish) + kSpareRoom).run(&wish).input;
}

}  // namespace upsolve::description
