#include "app/remembering.hpp"

#include <algorithm>
#include <future>
#include <numeric>

#include "app/history.hpp"
#include "app/own_parts.hpp"
#include "app/recognition.hpp"
#include "app/replay.hpp"
#include "app/sources.hpp"
#include "app/views/page_report.hpp"
#include "catalogue/collections/search.hpp"
#include "catalogue/imports/bundle.hpp"
#include "sandbox/folders.hpp"
#include "text/characters.hpp"

namespace upsolve::app {
namespace {

using judge::Verdict;
using text::say;

bool is_test_name(const std::string& name, const problem::Problem& problem) {
  return std::ranges::any_of(problem.groups, [&](const problem::Group& group) {
    return std::ranges::count(group.tests, name, &problem::Test::name) > 0;
  });
}

problem::Test test_of(const history::KeptTest& kept, const problem::Problem& problem) {
  problem::Test test{.name = kept.name(),
                     .write_input = [input = kept.input](const text::Sink& sink) { sink(input); },
                     .input_bytes = kept.input.size(),
                     .checker = problem.checker,
                     .is_shrunk = kept.was_found()};
  while (is_test_name(test.name, problem)) test.name += '\'';
  // Only the user's own answer is above the reference's of today, and is not audited.
  const bool is_users = !kept.was_found() && kept.answered_by.empty();
  if (kept.answer && (is_users || !problem.reference)) {
    test.answer = [answer = *kept.answer] { return answer; };
    test.answer_bytes = kept.answer->size();
  }
  return test;
}

// A folder named 1753 that holds only a source is not what the name 1753 opened.
std::string from_anywhere(const problem::Problem& problem) {
  if (!problem.location) return problem.id;
  const std::string& argument = problem.argument;
  const bool is_place = sandbox::is_file(argument) ||
                        (sandbox::is_folder(argument) ? catalogue::is_problem(argument)
                                                      : catalogue::unpacked(argument).has_value());
  return is_place ? sandbox::real_path(argument).string() : argument;
}

// Only a reference that is a program can be wrong.
std::vector<problem::Source> solved_programs(const problem::Problem& problem,
                                             const std::string& judged,
                                             const language::Cache& cache) {
  std::vector<problem::Source> programs;
  if (problem.reference_sources().empty() || !sandbox::is_file(judged)) return programs;
  for (const history::Solution& one :
       earlier_solutions(problem, language::read_text(judged).text)) {
    try {
      const judge::Submission saved = submission_of_text(one.text, one.language, cache);
      programs.push_back({.file = saved.source, .language = saved.language});
    } catch (const UsageError&) {  // NOLINT(bugprone-empty-catch): its language has been removed.
    }
  }
  return programs;
}

// What tells whether it has been made before. Empty if nothing does.
std::string mistake_in(const JudgeResult& result) {
  const diagnose::Diagnosis& diagnosis = result.diagnosis;
  const Verdict verdict = result.report.verdict;
  if (!diagnosis.mistake.empty()) return diagnosis.mistake;
  if (diagnosis.example && !diagnosis.example->crash.empty()) return diagnosis.example->crash;
  if (verdict == Verdict::time_limit) return "too-slow";
  if (verdict == Verdict::memory_limit) return "too-much-memory";
  return verdict == Verdict::runtime_error ? "crash" : "";
}

Message report_to_keep(const JudgeResult& result) {
  constexpr std::size_t kLargestKeptReport = 1 << 20;
  const std::optional<diagnose::Example>& example = result.diagnosis.example;
  if (example && example->input.size() + example->expected.size() + example->got.size() >
                     kLargestKeptReport / 4) {
    return {};
  }
  const Message report{json_text(page_report(result, Language::english)),
                       json_text(page_report(result, Language::korean))};
  return report.english.size() <= kLargestKeptReport ? report : Message{};
}

Message cause_in(const JudgeResult& result) {
  const diagnose::Diagnosis& diagnosis = result.diagnosis;
  if (!diagnosis.names_cause && !diagnosis.growth) return result.report.message;
  const std::vector<Message>& sentences = diagnosis.explanation;
  return std::accumulate(sentences.begin() + 1, sentences.end(), sentences.front(), text::and_then);
}

}  // namespace

RememberedJudging::RememberedJudging(problem::Problem problem, bool has_history)
    : problem_(std::move(problem)),
      has_history_(has_history && !history::Database::file().empty()) {
  const bool has_one_input = std::ranges::any_of(problem_.groups, &problem::Group::is_users_input);
  std::vector<problem::Test>& own = problem_.own_tests.tests;
  if (!own.empty()) store_fault_ = std::exchange(own, {}).front().fault;
  is_unread_ = store_fault_.has_value();
  if (!has_one_input && !problem_.is_interactive()) add_own_tests();
  const bool is_plain = problem_.location && (problem_.location->layout == "plain" ||
                                              problem_.location->layout == "archive");
  if (!is_plain || !problem_.groups.empty() || !kept_.empty() || problem_.has_users_program()) {
    return;
  }
  if (store_fault_) throw UsageError(*store_fault_);
  throw UsageError(
      say("{} has no tests; add one with `{}`",
          "{}에는 테스트가 없습니다. `{}` 명령으로 추가하세요", text::escaped(problem_.argument),
          upsolve_command(text::format("test add {} INPUT ANSWER", path_word(problem_.argument)))));
}

// After one failure it is left alone, so that a locked file is waited for only once.
template <class Work>
void RememberedJudging::with_store(const Work& work) {
  try {
    if (!store_fault_) work();
  } catch (const InputError& error) {
    store_fault_ = error.message();
  }
}

const history::Database& RememberedJudging::database() {
  if (!database_) database_ = history::Database::for_writing();
  return *database_;
}

void RememberedJudging::add_own_tests() {
  const problem::Group* const last = problem_.groups.empty() ? nullptr : &problem_.groups.back();
  problem::Group& own = problem_.own_tests;
  own = {.name = "own",
         .title = {"Own tests", "내 테스트"},
         .seconds = last != nullptr ? last->seconds : problem_.limits.seconds,
         .python_seconds = last != nullptr ? last->python_seconds : problem_.limits.seconds,
         .is_sample = true,
         .is_own = true};
  with_store([&] {
    database_ = history::Database::if_present();
    if (database_) kept_ = history::kept_tests(*database_, problem_.id);
  });
  is_unread_ = store_fault_.has_value();
  if (!store_fault_) return recall_tests();
  own.tests = {unread_tests(problem_, say("{}: {}", "{}: {}", loss(), *store_fault_))};
}

void RememberedJudging::recall_tests() {
  if (!has_history_) std::erase_if(kept_, std::mem_fn(&history::KeptTest::was_found));
  std::optional<Provenance> provenance;
  if (std::ranges::any_of(kept_, &history::KeptTest::was_found)) {
    drop_outdated(provenance.emplace(problem_));
  }
  for (const history::KeptTest& kept : kept_) {
    problem::Test& test = problem_.own_tests.tests.emplace_back(test_of(kept, problem_));
    test.is_doubtful = kept.was_found() && provenance && !provenance->vouches_for(kept);
  }
}

void RememberedJudging::drop_outdated(const Provenance& provenance) {
  std::vector<history::KeptTest> stale;
  std::erase_if(kept_, [&](const history::KeptTest& kept) {
    const auto change = kept.was_found() ? provenance.change_under(kept) : std::nullopt;
    if (!change) return false;
    problem_.warnings.push_back(say("{} is dropped: {} has changed since it was found",
                                    "{} 반례는 찾은 뒤에 바뀐 것({})이 있어서 지웁니다",
                                    kept.name(), *change));
    stale.push_back(kept);
    return true;
  });
  if (!stale.empty()) with_store([&] { history::discard(database(), stale); });
}

JudgeResult RememberedJudging::run(const JudgeRequest& request, const sandbox::Host& host,
                                   JudgeListener listener) {
  const language::Cache cache;
  if (has_history_ && !store_fault_) {
    const std::vector<problem::Source> own =
        solved_programs(problem_, request.submission.source, cache);
    problem_.solved_programs.insert(problem_.solved_programs.begin(), own.begin(), own.end());
  }
  std::future<void> recording;
  listener.on_verdict = [&, tell = std::move(listener.on_verdict)](JudgeResult result) {
    // A search that was stopped has not shown that the problem is solved.
    const bool is_cut_short =
        result.report.verdict == Verdict::accepted && host.cancel().stop_requested();
    recording = std::async(std::launch::async, [this, result, is_cut_short] {
      if (has_history_ && !is_cut_short) with_store([&] { record(result); });
    });
    // An AC is told only at the end, so the disk can be waited for while the sandboxes close.
    if (result.report.verdict != Verdict::accepted) {
      recording.get();
      std::ranges::move(warnings_on(result), std::back_inserter(result.report.warnings));
    }
    if (tell) tell(result);
  };
  const auto with_origin = [&](JudgeResult result) {
    std::optional<diagnose::Example>& example = result.diagnosis.example;
    const history::KeptTest* const failed = failed_again(result);
    if (failed != nullptr && example && example->legal_by == problem::LegalBy::test) {
      example->legal_by = problem::legal_by_named(failed->legal_by);
    }
    return result;
  };
  listener.on_finding = [&, tell = std::move(listener.on_finding)](const JudgeResult& result) {
    if (tell) tell(with_origin(result));
  };
  JudgeResult result = with_origin(judge_program(problem_, request, host, listener));
  if (recording.valid()) recording.get();
  result.attempt = attempt_;
  if (attempt_) with_store([&] { drop_doubted(result.report); });
  if (attempt_) with_store([&] { record_findings(*attempt_, result); });
  if (attempt_) {
    with_store([&] { history::record_report(database(), *attempt_, report_to_keep(result)); });
  }
  std::ranges::move(warnings_on(result), std::back_inserter(result.report.warnings));
  return result;
}

void RememberedJudging::record(const JudgeResult& result) {
  const judge::Report& report = result.report;
  const bool solves = report.verdict == Verdict::accepted && !report.leaves_out_sets &&
                      !report.is_partial() && !report.lacks_points();
  attempt_ = history::record(database(),
                             {.problem = known_as(problem_),
                              .argument = from_anywhere(problem_),
                              .file = sandbox::real_path(result.source.path),
                              .language = result.language,
                              .verdict = std::string(code_of(report.verdict)),
                              .solves = solves,
                              .score = report.score,
                              .max_score = report.max_score,
                              .mistake = mistake_in(result),
                              .cause = cause_in(result)},
                             result.source.text);
}

// Otherwise a right program would never again be judged whole.
void RememberedJudging::drop_doubted(judge::Report& report) {
  if (report.groups.empty()) return;
  const judge::GroupResult& own = report.groups.front();
  std::vector<history::KeptTest> doubted;
  for (std::size_t at = 0; at < kept_.size(); ++at) {
    const std::string& name = problem_.own_tests.tests[at].name;
    const auto is_doubted = [&](const auto& one) { return one.name == name && one.is_doubted; };
    const auto is_refused = [&](const auto& one) { return one.name == name && !one.got; };
    if (kept_[at].was_found() && (std::ranges::any_of(own.tests, is_doubted) ||
                                  std::ranges::any_of(own.unjudged, is_refused))) {
      doubted.push_back(kept_[at]);
    }
  }
  if (!doubted.empty()) history::discard(database(), doubted);
  for (const history::KeptTest& test : doubted) {
    report.warnings.push_back(say("{} is dropped, since it is no sure counterexample",
                                  "{} 반례는 확실하지 않아서 지웁니다", test.name()));
  }
}

void RememberedJudging::record_findings(std::int64_t attempt, JudgeResult& result) {
  if (result.diagnosis.is_empty()) return;
  history::record_cause(database(), attempt, mistake_in(result), cause_in(result));
  const std::optional<diagnose::Example>& example = result.diagnosis.example;
  const bool is_programs = result.report.verdict != Verdict::judge_error;
  if (!example || example->is_whole_test || !is_programs || problem_.is_interactive()) return;
  const std::string whole = result.report.failure ? result.report.failure->name : "";
  // Its piece would outlast an own test that is found to be wrong, with nothing to answer it anew.
  const bool is_own = std::ranges::count(problem_.own_tests.tests, whole, &problem::Test::name) > 0;
  if (is_own && !problem_.reference) return;
  history::KeptTest test{.problem = known_as(problem_),
                         .input = example->input,
                         .legal_by = std::string(name_of(example->legal_by)),
                         .answered_by = problem_.users_reference(),
                         .ground = Provenance(problem_).text_for(whole)};
  if (!example->expected.empty()) test.answer = example->expected;
  result.kept_as = history::keep(database(), test).name();
}

const history::KeptTest* RememberedJudging::failed_again(const JudgeResult& result) const {
  for (std::size_t at = 0; at < kept_.size() && result.report.failure; ++at) {
    const bool has_failed = problem_.own_tests.tests[at].name == result.report.failure->name;
    if (has_failed && kept_[at].was_found()) return &kept_[at];
  }
  return nullptr;
}

Message RememberedJudging::loss() const {
  if (attempt_) {
    return say("this attempt's cause and counterexample are not kept",
               "이번 시도의 원인과 반례를 보관하지 못했습니다");
  }
  if (!is_unread_) return say("this attempt is not recorded", "이번 시도를 기록하지 못했습니다");
  const Message unread =
      say("your own tests and settings are left out", "내 테스트와 설정을 읽지 못했습니다");
  return has_history_ ? say("{}, and this attempt is not recorded",
                            "{}. 이번 시도도 기록하지 못했습니다", unread)
                      : unread;
}

std::vector<Message> RememberedJudging::warnings_on(const JudgeResult& result) const {
  std::vector<Message> warnings;
  const auto is_told = [](const judge::GroupResult& one) {
    return one.is_own && !one.unjudged.empty();
  };
  if (store_fault_ && !(is_unread_ && std::ranges::any_of(result.report.groups, is_told))) {
    warnings.push_back(say("{}: {}", "{}: {}", loss(), *store_fault_));
  }
  const history::KeptTest* const failed = failed_again(result);
  if (failed == nullptr) return warnings;
  const bool is_guessed = failed->was_found() &&
                          problem::legal_by_named(failed->legal_by) == problem::LegalBy::inferred;
  if (!is_guessed && (failed->answered_by.empty() || problem_.reference)) return warnings;
  warnings.push_back(say("{} is from an earlier judging, and {}; if it is wrong: {}",
                         "{} 테스트는 전에 찾은 반례이며 {}. 잘못된 테스트라면: {}", failed->name(),
                         is_guessed ? say("its format was inferred", "추정한 형식으로 만들었습니다")
                                    : say("{} gave its answer", "정답은 {}의 출력입니다",
                                          text::escaped(failed->answered_by)),
                         upsolve_command(text::format(
                             "test remove {} {}", path_word(problem_.argument), failed->number))));
  return warnings;
}

}  // namespace upsolve::app
