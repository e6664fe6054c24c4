// Measures how a program's time or memory grows with the size of a case.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "diagnose/diagnosis.hpp"
#include "diagnose/prober.hpp"

namespace upsolve::diagnose {

// Seconds or bytes.
using Cost = double Measurement::*;

// cost = scale * values ^ exponent.
struct PowerLaw {
  double scale;
  double exponent;

  [[nodiscard]] double at(double values) const;
};

// Least squares on the logarithms. Nothing for fewer than two different sizes.
std::optional<PowerLaw> fit(std::span<const Measurement> measurements, Cost cost);

// Those that a growth is fitted to.
std::span<const Measurement> last_few(const std::vector<Measurement>& measurements);

// Few or close measurements tell little.
bool is_telling(std::span<const Measurement> measurements);

class GrowthMeter {
 public:
  // `test` is the failing test's cases. The subject's model has a scaling.
  GrowthMeter(const Subject& subject, const Cases& test, double budget_seconds);

  // Nothing if too few sizes could be measured.
  std::optional<Growth> measure();
  [[nodiscard]] bool is_near_full_size(const Growth& growth) const;
  [[nodiscard]] bool has_run_out() const { return seconds_left() <= 0; }

  // An input that keeps the program busy and that it finishes. Empty if there was none.
  [[nodiscard]] const Cases& busy_input() const { return busy_input_; }
  // How much more memory a further case takes, which should be none.
  std::optional<double> memory_kept_per_case();
  [[nodiscard]] double memory_at_start() const { return start_.memory_bytes; }

 private:
  // Returns the measurement of it that the choice rests on, if there is one.
  std::vector<Measurement> choose_hardest_case();
  std::optional<Measurement> run(const std::string& one_case, int copies, double most_seconds);
  [[nodiscard]] bool is_above_noise(const Measurement& measurement, int copies) const;
  void widen(std::vector<Measurement>& measurements, double dimensions, int copies);
  void fill_in(std::vector<Measurement>& measurements, int copies);
  std::vector<Measurement> climb(std::vector<Measurement> measurements, int copies);
  [[nodiscard]] double project(const PowerLaw& law) const;
  [[nodiscard]] double seconds_left() const { return budget_seconds_ - clock_.seconds(); }

  const Subject& subject_;
  const problem::Scaling& scaling_;
  const Cases& test_;
  // One of the test's largest cases. It is cut down, so that all sizes are of the same kind.
  std::string hardest_;
  // Others of its size, each with its cost as a share of that one's.
  std::vector<std::pair<std::string, double>> easy_cases_;
  Cost cost_;
  double budget_seconds_;
  sandbox::Stopwatch clock_;
  Measurement start_{};
  double top_seconds_ = 0;
  // Whether some size was not finished.
  bool has_stalled_ = false;
  Cases busy_input_;
  double busy_seconds_ = -1;
};

}  // namespace upsolve::diagnose
