// Works out the time limit of a problem that states none from its right programs, as the Kattis
// format does. Each program is timed once, and its time is kept in the cache.
#include <algorithm>
#include <cmath>

#include "algo/hash.hpp"
#include "app/judge_steps.hpp"
#include "catalogue/problem_of.hpp"
#include "judge/judge.hpp"
#include "language/source_file.hpp"
#include "text/characters.hpp"
#include "text/strings.hpp"

namespace upsolve::app {
namespace {

using text::say;

constexpr language::CacheArea kTimings{"timings", 2000};
// For each test, while there is no limit.
constexpr double kPatienceSeconds = 60;

struct Timing {
  std::string program;
  // Of its slowest test. Nothing if it cannot be run here, or is not accepted.
  std::optional<double> seconds{};
  bool is_pending = false;
};

class Timer {
 public:
  Timer(const problem::Problem& problem, bool may_run, const sandbox::Host& host,
        const judge::OnStep& on_step)
      : problem_(problem), may_run_(may_run), host_(host), on_step_(on_step) {}

  [[nodiscard]] Timing time(const sandbox::Path& program, const std::string& tests_stamp) const {
    Timing timing{text::escaped(program.filename().string())};
    const judge::Submission submission{.source = program, .seconds = kPatienceSeconds};
    try {
      judge::Judging judging(problem_, submission, cache_, host_, [&](const Message& step) {
        if (!on_step_) return;
        on_step_(say("timing {}, once (--time-limit skips this): {}",
                     "{} 시간 측정 중 (한 번만, --time-limit이면 생략): {}", timing.program, step));
      });
      const auto measure = [&](const sandbox::Path& empty) {
        timing.is_pending = !may_run_;
        return may_run_ && record(judge::run_tests(judging, {}).report, empty / "seconds");
      };
      if (const auto folder = cache_.folder(kTimings, key_of(judging) + tests_stamp, measure)) {
        const std::string kept = sandbox::read_file(*folder / "seconds", 100).value_or("");
        timing.seconds = text::number_in(kept);
      }
    } catch (const UsageError&) {  // NOLINT(bugprone-empty-catch): its language is not installed.
    } catch (const InputError&) {  // NOLINT(bugprone-empty-catch): it is no single source.
    }
    return timing;
  }

 private:
  static std::string key_of(const judge::Judging& judging) {
    const language::LanguageEntry& language = judging.submitted().builder().language();
    return text::format("{} {} {} {} ", judging.problem().id,
                        algo::hash_of(judging.submitted().source().text),
                        text::joined(language.compile, " "), text::joined(language.run, " "));
  }

  // A judge's error says nothing of the program, so it is not kept.
  static bool record(const judge::Report& report, const sandbox::Path& file) {
    double slowest = 0;
    for (const judge::GroupResult& group : report.groups) {
      slowest = std::max(slowest, group.slowest_seconds());
    }
    if (report.verdict == judge::Verdict::accepted) {
      sandbox::write_file(file, text::format("{}", slowest));
    }
    return report.verdict != judge::Verdict::judge_error;
  }

  const problem::Problem& problem_;
  bool may_run_;
  const sandbox::Host& host_;
  const judge::OnStep& on_step_;
  language::Cache cache_;
};

Message with_those_left_out(const Message& notice, const std::vector<Timing>& timings) {
  std::vector<std::string> names;
  for (const Timing& timing : timings) {
    if (!timing.seconds) names.push_back(timing.program);
  }
  if (names.empty()) return notice;
  return say("{}. These cannot be run or are not accepted here, and were left out: {}",
             "{}. 여기서 실행할 수 없거나 정답이 아니어서 뺀 풀이: {}", notice,
             text::joined(names, ", "));
}

// Returns the words for it.
Message set_limit(const Timing& slowest, const problem::TimeRule& rule, problem::Problem& problem) {
  if (!slowest.seconds) {
    return say(
        "the package gives no time limit, and no accepted submission could be timed, so it is {:g} "
        "s; --time-limit sets another",
        "패키지에 시간 제한이 없고 정답 풀이의 시간도 잴 수 없어 {:g}초로 합니다. --time-limit으로 "
        "바꿀 수 있습니다",
        problem.limits.seconds);
  }
  const double steps = std::ceil(*slowest.seconds * rule.multiplier / rule.resolution);
  const double limit = std::max(1.0, steps) * rule.resolution;
  catalogue::set_time_limit(problem, limit);
  return say(
      "the package gives no time limit, so it is {0:g} s: {1:g} times the {2:.2f} s that {3}, the "
      "slowest in submissions/accepted, takes here, rounded up; --time-limit sets another",
      "패키지에 시간 제한이 없어 {0:g}초로 합니다. submissions/accepted에서 가장 느린 {3}의 실행 "
      "시간 {2:.2f}초에 {1:g}배를 하고 올림한 값입니다. --time-limit으로 바꿀 수 있습니다",
      limit, rule.multiplier, *slowest.seconds, slowest.program);
}

}  // namespace

problem::Problem with_time_limit(problem::Problem problem, const JudgeRequest& request,
                                 const sandbox::Host& host, const judge::OnStep& on_step) {
  if (!problem.time_rule) return problem;
  const problem::TimeRule rule = *problem.time_rule;
  if (request.submission.seconds) {
    catalogue::drop_time_rule(problem);
    return problem;
  }
  // So that a misspelt name is reported before the wait.
  language::read_text(request.submission.source);
  const bool runs_all = !request.samples_only &&
                        std::ranges::none_of(problem.groups, &problem::Group::is_users_input);
  const Timer timer(problem, runs_all, host, on_step);
  std::vector<Timing> timings;
  timings.reserve(rule.programs.size());
  for (const sandbox::Path& program : rule.programs) {
    timings.push_back(timer.time(program, rule.tests_stamp));
  }
  if (timings.empty() || std::ranges::any_of(timings, &Timing::is_pending)) return problem;
  const Timing& slowest = *std::ranges::max_element(timings, {}, &Timing::seconds);
  catalogue::drop_time_rule(problem);
  problem.warnings.push_back(with_those_left_out(set_limit(slowest, rule, problem), timings));
  return problem;
}

}  // namespace upsolve::app
