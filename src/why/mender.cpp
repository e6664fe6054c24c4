#include "why/mender.hpp"

#include <cmath>
#include <set>

#include "why/mistakes.hpp"
#include "why/trials.hpp"
#include "why/verification.hpp"

namespace upsolve::why {
namespace {

using text::say;
using Result = Verification::Result;

constexpr std::size_t kMostSuspects = 3;
// Of each kind, in the panel that every edit meets, and in the one for those that do well there.
constexpr std::size_t kSmallPanel = 16;
constexpr std::size_t kLargePanel = 120;
constexpr std::size_t kMostOtherStarts = 3;
constexpr double kLeastShareOfASuspect = 0.75;
// Of the time: by when a second edit is looked for if a first one helps, and when the looking ends.
constexpr double kFirstEditShare = 0.45;
constexpr double kLastEditShare = 0.75;

// The first, the smallest few, and others from all over.
std::vector<const Sample*> some_of(std::vector<const Sample*> samples, std::size_t most) {
  if (samples.size() <= most) return samples;
  std::vector<const Sample*> some;
  some.reserve(most);
  for (std::size_t at = 0; at < most; ++at) {
    some.push_back(
        samples[at < most / 4 ? at
                              : most / 4 + (at - most / 4) * (samples.size() - most / 4) /
                                               (most - most / 4)]);
  }
  return some;
}

Panel some_of(const Panel& all, std::size_t most) {
  return {some_of(all.failing, most), some_of(all.passing, most)};
}

Panel panel_of(const Samples& samples) {
  Panel panel;
  for (const Sample& sample : samples) {
    (sample.has_passed ? panel.passing : panel.failing).push_back(&sample);
  }
  const auto size = [](const Sample* one) {
    return std::pair(one->input.size(), std::string_view(one->input));
  };
  std::ranges::sort(panel.failing.begin() + 1, panel.failing.end(), {}, size);
  std::ranges::sort(panel.passing, {}, size);
  return panel;
}

// A program that prints 0 gets every input right whose answer is 0.
bool is_more_than_chance(const Candidate& candidate, const Panel& panel) {
  constexpr std::size_t kFewestKept = 10;
  constexpr std::size_t kFewestAnswers = 5;
  std::set<std::string_view> answers;
  for (const Sample* const sample : panel.failing) {
    if (std::ranges::count(candidate.unmended, sample) == 0) answers.insert(sample->answer);
  }
  return candidate.kept >= kFewestKept || answers.size() >= kFewestAnswers;
}

Message evidence_for(const Candidate& candidate) {
  Message mended = say("a small change here makes {} of {} failing inputs pass",
                       "이 줄을 조금 고치면 틀리던 입력 {1}개 중 {0}개가 맞게 됩니다",
                       candidate.mended, candidate.mended + candidate.unmended.size());
  if (candidate.kept == 0) return mended;
  return say("{}, and none of {} passing ones fail", "{}. 맞던 입력 {}개는 그대로 맞습니다", mended,
             candidate.kept);
}

class Mender {
 public:
  Mender(Survey& survey, code::Hints hints, double seconds, diagnose::Diagnosis& diagnosis)
      : survey_(survey),
        judging_(survey.judging()),
        hints_(std::move(hints)),
        seconds_(seconds),
        diagnosis_(diagnosis),
        all_(panel_of(survey.samples())),
        first_(judging_, judging_.program().source(), hints_) {}

  void run() {
    look(first_, kFirstEditShare);
    // The example may need two edits, where some other input needs only one of them.
    const std::vector<const Sample*> others = some_of(all_.failing, kSmallPanel);
    for (std::size_t turn = 1; turn <= kMostOtherStarts && turn < others.size() && first_.is_done();
         ++turn) {
      if (is_over_ || std::ranges::any_of(helpful_, &Helpful::is_counted) ||
          seconds_until(kFirstEditShare) <= 0) {
        break;
      }
      first_.start_again();
      look(first_, kFirstEditShare, others[others.size() - turn]);
    }
    if (helpful_.empty()) look(first_, kLastEditShare);
    if (diagnosis_.fix) return;
    list_suspects();
    const auto gain = [](const Helpful& one) {
      return std::pair(
          0.1 * static_cast<double>(one.candidate.broken.size()) - one.candidate.share(),
          one.candidate.rank);
    };
    std::ranges::sort(helpful_, {}, gain);
    for (const Helpful& one : helpful_) {
      if (!is_over_ && seconds_until(kLastEditShare) > 0) look_for_second(one.candidate);
    }
    look(first_, kLastEditShare);
  }

