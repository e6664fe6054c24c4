#include "app/study_group.hpp"

#include <algorithm>

#include "app/remembering.hpp"
#include "language/languages.hpp"
#include "text/characters.hpp"

namespace upsolve::app {
namespace {

using text::say;

constexpr std::size_t kMostGroupSources = 200;
constexpr int kDeepestGroupFolder = 3;

bool has_language(const sandbox::Path& file, const language::Languages& languages) {
  const std::string extension = file.extension().string().erase(0, 1);
  return std::ranges::any_of(languages.all(), [&](const language::LanguageEntry& one) {
    return std::ranges::count(one.extensions, extension) > 0;
  });
}

// NOLINTNEXTLINE(misc-no-recursion): to kDeepestGroupFolder.
void add_sources(const sandbox::Path& folder, int depth, const language::Languages& languages,
                 std::vector<std::string>& sources) {
  sandbox::Paths entries = sandbox::entries_of(folder);
  std::ranges::sort(entries, sandbox::is_naturally_before);
  for (const sandbox::Path& entry : entries) {
    if (entry.filename().string().starts_with('.') || sources.size() > kMostGroupSources) continue;
    if (sandbox::is_file(entry) && has_language(entry, languages)) sources.push_back(entry);
    if (sandbox::is_folder(entry) && depth < kDeepestGroupFolder) {
      add_sources(entry, depth + 1, languages, sources);
    }
  }
}

class GroupJudging {
 public:
  GroupJudging(const problem::Problem& problem, JudgeRequest request, const sandbox::Host& host,
               const judge::OnStep& on_step)
      : problem_(RememberedJudging(problem, false).problem()),
        request_(std::move(request)),
        host_(host),
        on_step_(on_step) {}

  [[nodiscard]] std::size_t tests() const { return problem_.own_tests.tests.size(); }

  GroupEntry judge(const std::string& source, bool samples_only) {
    JudgeRequest request = request_;
    request.submission.source = source;
    request.samples_only |= samples_only;
    const auto on_step = [&](const Message& step) {
      on_step_(say("{}: {}", "{}: {}", text::escaped(source), step));
    };
    GroupEntry entry{source};
    try {
      entry.result = judge_program(problem_, request, host_, {on_step});
      host_.throw_if_cancelled();
      share(*entry.result, source);
    } catch (const InputError& error) {
      entry.error = error.message();
    } catch (const UsageError& error) {
      entry.error = error.message();
    }
    return entry;
  }

 private:
  // With no answer of its own, a failure on it is weighed as any other is.
  void share(const JudgeResult& result, const std::string& source) {
    const std::optional<diagnose::Example>& example = result.diagnosis.example;
    if (!example || example->is_whole_test || !problem_.reference ||
        result.report.verdict == judge::Verdict::judge_error ||
        std::ranges::count(shared_, example->input) > 0) {
      return;
    }
    const std::string& input = shared_.emplace_back(example->input);
    problem_.own_tests.tests.push_back(
        {.name = "found/" + source,
         .write_input = [input](const text::Sink& sink) { sink(input); },
         .input_bytes = input.size(),
         .checker = problem_.checker,
         .is_shrunk = true});
  }

  problem::Problem problem_;
  JudgeRequest request_;
  const sandbox::Host& host_;
  const judge::OnStep& on_step_;
  std::vector<std::string> shared_;
};

}  // namespace

std::vector<std::string> sources_among(const std::vector<std::string>& places) {
  const language::Languages languages;
  std::vector<std::string> sources;
  for (const std::string& place : places) {
    sandbox::is_folder(place) ? add_sources(place, 1, languages, sources)
                              : sources.push_back(place);
  }
  if (sources.empty()) {
    throw UsageError(say("{} has no source files in it", "{} 폴더에 소스 파일이 없습니다",
                         text::escaped(places.front())));
  }
  if (sources.size() <= kMostGroupSources) return sources;
  throw UsageError(say("at most {} programs can be judged at once",
                       "한 번에 채점할 수 있는 프로그램은 {}개까지입니다", kMostGroupSources));
}

GroupResults judge_group(const problem::Problem& problem, const std::vector<std::string>& sources,
                         JudgeRequest request, const sandbox::Host& host,
                         const judge::OnStep& on_step) {
  host.admit(say("the {} programs to be judged", "채점할 프로그램 {}개가", sources.size()));
  GroupJudging judging(problem, std::move(request), host, on_step);
  GroupResults results;
  std::vector<std::size_t> tests_then;
  for (const std::string& source : sources) {
    tests_then.push_back(judging.tests());
    results.entries.push_back(judging.judge(source, false));
  }
  for (std::size_t at = 0; at < sources.size(); ++at) {
    GroupEntry& entry = results.entries[at];
    if (!entry.result || entry.result->report.verdict != judge::Verdict::accepted ||
        tests_then[at] == judging.tests()) {
      continue;
    }
    GroupEntry again = judging.judge(entry.source, true);
    if (again.result && again.result->report.failure) entry = std::move(again);
  }
  return results;
}

}  // namespace upsolve::app
