#include "input/inference/layout/search.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>
#include <optional>

namespace upsolve::inference {
namespace {

constexpr double kLineCost = 1;
// For a repeat of more than one line.
constexpr double kBlockCost = 0.6;
// For what reads only a part of a run of lines that look alike.
constexpr double kSplitRunCost = 0.5;
constexpr double kDearestLayout = 40;

constexpr std::size_t kDeepestBlock = 2;
constexpr std::size_t kMostSlots = 14;
constexpr std::size_t kMostSkeletons = 50;
// Only the cheapest skeletons of each length grow on, or the short ones would take all the work.
constexpr int kBeamWidth = 60;
// A shape is judged by so many lines of each input while the search goes on.
constexpr int kLinesToJudgeBy = 40;
constexpr Number kLongestFixedBlock = 10;
constexpr Number kLongestFixedRun = 100'000;

// Work is counted in lines passed. Longer inputs are given more.
constexpr std::size_t kWorkOfLineSeen = 6;
constexpr std::size_t kWorkOfStep = 60;
constexpr std::size_t kLeastWork = 1'200'000;
constexpr std::size_t kLeastWorkForRivals = 350'000;
constexpr std::size_t kWorkForRow = 4'000;
constexpr std::size_t kMostWork = 25'000'000;

// Shows the lines of some steps to a finder each.
class ShapeVisitor final : public LineVisitor {
 public:
  ShapeVisitor(const ScoredSkeleton& scored, int first_step, int most_lines)
      : finders_(scored.skeleton.size()), seen_(finders_.size()), most_lines_(most_lines) {
    for (int step = first_step; step < std::ssize(finders_); ++step) {
      if (scored.skeleton[step].kind == Step::Kind::line) {
        finders_[step].emplace(step, scored.slots_before(step));
      }
    }
  }

  void start_input() { std::ranges::fill(seen_, 0); }
  [[nodiscard]] const std::optional<ShapeFinder>& finder(int step) const { return finders_[step]; }
  [[nodiscard]] std::size_t work() const { return work_; }

  [[nodiscard]] bool wants(int step) const override {
    return finders_[step] && seen_[step] < most_lines_;
  }
  bool see_line(int step, const Context& context) override {
    work_ += seen_[step]++ == 0 ? kWorkOfStep : kWorkOfLineSeen;
    if (std::optional<ShapeFinder>& finder = finders_[step]) finder->add(context);
    return true;
  }

 private:
  std::vector<std::optional<ShapeFinder>> finders_;
  std::vector<int> seen_;
  int most_lines_;
  std::size_t work_ = 0;
};

// Such as "0 0", "-1" or "END".
bool is_sentinel(const Rows& rows) {
  const Row& last = rows.back();
  if (rows.size() < 2 || last.text.find('"') != std::string_view::npos) return false;
  const auto is_same = [&](const Row& row) { return row.text == last.text; };
  if (last.wordy != 0) {
    const bool is_in_capitals =
        last.text.find_first_of("abcdfghijklmopqrsuvwxyz") == std::string_view::npos;
    const bool is_short =
        last.width <= 2 && (last.text.size() <= 5 || last.text.starts_with("END"));
    return is_in_capitals && is_short && std::ranges::count_if(rows, is_same) == 1;
  }
  for (int column = 0; column < last.width; ++column) {
    if (last.word(column) != "0" && last.word(column) != "-1") return false;
  }
  return last.width <= kMostSingles;
}

// Takes up the cheapest skeleton, and offers each with a step more. What a skeleton's new lines
// cost is found only when its turn comes, and then it goes back to wait at its true cost.
class SkeletonSearch {
 public:
  SkeletonSearch(std::span<const Rows> inputs, const SearchOptions& options)
      : inputs_(inputs), frame_(options.frame), slack_(options.slack) {
    std::size_t rows = 0;
    for (const Rows& input : inputs) rows += input.size();
    most_work_ = std::min(
        kMostWork, (options.is_for_rivals ? kLeastWorkForRivals : kLeastWork) + kWorkForRow * rows);
    ends_alike_ = std::ranges::all_of(inputs, [&](const Rows& input) {
      return input.back().text == inputs.front().back().text && is_sentinel(input);
    });
  }

  std::vector<ScoredSkeleton> run() {
    extend({});
    while (!waiting_.empty() && waiting_.begin()->first <= dearest_ && work_ < most_work_ &&
           found_.size() < kMostSkeletons) {
      const Candidate next = std::move(waiting_.extract(waiting_.begin()).mapped());
      if (next.first_unjudged != kNone) {
        judge(grown(*next.scored, next.growth), next.first_unjudged);
      } else if (++extended_[stage_of(*next.scored)] <= kBeamWidth) {
        extend(*next.scored);
      } else if (frame_ == Frame::cases && found_.empty()) {
        // A dear line, such as free text, is crowded out, though it may be all that a case has.
        take_up(*next.scored);
        offer_end_of_block();
      }
    }
    std::ranges::sort(found_, {}, &ScoredSkeleton::cost);
    std::erase_if(found_, [&](const ScoredSkeleton& scored) { return scored.cost() > dearest_; });
    return std::move(found_);
  }