 private:
  [[nodiscard]] double seconds_until(double share) const {
    return share * seconds_ - clock_.seconds();
  }

  // An edit has to mend the `first` sample to be tried on others. Without one it is the first that
  // fails.
  void look(Trials& trials, double until_share, const Sample* first = nullptr) {
    while (!is_over_ && !trials.is_done() && seconds_until(until_share) > 0) {
      Panel panel = some_of(all_, kSmallPanel);
      const auto place = std::ranges::find(panel.failing, first);
      if (place != panel.failing.end()) std::iter_swap(panel.failing.begin(), place);
      for (Candidate& candidate : trials.screen(panel, seconds_until(until_share))) {
        const bool is_counted = candidate.is_promising() && !is_over_;
        if (is_counted && !follow_up(trials, candidate) && candidate.broken.empty()) continue;
        const auto is_known = [&](const Helpful& one) {
          return one.candidate.edit == candidate.edit;
        };
        const bool helps = candidate.mended > 1 || panel.failing.size() < kSmallPanel;
        if (helps && !earlier_edit_ && std::ranges::none_of(helpful_, is_known)) {
          helpful_.push_back({std::move(candidate), is_counted});
        }
      }
    }
  }

  // False if it turns out to do harm.
  bool follow_up(const Trials& trials, Candidate& candidate) {
    if (!trials.count(candidate, some_of(all_, kLargePanel))) return false;
    drop_doubtful(candidate);
    if (!candidate.unmended.empty()) return true;
    judging_.on_step()(say("checking an edit", "수정한 프로그램을 검증하는 중"));
    const std::string edited = candidate.edit->applied_to(trials.source().text);
    Verification verification = verify(judging_, edited, seconds_until(1));
    if (verification.result == Result::passed) {
      accept(*candidate.edit, trials.source().text, edited, verification.inputs);
    }
    if (verification.result != Result::failed) {
      is_over_ = true;
      if (verification.result != Result::passed) tell_of(verification.result);
      return true;
    }
    const Sample* const sample = verification.failing_input.empty()
                                     ? nullptr
                                     : survey_.add(std::move(verification.failing_input));
    if (sample == nullptr) return false;
    // The program may have a second fault, which the survey did not come upon.
    hints_.has_large_numbers |= has_large_number(*sample);
    std::vector<const Sample*>& alike = sample->has_passed ? all_.passing : all_.failing;
    alike.insert(alike.begin() + (alike.empty() ? 0 : 1), sample);
    candidate.unmended.push_back(sample);
    return !sample->has_passed;
  }

  void drop_doubtful(Candidate& candidate) {
    while (!candidate.unmended.empty() && candidate.unmended.back() != all_.failing.front() &&
           seconds_until(1) > 0 && !survey_.does_failure_count(*candidate.unmended.back())) {
      std::erase(all_.failing, candidate.unmended.back());
      candidate.unmended.pop_back();
    }
  }

  void tell_of(Result result) {
    diagnosis_.next_steps.push_back(
        result == Result::too_slow
            ? say("With its answers mended, it would still be too slow, or take too much memory, "
                  "on large inputs.",
                  "답을 고치더라도 큰 입력에서는 시간이나 메모리가 모자랍니다.")
            : say("There was no time to check that change on large inputs; --explain-for {:g} "
                  "gives it longer.",
                  "그 수정을 큰 입력에서 검증할 시간이 모자랐습니다. --explain-for {:g} 옵션으로 "
                  "늘릴 수 있습니다.",
                  10 * std::ceil(0.4 * seconds_)));
  }

