// Judging the user's code, and running it.
#include "app/own_parts.hpp"
#include "app/remembering.hpp"
#include "app/sources.hpp"
#include "app/views/exact_text.hpp"
#include "app/views/quickfix.hpp"
#include "app/views/views.hpp"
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

Json marks_of(const app::Remarks& remarks) {
  Json marks = Json::array();
  for (const app::Remark& one : remarks) {
    if (!one.line || one.severity == "note") continue;
    marks.push_back({{"line", *one.line}, {"severity", one.severity}, {"words", one.words}});
  }
  return marks;
}

Json fields_of(const app::JudgeResult& result, const Call& call) {
  Json fields{{"verdict", code_of(result.report.verdict)},
              {"is_partial", result.report.is_partial() || result.report.lacks_points()},
              {"is_in_doubt", result.report.is_in_doubt()},
              {"outcome", call.html_of(app::outcome_of(result))},
              {"particulars", call.html_of(app::particulars_of(result))},
              {"marks", marks_of(app::remarks_of(result, call.language))},
              {"kept_as", result.kept_as}};
  const std::optional<diagnose::Example>& example = result.diagnosis.example;
  if (example && std::max(example->input.size(), example->expected.size()) <= app::kLargestCopied) {
    fields["example"] = {{"input", example->input},
                         {"expected", example->expected},
                         {"got", example->got.substr(0, app::kLargestCopied)},
                         {"case", example->failing_case},
                         {"has_answered", example->has_answered}};
  }
  return fields;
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
  const app::JudgeRequest request{.submission = submission_in(call, cache),
                                  .why = {why::kUsualSeconds, true}};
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
  return fields_of(judging.run(request, *host, listener), call);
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
    const app::RunResult result =
        app::run_program({app::with_own_limits(submission_in(call, cache), problem)},
                         {sandbox::MemoryFile(input), std::ref(output), std::ref(errors)},
                         *sandbox::native_host(call.cancel), call.step_teller());
    doc::Blocks blocks = app::blocks_of(result);
    for (const Message& warning : result.warnings) {
      blocks.emplace_back(doc::Paragraph{warning, doc::Role::blank});
    }
    fields.update({{"report", call.html_of(blocks)},
                   {"marks", marks_of(app::remarks_of(result, call.language))}});
  } catch (const sandbox::Cancelled&) {
    fields["is_stopped"] = true;
  }
  fields["output"] = output.fields();
  fields["errors"] = errors.fields();
  return fields;
}

}  // namespace upsolve::web