 private:
  struct Growth {
    enum class Kind { line, lines, block, end_of_block };

    Kind kind = Kind::line;
    double cost = 0;
    Count count{};
  };
  struct Candidate {
    // Shared by all that grow from it.
    std::shared_ptr<const ScoredSkeleton> scored;
    Growth growth{};
    int first_unjudged = kNone;
  };
  // An input that has come to the end of a skeleton.
  struct Arrival {
    const Rows* rows;
    Progress progress;

    [[nodiscard]] Number rows_left() const {
      return std::ssize(*rows) - static_cast<Number>(progress.position);
    }
    // Whether the row so far ahead looks like the one before it.
    [[nodiscard]] bool goes_on_at(Number ahead) const {
      const Number at = static_cast<Number>(progress.position) + ahead;
      return at > 0 && ahead < rows_left() && (*rows)[at].looks_like((*rows)[at - 1]);
    }
  };

  // How many lines it has, and how many repeats are still open.
  using Stage = std::pair<std::ptrdiff_t, std::size_t>;

  static Stage stage_of(const ScoredSkeleton& scored) {
    const Skeleton& steps = scored.skeleton;
    return {std::ranges::count(steps, Step::Kind::line, &Step::kind),
            repeats_round(steps, static_cast<int>(steps.size())).size()};
  }

  static ScoredSkeleton grown(ScoredSkeleton scored, const Growth& growth) {
    Skeleton& steps = scored.skeleton;
    const Growth::Kind kind = growth.kind;
    if (kind == Growth::Kind::lines || kind == Growth::Kind::block) {
      steps.push_back({Step::Kind::open, growth.count});
    }
    if (kind == Growth::Kind::lines || kind == Growth::Kind::line) steps.emplace_back();
    if (kind == Growth::Kind::lines || kind == Growth::Kind::end_of_block) {
      const auto end = static_cast<int>(steps.size());
      steps[repeats_round(steps, end).back()].end = end;
      steps.push_back({Step::Kind::close});
    }
    scored.lines.resize(steps.size());
    scored.skeleton_cost += growth.cost;
    return scored;
  }

  void judge(ScoredSkeleton scored, int first_step) {
    ShapeVisitor visitor(scored, first_step, kLinesToJudgeBy);
    bool is_done = repeats_round(scored.skeleton, static_cast<int>(scored.lines.size())).empty();
    work_ += kWorkOfStep;
    for (const Rows& rows : inputs_) {
      visitor.start_input();
      const Progress progress = follow(scored.skeleton, rows, visitor);
      work_ += progress.work;
      if (progress.state == Progress::State::broken) return;
      is_done &= progress.position >= rows.size();
    }
    work_ += visitor.work();
    for (int step = first_step; step < std::ssize(scored.lines); ++step) {
      if (const std::optional<ShapeFinder>& finder = visitor.finder(step)) {
        scored.lines[step] = {finder->shapes().front().cost, finder->counting_columns()};
      }
    }
    const double cost = scored.cost();
    if (is_done) {
      dearest_ = std::min(dearest_, cost + slack_);
      // The rest is only a search for rivals.
      most_work_ = std::min(most_work_, work_ + std::max(work_, kLeastWorkForRivals));
      found_.push_back(std::move(scored));
    } else if (cost <= dearest_) {
      waiting_.emplace(cost, Candidate{std::make_shared<const ScoredSkeleton>(std::move(scored))});
    }
  }

  void offer(const Growth& growth, int first_unjudged) {
    const double cost = base_cost_ + growth.cost;
    work_ += 3;
    if (cost <= dearest_) waiting_.emplace(cost, Candidate{base_, growth, first_unjudged});
  }

  void take_up(const ScoredSkeleton& scored) {
    base_ = std::make_shared<const ScoredSkeleton>(scored);
    base_cost_ = scored.cost();
    next_step_ = static_cast<int>(scored.skeleton.size());
    open_ = repeats_round(scored.skeleton, next_step_);
  }

  void offer_end_of_block() {
    if (open_.empty() || next_step_ - open_.back() <= 2) return;
    offer({Growth::Kind::end_of_block}, open_.back());
  }

  void extend(const ScoredSkeleton& scored) {
    take_up(scored);
    arrivals_.clear();
    LineVisitor nobody;
    for (const Rows& rows : inputs_) {
      Progress progress = follow(scored.skeleton, rows, nobody);
      work_ += progress.work;
      if (progress.state == Progress::State::arrived) {
        arrivals_.push_back({&rows, std::move(progress)});
      }
    }
    if (frame_ == Frame::cases && open_.empty() && next_step_ > 0) {
      if (next_step_ == 1) offer_repeat(counts_of({0, 0}).front(), 0, true);
      return;
    }
    offer_end_of_block();
    if (std::ranges::none_of(arrivals_, [](const Arrival& one) { return one.rows_left() > 0; })) {
      return;
    }
    const bool splits_run = std::ranges::all_of(
        arrivals_, [](const Arrival& one) { return one.goes_on_at(0) && one.goes_on_at(1); });
    offer({Growth::Kind::line, kLineCost + (splits_run ? kSplitRunCost : 0)}, next_step_);
    if (frame_ == Frame::any || next_step_ > 0) offer_repeats();
  }

