#include "diagnose/growth.hpp"

#include <algorithm>
#include <cmath>

namespace upsolve::diagnose {
namespace {

using judge::Verdict;

// Small sizes say more about caches and just-in-time compilers than about the method.
constexpr std::size_t kFittedMeasurements = 4;
constexpr int kTellingSpan = 3;
constexpr std::size_t kMostRivals = 5;
constexpr double kLongEnoughSeconds = 1.2;
constexpr double kLongestRunSeconds = 4;

// From 20 to 30, n^4 grows 5 times, and 2^n a thousand times.
std::optional<double> doubling_step_of(std::span<const Measurement> all) {
  constexpr double kSteepestPower = 4.5;
  const double doublings = std::log2(all.back().seconds / all.front().seconds);
  const auto is_as_steep = [](const Measurement& one, const Measurement& next) {
    return next.seconds >
           one.seconds * std::pow(static_cast<double>(next.size) / one.size, kSteepestPower / 2);
  };
  const bool is_steep =
      all.size() >= 2 && doublings > 2 &&
      fit(all, &Measurement::seconds).value_or(PowerLaw{}).exponent > kSteepestPower &&
      std::ranges::adjacent_find(all, std::not_fn(is_as_steep)) == all.end();
  return is_steep ? std::optional((all.back().size - all.front().size) / doublings) : std::nullopt;
}

// From the smallest to `largest`, each about a sixth more than the last.
std::vector<int> ladder(int smallest, int largest) {
  std::vector<int> sizes;
  for (int size = largest; size >= smallest;
       size = std::min(size - 1, size / 7 * 6 + size % 7 * 6 / 7)) {
    sizes.push_back(size);
  }
  std::ranges::reverse(sizes);
  return sizes;
}

}  // namespace

std::span<const Measurement> last_few(const std::vector<Measurement>& measurements) {
  return std::span(measurements).last(std::min(measurements.size(), kFittedMeasurements));
}

bool is_telling(std::span<const Measurement> measurements) {
  return measurements.size() >= 3 &&
         measurements.back().values >= kTellingSpan * measurements.front().values;
}

double PowerLaw::at(double values) const { return scale * std::pow(values, exponent); }

std::optional<PowerLaw> fit(std::span<const Measurement> measurements, Cost cost) {
  const auto count = static_cast<double>(measurements.size());
  double mean_x = 0;
  double mean_y = 0;
  for (const Measurement& point : measurements) {
    mean_x += std::log(point.values) / count;
    mean_y += std::log(point.*cost) / count;
  }
  double spread = 0;
  double covariance = 0;
  for (const Measurement& point : measurements) {
    spread += std::pow(std::log(point.values) - mean_x, 2);
    covariance += (std::log(point.values) - mean_x) * (std::log(point.*cost) - mean_y);
  }
  if (spread < 1e-6) return std::nullopt;
  return PowerLaw{std::exp(mean_y - covariance / spread * mean_x), covariance / spread};
}

GrowthMeter::GrowthMeter(const Subject& subject, const Cases& test, double budget_seconds)
    : subject_(subject),
      scaling_(*subject.model.scaling),
      test_(test),
      hardest_(*std::ranges::max_element(test, {}, &std::string::size)),
      cost_(subject.verdict() == Verdict::memory_limit ? &Measurement::memory_bytes
                                                       : &Measurement::seconds),
      budget_seconds_(budget_seconds) {}

// Cases of one size can differ greatly, and an easy one would hide how the method grows.
std::vector<Measurement> GrowthMeter::choose_hardest_case() {
  const int full_size = scaling_.size_of(hardest_);
  const std::int64_t values = subject_.model.value_count(hardest_);
  Cases rivals;
  for (const std::string& one_case : test_) {
    if (rivals.size() < kMostRivals && subject_.model.value_count(one_case) == values &&
        std::ranges::count(rivals, one_case) == 0) {
      rivals.push_back(one_case);
    }
  }
  if (rivals.size() < 2) return {};
  const auto has_compared_long_enough = [&] { return clock_.seconds() > budget_seconds_ / 5; };
  for (const int divisor : {12, 5}) {
    if (has_compared_long_enough()) return {};
    const int size = std::max(scaling_.min_size, full_size / divisor);
    Measurement hardest{};
    const std::string* choice = &rivals.front();
    std::vector<double> costs;
    for (const std::string& rival : rivals) {
      if (!costs.empty() && has_compared_long_enough()) break;
      const std::optional<Measurement> measurement =
          run(scaling_.cut_down(rival, size), 1, kLongEnoughSeconds);
      if (!measurement) {
        hardest_ = rival;
        return {};
      }
      if (costs.emplace_back((*measurement).*cost_) <= hardest.*cost_) continue;
      hardest = *measurement;
      choice = &rival;
    }
    if (!is_above_noise(hardest, 1)) continue;
    // Less than this may be noise, and would only bias the projection.
    for (std::size_t i = 0; i < costs.size(); ++i) {
      if (costs[i] < hardest.*cost_ / 2) {
        easy_cases_.emplace_back(rivals[i], std::max(0.0, costs[i]) / hardest.*cost_);
      }
    }
    hardest_ = *choice;
    return {hardest};
  }
  return {};
}

std::optional<Measurement> GrowthMeter::run(const std::string& one_case, int copies,
                                            double most_seconds) {
  const int size = scaling_.size_of(one_case);
  subject_.on_step(text::say("measuring growth: size {}", "증가 속도 측정 중: 크기 {}", size));
  Cases cases(copies, one_case);
  sandbox::Limits limits = subject_.failure.limits;
  limits.cpu_seconds = std::clamp(seconds_left(), 0.5, most_seconds);
  const sandbox::Record record = subject_.program.run(subject_.file_of(cases), limits).record;
  if (record.cpu_seconds > busy_seconds_ && (record.succeeded() || busy_seconds_ < 0.3)) {
    busy_input_ = std::move(cases);
    busy_seconds_ = record.cpu_seconds;
  }
  if (!record.succeeded()) return std::nullopt;
  return Measurement{size, subject_.model.value_count(one_case),
                     (record.cpu_seconds - start_.seconds) / copies,
                     static_cast<double>(record.peak_memory_bytes) - start_.memory_bytes};
}

bool GrowthMeter::is_above_noise(const Measurement& measurement, int copies) const {
  if (cost_ == &Measurement::memory_bytes) return measurement.memory_bytes > 3 * sandbox::kMegabyte;
  return measurement.seconds * copies > std::clamp(1.5 * start_.seconds, 0.015, 0.1);
}

// A steep curve goes from too quick to too slow within a step or two, which show no shape.
void GrowthMeter::widen(std::vector<Measurement>& measurements, double dimensions, int copies) {
  if (measurements.empty()) return;
  const Measurement top = measurements.back();
  for (const double share : {2.0, kTellingSpan + 0.2, 2.0 * kTellingSpan}) {
    const auto size = static_cast<int>(top.size / std::pow(share, 1 / dimensions));
    if (is_telling(measurements) || size < scaling_.min_size) return;
    const std::optional<Measurement> lower =
        run(scaling_.cut_down(hardest_, size), copies, kLongestRunSeconds);
    if (!lower || !is_above_noise(*lower, copies)) return;
    const auto place = std::ranges::lower_bound(measurements, lower->size, {}, &Measurement::size);
    if (place != measurements.end() && place->size != lower->size) {
      measurements.insert(place, *lower);
    }
  }
}

// An exponential one is over too soon at half the size, and is measured in short steps round the
// top.
void GrowthMeter::fill_in(std::vector<Measurement>& measurements, int copies) {
  if (measurements.empty() || is_telling(measurements) || cost_ != &Measurement::seconds) return;
  const int step = std::max(1, measurements.back().size / 16);
  while (measurements.back().seconds * copies < kLongEnoughSeconds / 4 && seconds_left() > 0) {
    const int size = measurements.back().size + step;
    const std::optional<Measurement> higher =
        run(scaling_.cut_down(hardest_, size), copies, 2 * kLongEnoughSeconds);
    if (!higher || higher->size != size || higher->seconds < 1.2 * measurements.back().seconds) {
      break;
    }
    measurements.push_back(*higher);
  }
  for (int size = measurements.back().size - step;
       measurements.size() < kFittedMeasurements && size >= scaling_.min_size && seconds_left() > 0;
       size -= step) {
    const auto place = std::ranges::lower_bound(measurements, size, {}, &Measurement::size);
    if (place->size == size) continue;
    const std::optional<Measurement> lower =
        run(scaling_.cut_down(hardest_, size), copies, kLongestRunSeconds);
    if (!lower || lower->size != size || !is_above_noise(*lower, copies)) return;
    measurements.insert(place, *lower);
  }
}

// Each step aims at 2.5 times the cost of the last, and one that overshoots is halved.
std::vector<Measurement> GrowthMeter::climb(std::vector<Measurement> measurements, int copies) {
  const std::vector<int> sizes = ladder(scaling_.min_size, scaling_.size_of(hardest_));
  const double dimensions =
      std::log(subject_.model.value_count(hardest_) + 1) / std::log(sizes.back() + 1);
  const Measurement known = measurements.empty() ? Measurement{} : measurements.back();
  top_seconds_ = std::max(0.0, known.seconds);
  auto reached = std::lower_bound(sizes.begin(), sizes.end() - 1, known.size);
  auto ceiling = sizes.end();
  while (ceiling - reached > 1 && seconds_left() > 0) {
    // Once runs take time, too long a step costs more than one step too many.
    const PowerLaw supposed{1, measurements.empty() ? 1.0 : 2.0};
    const double exponent = fit(last_few(measurements), cost_).value_or(supposed).exponent;
    const double wanted = *reached * std::pow(2.5, 1 / (dimensions * std::max(exponent, 1.0)));
    auto next = std::lower_bound(reached + 1, ceiling - 1, wanted);
    if (ceiling != sizes.end()) next = reached + (ceiling - reached) / 2;
    const double patience =
        std::min(kLongestRunSeconds, 0.7 + 2 * start_.seconds + 15 * top_seconds_ * copies);
    const std::optional<Measurement> measurement =
        run(scaling_.cut_down(hardest_, *next), copies, patience);
    (measurement ? reached : ceiling) = next;
    has_stalled_ |= !measurement;
    if (!measurement) continue;
    top_seconds_ = std::max(0.0, measurement->seconds);
    if (is_above_noise(*measurement, copies)) measurements.push_back(*measurement);
    if (measurement->seconds * copies > kLongEnoughSeconds) break;
  }
  widen(measurements, dimensions, copies);
  if (has_stalled_ || top_seconds_ > kLongEnoughSeconds / 2) fill_in(measurements, copies);
  return measurements;
}

double GrowthMeter::project(const PowerLaw& law) const {
  double total = 0;
  for (const std::string& one_case : test_) {
    double cost = law.at(static_cast<double>(subject_.model.value_count(one_case)));
    for (const auto& [easy_case, share] : easy_cases_) cost *= easy_case == one_case ? share : 1;
    total = cost_ == &Measurement::seconds ? total + cost : std::max(total, cost);
  }
  return start_.*cost_ + total;
}

std::optional<Growth> GrowthMeter::measure() {
  const std::string smallest = scaling_.cut_down(hardest_, scaling_.min_size);
  // The first run also pays for reading the program from the disk.
  std::optional<Measurement> start = run(smallest, 1, kLongEnoughSeconds);
  if (start) start = run(smallest, 1, kLongestRunSeconds);
  if (!start) return std::nullopt;
  start_ = *start;
  std::vector<Measurement> measurements = climb(choose_hardest_case(), 1);
  // Where one case is over too soon to be timed, many are.
  const double copies =
      std::min<double>(scaling_.most_cases, kLongEnoughSeconds / std::max(top_seconds_, 1e-6));
  if (cost_ == &Measurement::seconds && measurements.size() < kFittedMeasurements && copies >= 3 &&
      !has_stalled_) {
    measurements = climb({}, static_cast<int>(copies));
  }
  const std::optional<PowerLaw> law = fit(last_few(measurements), cost_);
  if (!law) return std::nullopt;
  // Through the largest measurement, which is the surest and the nearest.
  const Measurement& top = measurements.back();
  const PowerLaw anchored{top.*cost_ / std::pow(top.values, law->exponent), law->exponent};
  Growth growth{measurements, law->exponent, project(anchored)};
  if (cost_ == &Measurement::seconds) {
    growth.doubling_step = doubling_step_of(last_few(measurements));
  }

  const double room =
      static_cast<double>(subject_.failure.limits.memory_bytes) - start_.memory_bytes;
  if (cost_ == &Measurement::memory_bytes && law->exponent > 0.2 && room > 0) {
    const Measurement& low = last_few(measurements).front();
    const double dimensions =
        std::log(static_cast<double>(top.values) / static_cast<double>(low.values)) /
        std::log(static_cast<double>(top.size) / low.size);
    const double size =
        top.size * std::pow(room / top.memory_bytes, 1 / (law->exponent * dimensions));
    if (size < 1.5 * scaling_.size_of(hardest_)) growth.size_at_limit = std::lround(size);
  }
  return growth;
}

bool GrowthMeter::is_near_full_size(const Growth& growth) const {
  return 2 * growth.measurements.back().values >= subject_.model.value_count(hardest_);
}

std::optional<double> GrowthMeter::memory_kept_per_case() {
  constexpr int kCopies = 3;
  if (test_.size() < 2) return std::nullopt;
  const std::optional<Measurement> one = run(hardest_, 1, kLongestRunSeconds);
  const std::optional<Measurement> many =
      one ? run(hardest_, kCopies, kLongestRunSeconds) : std::nullopt;
  if (!one || !many) return std::nullopt;
  return (many->memory_bytes - one->memory_bytes) / (kCopies - 1);
}

}  // namespace upsolve::diagnose
