#include "app/views/report_parts.hpp"
#include "app/views/wording.hpp"
#include "render/screen.hpp"
#include "text/characters.hpp"

namespace upsolve::app {
namespace {

using judge::Party;
using text::say;

doc::Texts::Column short_column(const text::Phrase& title, const std::string& lines) {
  constexpr std::size_t kMostLines = 12;
  return column(title, render::verbatim(lines, kMostLines));
}

bool is_partial(const diagnose::SearchReport& report) {
  return !report.checks_answers || !report.doubts.empty();
}

doc::Line first_line_of(const diagnose::SearchReport& report) {
  return {{{say("Input {} fails, after {:.1f} s.", "{}번째 입력에서 실패했습니다({:.1f}초).",
                report.inputs_run(), report.seconds)}}};
}

doc::Blocks fault_blocks(const StressResult& result, const diagnose::Fault& fault) {
  const diagnose::SearchReport& report = result.report;
  const std::optional<diagnose::Example>& example = fault.diagnosis.example;
  doc::Blocks blocks{doc::Verbatim{fault.compiler_output, kMostCompilerLines}};
  if (fault.party == Party::reference && fault.source && example) {
    // The example says how.
    blocks.emplace_back(
        doc::Paragraph{say("The reference {} failed, which is not your program's fault.",
                           "기준 풀이 {}의 오류이며, 검사한 프로그램의 잘못이 아닙니다.",
                           text::escaped(fault.source->path))});
  } else if (fault.party != Party::program || !example) {
    blocks.emplace_back(doc::Paragraph{report.message});
  } else {
    blocks = {first_line_of(report)};
  }
  if (fault.party == Party::generator && !fault.errors.empty()) {
    blocks.emplace_back(doc::Texts{{short_column(kErrorsTitle, fault.errors)}});
  } else if (fault.source) {
    doc::append(blocks, findings_of(fault.diagnosis, *fault.source));
    doc::append(blocks, replay_blocks(result.replay));
    doc::append(blocks, origin_blocks(fault));
  } else if (example) {
    blocks.emplace_back(doc::Texts{
        {short_column(kInputTitle, example->input), short_column(kGotTitle, example->got)}});
  }
  return blocks;
}

void add_fault(const StressResult& result, const diagnose::Fault& fault, Language language,
               Json& object) {
  const diagnose::SearchReport& report = result.report;
  object["message"] = report.message.in(language);
  add_origin(fault, object);
  if (!fault.compiler_output.empty()) object["compiler_output"] = fault.compiler_output;
  if (fault.record) {
    Json test = to_json(judge::TestResult{text::format("input/{}", report.inputs_run()),
                                          report.verdict, *fault.record, report.message},
                        language);
    if (!fault.errors.empty()) test["stderr"] = fault.errors;
    object["tests"].push_back(test);
  }
  if (fault.diagnosis.is_empty()) return;
  object["diagnosis"] = to_json(fault.diagnosis, report.verdict,
                                fault.source ? fault.source->path : "", result.replay, language);
}

}  // namespace

doc::Blocks opening_of(const StressResult& result) {
  doc::Blocks blocks{first_line_of(result.report)};
  if (result.report.fault) doc::append(blocks, first_findings_of(result.report.fault->diagnosis));
  return with_named_inputs(blocks, result.input_names);
}

doc::Blocks blocks_of(const StressResult& result) {
  const diagnose::SearchReport& report = result.report;
  if (report.fault) {
    doc::Blocks blocks = fault_blocks(result, *report.fault);
    if (result.inferred) doc::append(blocks, inferred_blocks(*result.inferred));
    doc::append(blocks,
                {doc::Line{}, doc::Line{{{spelled_out(report.verdict), doc::Role::fault, true}}}});
    return with_named_inputs(blocks, result.input_names);
  }
  Message verdict =
      report.compared.inputs == 1
          ? say("AC: the two agree on this one input", "AC: 이 입력 하나에서는 두 출력이 같습니다")
          : say("AC: no difference on {} inputs of up to {} bytes, in {:.1f} s",
                "AC: 입력 {}개(최대 {}바이트, {:.1f}초)에서 반례를 찾지 못했습니다",
                report.compared.inputs, report.compared.largest_bytes, report.seconds);
  if (!report.checks_answers) {
    verdict = say("A partial result: no crash or broken limit on {} of up to {} bytes",
                  "일부만 확인: {}(최대 {}바이트)에서 런타임 에러나 제한 초과가 없었습니다",
                  text::counted(report.compared.inputs, "input", "inputs", "입력"),
                  report.compared.largest_bytes);
  }
  if (!report.doubts.empty()) verdict = kInDoubt.message();
  doc::Blocks blocks = with_named_inputs(doubt_blocks(report.doubts, ""), result.input_names);
  doc::append(blocks, guess_blocks(result.guessed_limits));
  if (report.inputs_run() > 1 || !report.checks_answers) {
    doc::append(blocks, coverage_blocks(report));
  }
  if (result.inferred) {
    doc::append(blocks, inferred_blocks(*result.inferred));
    blocks.emplace_back(doc::Line{});
  }
  blocks.emplace_back(
      doc::Line{{{verdict, is_partial(report) ? doc::Role::focus : doc::Role::chosen, true}}});
  return blocks;
}

Json to_json(const StressResult& result, Language language) {
  const diagnose::SearchReport& report = result.report;
  Json object{{"verdict", code_of(report.verdict)},
              {"comparisons", report.compared.inputs},
              {"skipped", report.skipped},
              {"seconds", rounded(report.seconds, 1000)},
              {"tests", Json::array()},
              {"warnings", to_json(report.warnings, language)}};
  if (result.inferred) object["inferred"] = to_json(*result.inferred, language);
  if (report.fault) {
    add_fault(result, *report.fault, language, object);
  } else {
    object["coverage"] = coverage_json(report, language);
    if (is_partial(report)) object["partial"] = true;
    add_doubts(report.doubts, language, object);
  }
  return object;
}

}  // namespace upsolve::app