  void offer_repeats() {
    const Arrival& first = arrivals_.front();
    for_each_count(base_->slots_before(next_step_), first.progress.context,
                   [&](const Count& count, Number /*turns*/) { offer_counted(count); });
    Number run = 1;
    while (run < kLongestFixedRun && first.goes_on_at(run)) ++run;
    for (Number turns = 3; turns <= run; ++turns) {
      if (turns == run || (turns <= kLongestFixedBlock && !open_.empty())) {
        offer_counted(Count::of_constant(turns));
      }
    }
    if (!open_.empty()) return;
    // The more lines there are, the stranger it is that nothing counts them.
    const double surprise = 0.3 * std::log2(1 + static_cast<double>(first.rows_left()));
    offer_repeat({Count::Kind::open}, surprise, true);
    if (ends_alike_) offer_repeat({Count::Kind::until_last_line}, 0, true);
  }

  void offer_counted(const Count& count) {
    Number most = 0;
    bool splits_run = true;
    for (const Arrival& arrival : arrivals_) {
      const Number turns = count.value(arrival.progress.context);
      if (turns < 0 || turns > std::max<Number>(arrival.rows_left(), 0)) return;
      most = std::max(most, turns);
      splits_run &= arrival.goes_on_at(turns);
    }
    // A later case may have turns where the first has none.
    const bool is_plain = count.is_slot_plus(0) || count.is_slot_plus(-1);
    if (most == 0 && (open_.empty() || !is_plain)) return;
    offer_repeat(count, (splits_run ? kSplitRunCost : 0) + (most == 0 ? 1 : 0),
                 most > 0 && count.cost(next_step_) < 2);
  }

  void offer_repeat(const Count& count, double extra_for_lines, bool may_be_block) {
    const double cost = count.cost(next_step_);
    offer({Growth::Kind::lines, kLineCost + cost + extra_for_lines, count}, next_step_);
    if (may_be_block && open_.size() < kDeepestBlock) {
      const double nesting = kLineCost * static_cast<double>(open_.size());
      offer({Growth::Kind::block, kBlockCost + nesting + cost, count}, next_step_);
    }
  }

  std::span<const Rows> inputs_;
  Frame frame_;
  double slack_;
  bool ends_alike_;
  std::size_t most_work_;
  std::size_t work_ = 0;
  double dearest_ = kDearestLayout;
  std::multimap<double, Candidate> waiting_;
  std::map<Stage, int> extended_;
  std::vector<ScoredSkeleton> found_;

  // Of the skeleton that is being extended.
  std::shared_ptr<const ScoredSkeleton> base_;
  double base_cost_ = 0;
  int next_step_ = 0;
  std::vector<int> open_;
  std::vector<Arrival> arrivals_;
};

}  // namespace

double ScoredSkeleton::cost() const {
  double total = skeleton_cost;
  for (const Line& line : lines) total += line.cost;
  return total;
}

std::vector<Slot> ScoredSkeleton::slots_before(int step) const {
  std::vector<Slot> slots;
  for (int at = 0; at < step; ++at) {
    const Step& earlier = skeleton[at];
    if (earlier.kind == Step::Kind::line) {
      for (int column = 0; column < lines[at].counting_columns; ++column) {
        slots.push_back({at, column});
      }
    } else if (earlier.end != kNone && earlier.end < step) {
      at = earlier.end;
    } else {
      // The number of cases counts nothing inside them.
      const bool opens_cases = at == 1 && slots.size() == 1 && earlier.count.is_slot_plus(0);
      const bool is_one_line = earlier.end == at + 2 || step <= 2;
      if (opens_cases && !is_one_line) slots.clear();
      slots.push_back({at, Slot::kTurn});
    }
  }
  if (slots.size() > kMostSlots) {
    slots.erase(slots.begin() + kMostSlots / 2, slots.end() - kMostSlots / 2);
  }
  return slots;
}

std::vector<ScoredSkeleton> skeletons_of(std::span<const Rows> inputs,
                                         const SearchOptions& options) {
  const auto starts_with_count = [](const Rows& rows) { return rows.front().width == 1; };
  if (options.frame == Frame::cases && !std::ranges::all_of(inputs, starts_with_count)) return {};
  return SkeletonSearch(inputs, options).run();
}

std::vector<std::vector<Shape>> shapes_in(const ScoredSkeleton& scored,
                                          std::span<const Rows> inputs) {
  ShapeVisitor visitor(scored, 0, std::numeric_limits<int>::max());
  for (const Rows& rows : inputs) follow(scored.skeleton, rows, visitor);
  std::vector<std::vector<Shape>> shapes;
  for (int step = 0; step < std::ssize(scored.skeleton); ++step) {
    const std::optional<ShapeFinder>& finder = visitor.finder(step);
    shapes.push_back(finder ? finder->shapes() : std::vector<Shape>(1));
  }
  return shapes;
}

}  // namespace upsolve::inference
