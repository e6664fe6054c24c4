// One program against one problem: the programs that this takes, each in its sandbox. It shares
// nothing that changes with any other judging, and its host's token cancels it alone.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "judge/helpers.hpp"
#include "judge/screen.hpp"
#include "judge/workers.hpp"

namespace upsolve::judge {

struct Submission {
  std::string source;
  // An id. Without one, the file's name tells.
  std::optional<std::string> language{};
  // Instead of the problem's.
  std::optional<double> seconds{};
  std::optional<int> memory_mb{};
  // Also for the helpers that the user has named.
  language::SourceOptions options{};
};

// A little less than all, so that a recursion without end is a crash and not MLE.
inline std::int64_t usual_stack(std::int64_t memory_bytes) { return memory_bytes / 8 * 7; }

// Says what is going on, for a progress line.
using OnStep = std::function<void(const Message&)>;

class Judging {
 public:
  // Reads the sources. All that it is given must outlive it, and `on_step` may be empty. Throws
  // InputError and UsageError. `max_size` is for the inputs that a validator makes.
  Judging(const problem::Problem& problem, const Submission& submission,
          const language::Cache& cache, const sandbox::Host& host, OnStep on_step,
          std::optional<int> max_size = {});
  // Of an edited copy of the source, which tells of no steps. It shares the other's helpers.
  Judging(const Judging& other, std::string edited);

  // For a search, which starts each program thousands of times. They are built side by side.
  void start_for_many_runs();
  // The program, the checkers, and any helpers that the user has named. The first failure ends it.
  std::optional<BuildFailure> build();

  [[nodiscard]] const problem::Problem& problem() const { return problem_; }
  [[nodiscard]] const sandbox::Host& host() const { return host_; }
  [[nodiscard]] const OnStep& on_step() const { return on_step_; }
  [[nodiscard]] const language::Compilation& submitted() const { return submitted_; }
  [[nodiscard]] language::Program& program() const { return submitted_.program(); }
  // The others are built when they are first asked for.
  [[nodiscard]] Helpers& helpers() const { return *helpers_; }
  // Null if there is none.
  [[nodiscard]] Reference* reference() const { return helpers_->reference(); }
  [[nodiscard]] const problem::InputModel& input_model() const { return helpers_->inputs(); }
  [[nodiscard]] Screen& screen() const;
  [[nodiscard]] Workers& workers() const;

  // For an input that is in no group, and for a group's tests.
  [[nodiscard]] sandbox::Limits limits() const { return limits_; }
  [[nodiscard]] bool has_contests_time() const { return !submission_.seconds; }
  [[nodiscard]] sandbox::Limits limits_of(const problem::Group& group) const;

  // Puts what the sandboxes could not promise before the other warnings, and what the builds showed
  // after them.
  void add_shortfall(std::vector<Message>& warnings) const;

 private:
  const problem::Problem& problem_;
  const Submission& submission_;
  const language::Cache& cache_;
  const sandbox::Host& host_;
  OnStep on_step_;
  language::Compilation submitted_;
  problem::Allowance allowance_;
  sandbox::Limits limits_;
  mutable std::shared_ptr<Workers> workers_;
  std::shared_ptr<Helpers> helpers_;
  mutable std::unique_ptr<Screen> screen_;
};

}  // namespace upsolve::judge
