// Judging the user's code, and running it.
#include "app/own_parts.hpp"
#include "app/remembering.hpp"
#include "app/sources.hpp"
#include "app/views/exact_text.hpp"
#include "app/views/page_report.hpp"
#include "app/views/quickfix.hpp"
#include "app/views/views.hpp"
#include "judge/fitness.hpp"
#include "judge/trial.hpp"
#include "text/plain_text.hpp"
#include "web/calls/calls.hpp"

namespace upsolve::web {
namespace {

constexpr std::size_t kLargestSentOutput = 16 << 20;

judge::Submission submission_in(Call& call, const language::Cache& cache) {
  judge::Submission submission;
  if (call.has("file")) {
    const app::PickedSource picked = app::picked_source(call.text("file"));
    submission.source = picked.file;
    if (call.text("language") != picked.language) submission.language = call.text("language");
  } else {
    submission = app::submission_of_text(call.text("code"), call.text("language"), cache);
  }
  call.shorten(submission.source);
  return submission;
}

// Null if it cannot be told.
Json comparison_with(const std::string& answer, const std::string& input, const std::string& output,
                     const problem::Problem& problem, const sandbox::Host& host,
                     Language language) {
  if (problem.is_interactive()) return nullptr;
  judge::prepare_checkers(problem, host);
  const judge::Ruling ruling =
      judge::ruling_of(*problem.checker, host, {sandbox::MemoryFile(input), answer}, output);
  if (ruling.verdict == judge::Verdict::judge_error) return nullptr;
  return {{"is_right", ruling.verdict == judge::Verdict::accepted},
          {"words", app::without_options(ruling.message.in(language))}};
}

struct Printed {
  std::string start;
  std::size_t bytes = 0;

  void operator()(std::string_view piece) {
    start += piece.substr(0, kLargestSentOutput - start.size());
    bytes += piece.size();
  }
  [[nodiscard]] Json fields() const { return {{"start", start}, {"bytes", bytes}}; }
};

}  // namespace

Json judge_source(Call& call) {
  const language::Cache cache;
  app::JudgeRequest request{.submission = submission_in(call, cache), .why = {why::kUsualSeconds}};
  if (call.has("seconds")) {
    constexpr double kLongestLook = 600;
    request.diagnosis_seconds = request.why.seconds =
        std::clamp<double>(call.at("seconds"), 1, kLongestLook);
  }
  app::RememberedJudging judging(
      app::problem_to_judge({.problem = call.text("problem"), .submission = request.submission}),
      true);
  const std::unique_ptr<const sandbox::Host> host = sandbox::native_host(call.cancel);
  const auto on_test = [&](const judge::TestResult& test) {
    call.tell({{"test", app::to_json(test, call.language)}});
  };
  const auto on_verdict = [&](const app::JudgeResult& result) {
    // A search that is stopped has found nothing, which is not AC.
    if (result.report.verdict == judge::Verdict::accepted) return host->throw_if_cancelled();
    call.tell({{"verdict", code_of(result.report.verdict)}});
  };
  app::JudgeListener listener{.on_test = on_test, .on_verdict = on_verdict};
  listener.on_step = call.step_teller();
  listener.on_finding = [&](const app::JudgeResult& result) {
    call.tell({{"so_far", app::page_report(result, call.language)}});
  };
  Json fields = app::page_report(judging.run(request, *host, listener), call.language);
  fields["is_cut_short"] = call.cancel.stop_requested();
  return fields;
}

Json run_source(Call& call) {
  const language::Cache cache;
  std::string input = text::typed_text(call.text("input"));
  if (!input.empty() && !input.ends_with('\n')) input += '\n';
  Printed output;
  Printed errors;
  Json fields{{"report", ""}, {"marks", Json::array()}, {"is_stopped", false}};
  const auto problem = call.has("problem") ? std::optional(call.text("problem")) : std::nullopt;
  try {
    app::RunRequest request{app::with_own_limits(submission_in(call, cache), problem), false,
                            call.has("trace")};
    std::optional<problem::Problem> opened;
    if (problem && (call.has("answer") || call.has("is_called"))) {
      opened = app::problem_to_judge({.problem = *problem, .submission = request.submission});
      request.submission.options.call = judge::as_on_site({}, opened->limits).call;
    }
    const std::unique_ptr<const sandbox::Host> host = sandbox::native_host(call.cancel);
    app::RunResult result =
        app::run_program(request, {sandbox::MemoryFile(input), std::ref(output), std::ref(errors)},
                         *host, call.step_teller());
    if (opened && call.has("answer") && result.verdict == judge::Verdict::accepted) {
      fields["comparison"] = comparison_with(text::typed_text(call.text("answer")), input,
                                             output.start, *opened, *host, call.language);
    }
    if (result.steps) fields["steps"] = app::to_json(result, call.language)["steps"];
    result.steps.reset();
    doc::Blocks blocks = app::blocks_of(result);
    for (const Message& warning : result.warnings) {
      blocks.emplace_back(doc::Paragraph{warning, doc::Role::blank});
    }
    fields.update({{"report", call.html_of(blocks)},
                   {"marks", app::page_marks(app::remarks_of(result, call.language))}});
  } catch (const sandbox::Cancelled&) {
    fields["is_stopped"] = true;
  }
  fields["output"] = output.fields();
  fields["errors"] = errors.fields();
  return fields;
}

}  // namespace upsolve::web
