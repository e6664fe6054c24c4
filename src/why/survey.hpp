// Many small inputs, each with its answer and with how the program did on the quick path.
#pragma once

#include <deque>
#include <mutex>
#include <unordered_set>

#include "diagnose/diagnosis.hpp"
#include "judge/judging.hpp"

namespace upsolve::why {

struct Sample {
  // A `changed` one is made from an earlier sample, and a `batch` has several cases.
  enum class Origin { example, random, changed, batch };

  std::string input;
  Origin origin = Origin::random;
  std::string answer{};
  // Nothing if the program crashed or did not end.
  std::optional<std::string> output{};
  bool has_passed = false;
  // The program's or the reference's, whichever is more.
  double seconds = 0;
  std::vector<problem::Series> series{};
  // Only if the example has a graph.
  std::optional<problem::Sketch> graph{};
};

// The first is the example. They stay where they are as more are added.
using Samples = std::deque<Sample>;

class Survey {
 public:
  Survey(const judge::Judging& judging, std::string example)
      : judging_(judging), samples_{{std::move(example), Sample::Origin::example}} {}

  // Takes the first samples. False if the quick path does not do as an ordinary run does.
  bool start(std::size_t count, double seconds);
  // Up to so many that have not been seen. About half are changes of earlier ones, mostly of
  // failing ones.
  void take(std::size_t count, double seconds);
  // Null if the reference has no answer.
  const Sample* add(std::string input);
  // Whether the program's failure on it would count, after an ordinary run and an audit.
  [[nodiscard]] bool does_failure_count(const Sample& sample) const;

  [[nodiscard]] const judge::Judging& judging() const { return judging_; }
  [[nodiscard]] const Samples& samples() const { return samples_; }
  // One small change from the example. It has had an ordinary run.
  [[nodiscard]] std::optional<diagnose::Example> nearest_passing() const;

 private:
  using Maker = std::function<std::optional<Sample>()>;

  [[nodiscard]] Maker next_maker();
  [[nodiscard]] std::optional<Sample> random_sample(std::size_t draw) const;
  [[nodiscard]] std::vector<Maker> neighbours() const;
  // False if the reference has no answer. Safe on any thread.
  bool measure(Sample& sample, double limit) const;
  // Returns the seconds that went into making and running them. Weighing the failures may load the
  // problem's own inputs, which happens once, and should not cost samples.
  double take_from(const std::vector<Maker>& makers, double seconds);

  const judge::Judging& judging_;
  Samples samples_;
  bool has_graph_ = false;
  int own_size_ = 1;
  std::size_t draws_ = 0;
  algo::Random random_{1};
  std::mutex mutex_;
  std::unordered_set<std::uint64_t> seen_;
};

}  // namespace upsolve::why
