#include <algorithm>
#include <condition_variable>
#include <exception>
#include <map>
#include <mutex>
#include <optional>
#include <utility>

#include "builtin/kit/case_feed.hpp"
#include "builtin/kit/operations.hpp"
#include "machine/threads.hpp"

namespace upsolve::builtin {
namespace {

// What came of one batch: its answers so far, and the error that stopped them, if any.
struct Outcome {
  text::Writer answers;
  std::exception_ptr failure;
  const char* end = nullptr;
};

// Threads take batches in turn, solve them side by side, and write their outcomes in order.
class Pipeline {
 public:
  Pipeline(CaseFeed& feed, text::Source& source, text::Writer& output, int workers)
      : feed_(feed), source_(source), output_(output), most_ahead_(4 * workers) {}

  // One thread starts with the first batch, taken already with `keeper`; the others with none.
  template <class Answer>
  void work(std::optional<Batch> batch, machine::Buffer& keeper, const Answer& answer) {
    for (int turn = 0;; batch.reset()) {
      Outcome outcome;
      try {
        if (!batch) batch = take(keeper, turn);
        if (!batch) return;
        feed_.read(*batch, [&](text::Scanner& input, int number) {
          answer(input, number, outcome.answers);
        });
        outcome.end = batch->input.position();
      } catch (...) {
        outcome.failure = std::current_exception();
      }
      hand_in(turn, std::move(outcome));
    }
  }

  void rethrow_failure() const {
    if (failure_) std::rethrow_exception(failure_);
  }

 private:
  std::optional<Batch> take(machine::Buffer& keeper, int& turn) {
    const std::scoped_lock feeding(feed_mutex_);
    turn = turns_given_++;
    {
      // One slow batch must not let the others pile up outcomes without bound.
      std::unique_lock writing(output_mutex_);
      caught_up_.wait(
          writing, [&] { return failure_ || feed_ended_ || turn - turns_written_ < most_ahead_; });
      if (failure_ || feed_ended_) return std::nullopt;
    }
    feed_ended_ = true;  // Stays so if the feed throws.
    std::optional<Batch> batch = feed_.next(keeper);
    feed_ended_ = !batch;
    return batch;
  }

  void hand_in(int turn, Outcome outcome) {
    const std::scoped_lock writing(output_mutex_);
    try {
      waiting_.emplace(turn, std::move(outcome));
      while (!failure_ && waiting_.contains(turns_written_)) {
        const Outcome next = std::move(waiting_.extract(turns_written_++).mapped());
        output_.put(next.answers.text());
        failure_ = next.failure;
        if (!failure_) source_.release_before(next.end);
      }
    } catch (...) {
      failure_ = std::current_exception();
    }
    caught_up_.notify_all();
  }

  CaseFeed& feed_;
  text::Source& source_;
  text::Writer& output_;
  int most_ahead_;

  std::mutex feed_mutex_;
  int turns_given_ = 1;
  bool feed_ended_ = false;

  std::mutex output_mutex_;
  std::condition_variable caught_up_;
  std::map<int, Outcome> waiting_;
  int turns_written_ = 0;
  std::exception_ptr failure_;
};

}  // namespace

void solve_all(const AnyDefinition& problem, text::Source& source, const Solver& solver,
               int threads, text::Writer& output) {
  CaseFeed feed(problem, source, problem.facts().solve_limits(), solver.isa);
  if (threads == 1 || feed.case_count() == 1) {
    machine::Workspace workspace(threads);
    return feed.read_rest([&](text::Scanner& input, int number) {
      problem.answer(input, number, solver, workspace, output);
    });
  }
  // Most inputs are a single batch, and so start no thread.
  machine::Buffer first_keeper;
  const std::optional<Batch> first = feed.next(first_keeper);
  const int workers = std::min(threads, 1 + feed.cases_left());
  Pipeline pipeline(feed, source, output, workers);
  machine::run_on_threads(workers, [&](int worker) {
    machine::Buffer keeper;
    machine::Workspace workspace(threads / workers);
    pipeline.work(worker == 0 ? first : std::nullopt, worker == 0 ? first_keeper : keeper,
                  [&](text::Scanner& input, int number, text::Writer& answers) {
                    problem.answer(input, number, solver, workspace, answers);
                  });
  });
  pipeline.rethrow_failure();
}

}  // namespace upsolve::builtin
