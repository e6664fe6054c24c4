// Runs the program on inputs of our choosing, within a time budget, and keeps the smallest on which
// it fails as it did on the test.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <unordered_set>
#include <vector>

#include "diagnose/subject.hpp"

namespace upsolve::diagnose {

struct Evidence {
  Cases cases;
  judge::Trial trial;
};

std::size_t bytes_of(CaseSpan cases);
// The case that a wrong answer is in, from 1; 0 if the ruling names none of so many.
std::size_t named_case(const judge::Trial& trial, std::size_t cases);

// Thrown instead of starting a run, once the budget is spent.
struct OutOfTime {};

class Prober {
 public:
  // See Subject::screen_cases for `is_rough`.
  Prober(const Subject& subject, const sandbox::Limits& limits, bool is_rough = false)
      : subject_(subject), limits_(limits), is_rough_(is_rough) {}

  [[nodiscard]] const problem::InputModel& model() const { return subject_.model; }

  // From now. It also gives up when the best is short and has not improved for `patience`.
  void allow(double seconds, double patience);
  [[nodiscard]] double seconds_left() const { return deadline_ - clock_.seconds(); }
  // Throws Cancelled or OutOfTime.
  void require_time() const;

  // `cases` must make a legal input.
  judge::Trial run(CaseSpan cases);
  // An ordinary run of the program alone, on an input that need not be legal.
  sandbox::Outcome run_alone(const std::string& input);
  std::optional<Evidence> failure_on(Cases cases);
  // Whether these cases have been tried as an input of their own, or passed among others.
  [[nodiscard]] bool has_tried(CaseSpan cases) const;

  // Whether one more case may join a batch, which stays legal and quick to run.
  [[nodiscard]] bool has_room(CaseSpan batch, const std::string& next) const;
  // For a program whose failure depends on where a case stands.
  void stop_batching() { is_batching_ = false; }
  [[nodiscard]] bool is_batching() const { return is_batching_ && model().has_case_count(); }

  struct Hit {
    std::size_t index;
    Evidence evidence;
  };
  // The first of a batch that fails alone. A failure that needs several is kept only as `best`.
  std::optional<Hit> first_failing(CaseSpan batch);

  [[nodiscard]] const std::optional<Evidence>& best() const { return best_; }
  // Single cases that failed, the latest last.
  [[nodiscard]] const Cases& witnesses() const { return witnesses_; }
  // The shortest run so far, which is mostly the program's start.
  [[nodiscard]] double quickest_run() const { return quickest_run_; }
  void keep(const Evidence& evidence);
  // Takes over what a rough one has found, if its best fails here too.
  bool confirm(const Prober& rough);

  // The smallest that had the test's verdict with another symptom.
  [[nodiscard]] const std::optional<Evidence>& other_fault() const { return other_fault_; }
  // From now any symptom will do.
  void follow_other_fault();

 private:
  [[nodiscard]] bool fails_alike(const judge::Trial& trial) const;
  std::optional<Hit> first_failing_from(CaseSpan batch, std::size_t start);

  const Subject& subject_;
  sandbox::Limits limits_;
  bool is_rough_;
  sandbox::Stopwatch clock_;
  double deadline_ = 0;
  double patience_ = 0;
  double last_gain_ = 0;
  double quickest_run_ = 1;
  std::size_t batch_bytes_ = 2048;
  bool is_batching_ = true;
  int runs_ = 0;
  std::unordered_set<std::uint64_t> tried_;
  bool keeps_symptom_ = true;
  std::optional<Evidence> best_;
  std::optional<Evidence> other_fault_;
  Cases witnesses_;
};

}  // namespace upsolve::diagnose