  void accept(const code::Edit& edit, std::string_view before, const std::string& edited,
              std::int64_t inputs) {
    std::vector<int> lines{edit.line_in(before)};
    if (diagnosis_.line != lines[0]) diagnosis_.forget_warnings();
    if (earlier_edit_) {
      const std::string& text = judging_.program().source().text;
      const int line = earlier_edit_->line_in(text);
      const auto added =
          static_cast<int>(std::ranges::count(before, '\n') - std::ranges::count(text, '\n'));
      if (lines[0] > line) lines[0] = std::max(line, lines[0] - added);
      if (lines[0] != line) lines.insert(lines.begin(), line);
      name_mistake(earlier_edit_->mistake, diagnosis_);
    }
    name_mistake(edit.mistake, diagnosis_);
    diagnosis_.fix = {lines.front(), edited, inputs};
    diagnosis_.suspects.clear();
    diagnosis_.next_steps.clear();
    for (const int line : lines) {
      diagnosis_.suspects.push_back(
          {line, lines.size() == 1
                     ? say("a small change here makes it pass", "이 줄을 조금 고치면 통과합니다")
                     : say("small changes here and on another line make it pass",
                           "이 줄과 다른 한 줄을 조금 고치면 통과합니다")});
    }
  }

  void list_suspects() {
    constexpr std::size_t kMostCounted = 6;
    constexpr std::size_t kFewestMended = 3;
    const auto merit = [](const Helpful& one) {
      return std::pair(-one.candidate.share(), one.candidate.rank);
    };
    std::ranges::sort(helpful_, {}, merit);
    const Panel panel = some_of(all_, kLargePanel);
    std::multimap<double, diagnose::Suspect, std::greater<>> ranked;
    std::set<int> lines;
    for (std::size_t counted = 0; Helpful & one : helpful_) {
      Candidate& candidate = one.candidate;
      const int line = candidate.edit->line_in(first_.source().text);
      if (lines.contains(line) || !candidate.broken.empty() ||
          candidate.share() < kLeastShareOfASuspect ||
          std::ranges::count(candidate.unmended, all_.failing.front()) > 0) {
        continue;
      }
      if (!one.is_counted &&
          (++counted > kMostCounted || seconds_until(1) < 0 || !first_.count(candidate, panel))) {
        continue;
      }
      const bool has_evidence = candidate.share() >= kLeastShareOfASuspect &&
                                is_more_than_chance(candidate, panel) &&
                                (candidate.mended >= kFewestMended || candidate.unmended.empty());
      if (!has_evidence) continue;
      lines.insert(line);
      ranked.emplace(candidate.share(), diagnose::Suspect{line, evidence_for(candidate)});
    }
    for (const auto& [share, suspect] : ranked) {
      if (diagnosis_.suspects.size() < kMostSuspects && share >= ranked.begin()->first - 0.1) {
        diagnosis_.suspects.push_back(suspect);
      }
    }
  }

  void look_for_second(const Candidate& first) {
    Panel rest{first.unmended, {}};
    rest.failing.insert(rest.failing.end(), first.broken.begin(), first.broken.end());
    if (rest.failing.empty()) return;
    for (const auto& samples : {all_.passing, all_.failing}) {
      std::ranges::copy_if(samples, std::back_inserter(rest.passing), [&](const Sample* one) {
        return std::ranges::count(rest.failing, one) == 0;
      });
    }
    std::swap(all_, rest);
    earlier_edit_ = *first.edit;
    const language::SourceFile& source = first_.source();
    Trials second(judging_, source.with_text(first.edit->applied_to(source.text)), hints_);
    look(second, kLastEditShare);
    earlier_edit_.reset();
    std::swap(all_, rest);
  }

  struct Helpful {
    Candidate candidate;
    // On the large panel.
    bool is_counted;
  };

  Survey& survey_;
  const judge::Judging& judging_;
  code::Hints hints_;
  double seconds_;
  diagnose::Diagnosis& diagnosis_;
  sandbox::Stopwatch clock_;
  Panel all_;
  Trials first_;
  std::vector<Helpful> helpful_;
  // While a second edit is looked for.
  std::optional<code::Edit> earlier_edit_;
  // An edit has been found that is as good as any will be.
  bool is_over_ = false;
};

}  // namespace

void mend(Survey& survey, code::Hints hints, double seconds, diagnose::Diagnosis& diagnosis) {
  Mender(survey, std::move(hints), seconds, diagnosis).run();
}

}  // namespace upsolve::why
