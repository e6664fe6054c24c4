// A judging that runs the user's own tests first, is entered in the history, and keeps the
// counterexample that it finds. A history that cannot be written gives a warning, and one that
// cannot be read makes the result partial.
#pragma once

#include "app/judge.hpp"
#include "app/provenance.hpp"
#include "history/kept_tests.hpp"

namespace upsolve::app {

class RememberedJudging {
 public:
  // The problem is from problem_to_judge.
  // Without `has_history` it runs only the tests that the user added, and stores nothing.
  RememberedJudging(problem::Problem problem, bool has_history);

  // With its own tests.
  [[nodiscard]] const problem::Problem& problem() const { return problem_; }

  // As judge_program. A failure is stored before the listener hears of it, and an AC before this
  // returns.
  JudgeResult run(const JudgeRequest& request, const sandbox::Host& host, JudgeListener listener);

 private:
  template <class Work>
  void with_store(const Work& work);
  const history::Database& database();
  void add_own_tests();
  void recall_tests();
  void drop_outdated(const Provenance& provenance);
  void record(const JudgeResult& result);
  void drop_doubted(judge::Report& report);
  void record_findings(std::int64_t attempt, JudgeResult& result);
  // Null unless the verdict came from a counterexample of an earlier judging.
  [[nodiscard]] const history::KeptTest* failed_again(const JudgeResult& result) const;
  // What the fault of the history has cost.
  [[nodiscard]] Message loss() const;
  [[nodiscard]] std::vector<Message> warnings_on(const JudgeResult& result) const;

  problem::Problem problem_;
  bool has_history_;
  // One for each of the problem's own tests.
  std::vector<history::KeptTest> kept_;
  std::optional<history::Database> database_;
  std::optional<std::int64_t> attempt_;
  std::optional<Message> store_fault_;
  // That fault came before the own tests were read.
  bool is_unread_ = false;
};

}  // namespace upsolve::app
