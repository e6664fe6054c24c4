#include "diagnose/slowness.hpp"

#include <algorithm>
#include <cmath>

#include "diagnose/growth.hpp"
#include "language/profile.hpp"

namespace upsolve::diagnose {
namespace {

using text::say;

constexpr double kProfileSeconds = 2.5;
constexpr std::size_t kMostHotSpots = 5;
constexpr double kSmallestShare = 0.04;
// A logarithm and the caches add this much to an exponent.
constexpr double kExponentSlack = 0.35;

Message describe(double exponent, const text::Phrase& values) {
  if (exponent < 0.6) {
    return say("hardly grows with the number of {}", "{} 수에 따라 거의 늘지 않습니다", values);
  }
  if (exponent <= 1 + kExponentSlack) {
    return say("is near linear in the number of {} (exponent {:.1f})",
               "{} 수에 거의 선형으로 비례합니다(지수 {:.1f})", values, exponent);
  }
  return say("grows as the number of {} to the power {:.1f}",
             "{} 수의 {:.1f}제곱에 비례해 늘어납니다", values, exponent);
}

// To two digits, which is more than a projection deserves.
std::string roughly(double value) {
  if (value >= 1e7) return text::format("{:.0e}", value);
  const double step = std::pow(10, std::floor(std::log10(std::max(value, 0.01))) - 1);
  return text::format("{:.7g}", std::round(value / step) * step);
}

// A time that grows more slowly than the input is a runtime still warming up.
bool shows_shape(const Growth& growth) {
  return growth.doubling_step ||
         (is_telling(growth.measurements) && growth.exponent > (growth.value_name ? 0.4 : 0.7));
}

// Follows "The time".
Message describe(const Growth& growth, const problem::Scaling& scaling) {
  const Message size = growth.value_name.value_or(say("the size", "크기"));
  if (growth.doubling_step && *growth.doubling_step < 1) {
    return say("grows exponentially: about {1:.2g} times, each time {0} rises by 1",
               "지수적으로 늘어납니다. {0} 값이 1 커질 때마다 약 {1:.2g}배가 됩니다", size,
               std::min(99.0, std::exp2(1 / *growth.doubling_step)));
  }
  if (growth.doubling_step) {
    return say("grows exponentially: it doubles each time {} rises by about {:.2g}",
               "지수적으로 늘어납니다. {} 값이 약 {:.2g} 커질 때마다 두 배가 됩니다", size,
               *growth.doubling_step);
  }
  if (!growth.value_name) return describe(growth.exponent, scaling.values);
  return say("grows as {} to the power {:.1f}", "{} 값의 {:.1f}제곱에 비례해 늘어납니다", size,
             growth.exponent);
}

// On a busy machine any one of them may be far off.
bool is_steep_without_any_one(std::span<const Measurement> all, double exponent) {
  for (std::size_t left_out = 0; left_out < all.size(); ++left_out) {
    std::vector<Measurement> others(all.begin(), all.end());
    others.erase(others.begin() + static_cast<std::ptrdiff_t>(left_out));
    if (fit(others, &Measurement::seconds).value_or(PowerLaw{}).exponent <= exponent) return false;
  }
  return true;
}

Message describe_projection(double seconds, double limit) {
  if (seconds < limit) {
    return say(
        "The figures add up to about {} s for this test, which is under the limit of {:g} "
        "s, so a faster or quieter machine may pass it.",
        "측정값으로 어림하면 이 테스트는 약 {}초로 제한 {:g}초보다 짧습니다. 더 빠르거나 "
        "한가한 컴퓨터에서는 통과할 수도 있습니다.",
        roughly(seconds), limit);
  }
  if (seconds < 1.3 * limit) {
    return say(
        "This test needs about {} s, which is close to the limit of {:g} s, so a faster "
        "machine may pass it.",
        "이 테스트에는 약 {}초가 필요합니다. 제한 {:g}초에 가까워서 더 빠른 컴퓨터에서는 "
        "통과할 수도 있습니다.",
        roughly(seconds), limit);
  }
  return say("This test needs about {} s, {} times the limit.",
             "이 테스트에는 약 {}초, 제한의 {}배가 필요합니다.", roughly(seconds),
             roughly(seconds / limit));
}

// Nothing without a reference that ends.
std::optional<double> seconds_of_reference(const Subject& subject) {
  judge::Helper* const helper =
      subject.reference != nullptr ? subject.reference->helper() : nullptr;
  if (helper == nullptr || helper->may_be_slow()) return std::nullopt;
  const sandbox::Record record = helper->answer(subject.failure.input).outcome.record;
  return record.succeeded() ? std::optional(record.cpu_seconds) : std::nullopt;
}

constexpr text::Phrase kGrowsTooFast{
    "The method grows too fast: tuning it is unlikely to be enough.",
    "풀이의 시간 복잡도가 너무 큽니다. 상수 최적화만으로는 어렵습니다."};

// Nothing where the measurements could mean either.
std::optional<Message> judge_method(const Growth& growth, const problem::Scaling& scaling,
                                    const std::optional<Advice>& advice) {
  const std::span<const Measurement> all = growth.measurements;
  if (!shows_shape(growth) || growth.value_name) return std::nullopt;
  // No method is quicker than its reading, and what more a problem allows may not be known.
  const double ceiling = scaling.usual_exponent.value_or(1) + kExponentSlack;
  if (growth.exponent > ceiling) {
    if (!scaling.usual_exponent) return std::nullopt;
    if (!is_steep_without_any_one(last_few(growth.measurements), ceiling - 0.15)) {
      return std::nullopt;
    }
    return kGrowsTooFast.message();
  }
  // A curve that is still steepening has not shown its worst.
  if (fit(all.last(2), &Measurement::seconds).value_or(PowerLaw{}).exponent > ceiling + 0.15) {
    return std::nullopt;
  }
  if (advice && advice->blames_reading) {
    return say("On this test the method scales well enough; reading the input is what is slow.",
               "이 테스트에서 증가 속도는 문제없습니다. 느린 것은 입력을 읽는 부분입니다.");
  }
  return say("On this test the method scales well enough; each step is too slow.",
             "이 테스트에서 증가 속도는 문제없습니다. 한 단계 한 단계가 느립니다.");
}

}  // namespace

std::optional<Advice> add_profile(const Subject& subject, const PendingBuild& sampled,
                                  const Cases& cases, double seconds, Diagnosis& diagnosis) {
  const std::optional<sandbox::Path>& build = sampled.get();
  if (!build || cases.empty()) return std::nullopt;
  subject.on_step(say("profiling", "프로파일링 중"));
  language::Program program(subject.program.builder(), *build, subject.program.host());
  sandbox::Limits limits = subject.failure.limits;
  limits.cpu_seconds = seconds;
  std::vector<language::HotSpot>& spots = diagnosis.hot_spots =
      language::profile(program, subject.file_of(cases), limits);
  std::optional<Advice> advice = advice_for(spots, subject.program.source(), bytes_of(cases));
  std::erase_if(spots, [](const language::HotSpot& spot) { return spot.share < kSmallestShare; });
  if (spots.size() > kMostHotSpots) spots.erase(spots.begin() + kMostHotSpots, spots.end());
  return advice;
}

GrowthIs explain_time(const Subject& subject, const PendingBuild& sampled, double budget_seconds,
                      const std::optional<Message>& value_name, Diagnosis& diagnosis) {
  const problem::Scaling& scaling = *subject.model.scaling;
  const double limit = subject.failure.limits.cpu_seconds;
  const Cases test = subject.failing_cases();
  GrowthMeter meter(subject, test, std::max(budget_seconds - kProfileSeconds, budget_seconds / 2));
  std::optional<Growth> growth = meter.measure();
  if (growth) growth->value_name = value_name;
  // Otherwise the projection would rest on a slope that nothing shows.
  if (!growth || (!shows_shape(*growth) && (value_name || !meter.is_near_full_size(*growth)))) {
    diagnosis.has_run_out = meter.has_run_out();
    return GrowthIs::unknown;
  }
  if (growth->projected < limit / 3) return GrowthIs::not_the_cause;
  diagnosis.growth = growth;
  if (shows_shape(*growth)) {
    diagnosis.explanation.push_back(
        say("The time {}.", "실행 시간은 {}.", describe(*growth, scaling)));
  }
  // A power would only understate it.
  if (!growth->doubling_step) {
    diagnosis.explanation.push_back(describe_projection(growth->projected, limit));
  }
  const std::optional<double> references = seconds_of_reference(subject);
  if (references) {
    diagnosis.explanation.push_back(say("The reference takes {:.2f} s on this test.",
                                        "기준 풀이는 이 테스트에 {:.2f}초가 걸립니다.",
                                        *references));
  }
  const std::optional<Advice> advice =
      add_profile(subject, sampled, meter.busy_input(), kProfileSeconds, diagnosis);
  if (advice) diagnosis.advice = advice->words;
  if (advice && advice->blames_reading && subject.problem.mistakes.empty()) {
    diagnosis.mistake = "slow-reading";
  }
  // One slow call in a loop, such as pop(0), can be what makes it grow.
  const bool is_hopeless = shows_shape(*growth) && references && *references < limit && !advice &&
                           growth->projected > kMostGainFromTuning * limit;
  if (is_hopeless || growth->doubling_step) {
    diagnosis.explanation.push_back(kGrowsTooFast.message());
  } else if (const std::optional<Message> method = judge_method(*growth, scaling, advice)) {
    diagnosis.explanation.push_back(*method);
  }
  return GrowthIs::the_cause;
}

void add_time_remarks(const Subject& subject, double budget_seconds, Message& words) {
  const PendingBuild sampled = subject.start(language::build_sampled, std::launch::async);
  const Cases cases = subject.failing_cases();
  const std::optional<Growth> growth =
      subject.model.scaling ? GrowthMeter(subject, cases, budget_seconds / 2).measure()
                            : std::nullopt;
  if (growth && shows_shape(*growth)) {
    words = say("{}. The time {}", "{}. 실행 시간은 {}", words,
                describe(*growth, *subject.model.scaling));
  }
  Diagnosis diagnosis;
  add_profile(subject, sampled, cases, budget_seconds / 3, diagnosis);
  for (const language::HotSpot& spot : diagnosis.hot_spots) {
    if (spot.share < 0.2) break;
    words = say("{}. Line {} takes {:.0f}% of the time", "{}. {}번째 줄이 시간의 {:.0f}%를 씁니다",
                words, spot.line, 100 * spot.share);
  }
}

bool explain_memory(const Subject& subject, double budget_seconds, Diagnosis& diagnosis) {
  const auto megabytes = [](double bytes) { return roughly(bytes / sandbox::kMegabyte); };
  const auto limit = static_cast<double>(subject.failure.limits.memory_bytes);
  const Cases test = subject.failing_cases();
  GrowthMeter meter(subject, test, budget_seconds);
  std::optional<Growth> growth = meter.measure();
  const auto describe_growth = [&](double exponent) {
    diagnosis.explanation.push_back(say("The memory {}.", "메모리 사용량은 {}.",
                                        describe(exponent, subject.model.scaling->values)));
  };
  if (growth && growth->size_at_limit) {
    describe_growth(growth->exponent);
    diagnosis.explanation.push_back(
        say("It passes the limit at a size of about {}, and this test needs about {} MB.",
            "크기가 약 {}일 때 제한을 넘으며, 이 테스트에는 약 {} MB가 필요합니다.",
            *growth->size_at_limit, megabytes(growth->projected)));
    diagnosis.growth = growth;
    return true;
  }
  const double kept = meter.memory_kept_per_case().value_or(0);
  const double total = meter.memory_at_start() + kept * static_cast<double>(test.size());
  if (total < limit / 2 || kept <= 0) {
    diagnosis.has_run_out = meter.has_run_out();
    return false;
  }
  if (growth) {
    describe_growth(growth->exponent);
    growth->projected = total;
    diagnosis.growth = growth;
  }
  diagnosis.add_cause(
      say("One case fits, but each keeps about {} MB that is never given back, so the limit is "
          "passed after about {} cases.",
          "케이스 하나는 괜찮지만 케이스마다 약 {} MB가 해제되지 않고 남아서, 약 {}개째에 제한을 "
          "넘습니다.",
          megabytes(kept), std::ceil((limit - meter.memory_at_start()) / kept)));
  return true;
}

}  // namespace upsolve::diagnose
