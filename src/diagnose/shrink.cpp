#include "diagnose/shrink.hpp"

#include <algorithm>
#include <utility>

namespace upsolve::diagnose {
namespace {

constexpr std::size_t kStepsBetweenLooks = 16;

class Shrinker {
 public:
  Shrinker(Prober& prober, Evidence start)
      : prober_(prober), model_(prober.model()), cases_(std::move(start.cases)) {}

  void run() {
    for (bool has_moved = true; has_moved;) {
      has_moved = drop_cases();
      if (cases_.size() == 1 && !std::exchange(has_checked_batching_, true)) check_batching();
      // In turns, since one case often cannot get smaller before another has.
      for (std::size_t i = cases_.size(); i-- > 0;) has_moved |= simplify(i);
    }
  }

 private:
  bool adopt_if_failing(const Cases& cases) {
    if (prober_.has_tried(cases) || !model_.allows(cases) || !prober_.failure_on(cases)) {
      return false;
    }
    cases_ = cases;
    return true;
  }

  bool drop_cases() {
    const std::size_t before = cases_.size();
    for (const std::size_t count : algo::kSteps) {
      for (std::size_t end = cases_.size(); end > 0 && count < cases_.size();) {
        const std::size_t first = end - std::min(end, count);
        Cases fewer(cases_.begin(), cases_.begin() + static_cast<std::ptrdiff_t>(first));
        fewer.insert(fewer.end(), cases_.begin() + static_cast<std::ptrdiff_t>(end), cases_.end());
        adopt_if_failing(fewer);
        end = first;
      }
    }
    return cases_.size() < before;
  }

  // Candidates may share an input only if the failure shows in the middle of one.
  void check_batching() {
    if (!prober_.is_batching() || !model_.maker) return;
    algo::Random random(1);
    const std::string filler = model_.maker->make_case(0, random, model_.maker->min_size);
    const Cases three{filler, cases_.front(), filler};
    if (!model_.has_room(CaseSpan(three).first(2), filler) ||
        prober_.run(three).ruling.verdict == judge::Verdict::accepted) {
      prober_.stop_batching();
    }
  }

  [[nodiscard]] Cases with(std::size_t index, std::string one_case) const {
    Cases cases = cases_;
    cases[index] = std::move(one_case);
    return cases;
  }

  struct Cursor {
    std::size_t pass = 0;
    std::size_t index = 0;
  };

  struct Batch {
    Cases cases;
    std::vector<Cursor> places;
  };

  // Moves `next` past the neighbours of case `which` that it takes.
  Batch gather(const algo::Neighbours<std::string>& neighbours, std::size_t which,
               Cursor& next) const {
    Batch batch;
    while (next.pass < neighbours.size() && (cases_.size() == 1 || batch.cases.empty())) {
      if (next.index >= neighbours[next.pass].count) {
        next = {next.pass + 1, 0};
        continue;
      }
      // A step that comes to nothing may still have taken a while.
      if (next.index % kStepsBetweenLooks == 0) prober_.require_time();
      std::optional<std::string> candidate = neighbours[next.pass].make(next.index);
      if (candidate && is_worth_trying(*candidate, which) &&
          std::ranges::count(batch.cases, *candidate) == 0) {
        if (!prober_.has_room(batch.cases, *candidate)) break;
        batch.cases.push_back(std::move(*candidate));
        batch.places.push_back(next);
      }
      ++next.index;
    }
    return batch;
  }

  [[nodiscard]] bool is_worth_trying(const std::string& candidate, std::size_t which) const {
    prober_.require_time();
    return candidate.size() <= cases_[which].size() && candidate != cases_[which] &&
           !prober_.has_tried(with(which, candidate));
  }

  // Which of the batch took the place of case `index`.
  std::optional<std::size_t> adopt_first_failing(const Cases& batch, std::size_t index) {
    if (cases_.size() > 1) {
      return !batch.empty() && adopt_if_failing(with(index, batch.front())) ? std::optional(0)
                                                                            : std::nullopt;
    }
    const std::optional<Prober::Hit> hit = prober_.first_failing(batch);
    if (!hit) return std::nullopt;
    cases_ = hit->evidence.cases;
    return hit->index;
  }

  bool simplify(std::size_t index) {
    if (!model_.can_shrink()) return false;
    bool has_moved = false;
    algo::Neighbours<std::string> neighbours = model_.smaller(cases_[index]);
    for (Cursor next; next.pass < neighbours.size();) {
      const std::int64_t values = model_.value_count(cases_[index]);
      const Batch batch = gather(neighbours, index, next);
      const std::optional<std::size_t> taken = adopt_first_failing(batch.cases, index);
      if (!taken) continue;
      has_moved = true;
      const bool was_cut = model_.value_count(cases_[index]) < values;
      if (was_cut && cases_.size() > 1) break;
      neighbours = model_.smaller(cases_[index]);
      // The steps before this one would mostly fail again, so they wait for the next round.
      next = batch.places[*taken];
    }
    return has_moved;
  }

  Prober& prober_;
  const problem::InputModel& model_;
  Cases cases_;
  bool has_checked_batching_ = false;
};

}  // namespace

void shrink(Prober& prober, Evidence start) { Shrinker(prober, std::move(start)).run(); }

}  // namespace upsolve::diagnose
