#include "app/views/stress_report.hpp"

#include <array>
#include <cmath>
#include <nlohmann/json.hpp>

#include "app/views/diagnosis_doc.hpp"
#include "app/views/report_json.hpp"
#include "cli/terminal.hpp"
#include "render/terminal.hpp"
#include "text/strings.hpp"

namespace upsolve::cli {
namespace {

using stress::Party;
using text::say;

constexpr int kIndent = 2;
constexpr std::size_t kMostCompilerLines = 40;
constexpr std::size_t kMostErrorLines = 12;

std::string side_by_side_of(const diagnose::Example& example, Language language) {
  const std::string input = verbatim(example.input, kMostErrorLines);
  const std::string got = verbatim(example.got, kMostErrorLines);
  return '\n' + screen().side_by_side({{say("input", "입력").in(language), input},
                                       {say("got", "내 출력").in(language), got}},
                                      kIndent);
}

std::string fault_text(const stress::Report& report, const stress::Fault& fault,
                       const std::string& replay, Language language) {
  std::string lines;
  if (!fault.compiler_output.empty()) lines += verbatim(fault.compiler_output, kMostCompilerLines);
  const std::optional<diagnose::Example>& example = fault.diagnosis.example;
  if (fault.party != Party::program || !example) {
    lines += '\n' + screen().indented(report.message.in(language), kIndent);
  } else {
    lines += say("Input {} fails, after {:.1f} s.\n", "{}번째 입력에서 실패했습니다({:.1f}초).\n",
                 report.comparisons, report.seconds)
                 .in(language);
  }
  if (fault.party == Party::generator && !fault.errors.empty()) {
    const std::string errors = verbatim(fault.errors, kMostErrorLines);
    return lines + '\n' +
           screen().side_by_side({{say("standard error", "표준 오류").in(language), errors}},
                                 kIndent);
  }
  if (fault.source == nullptr) return example ? lines + side_by_side_of(*example, language) : lines;
  doc::Blocks blocks = findings_of(fault.diagnosis, *fault.source);
  doc::append(blocks, replay_of(replay));
  lines += render::Terminal{screen(), language}.text_of(blocks);
  if (!fault.seed || !example) return lines;
  return lines + '\n' +
         screen().indented(say("The generator prints this input for the seed {} and the size {}.",
                               "생성기에 시드 {}, 크기 {}을(를) 주면 이 입력이 나옵니다.",
                               *fault.seed, fault.size)
                               .in(language),
                           kIndent);
}

void add_fault(const stress::Report& report, const stress::Fault& fault, const std::string& replay,
               Language language, Json& object) {
  constexpr std::array kParties{"program", "reference", "generator", "checker"};
  object["message"] = report.message.in(language);
  object["culprit"] = kParties[static_cast<std::size_t>(fault.party)];
  if (!fault.compiler_output.empty()) object["compiler_output"] = fault.compiler_output;
  if (fault.seed) object["generator"] = {{"seed", *fault.seed}, {"size", fault.size}};
  if (fault.record) {
    Json test = to_json({text::format("input/{}", report.comparisons), report.verdict,
                         *fault.record, report.message},
                        language);
    if (!fault.errors.empty()) test["stderr"] = fault.errors;
    object["tests"].push_back(test);
  }
  if (fault.diagnosis.is_empty()) return;
  object["diagnosis"] =
      to_json(fault.diagnosis, report.verdict, fault.source != nullptr ? fault.source->path : "",
              replay, language);
}

}  // namespace

std::string stress_text(const stress::Report& report, const std::string& replay,
                        Language language) {
  Message verdict = say("{}: {}", "{}: {}", code_of(report.verdict), name_of(report.verdict));
  if (report.fault) {
    return fault_text(report, *report.fault, replay, language) + '\n' +
           styled(Style::strong, styled(Style::bad, verdict.in(language))) + '\n';
  }
  verdict =
      report.comparisons == 1
          ? say("AC: the two agree on this one input", "AC: 이 입력 하나에서는 두 출력이 같습니다")
          : say("AC: no difference on {} inputs of up to {} bytes, in {:.1f} s",
                "AC: 입력 {}개(최대 {}바이트, {:.1f}초)에서 반례를 찾지 못했습니다",
                report.comparisons, report.largest_input, report.seconds);
  return styled(Style::strong, styled(Style::good, verdict.in(language))) + '\n';
}

Json to_json(const stress::Report& report, const std::string& replay, Language language) {
  Json object{{"verdict", code_of(report.verdict)},
              {"comparisons", report.comparisons},
              {"skipped", report.skipped},
              {"seconds", std::round(report.seconds * 1000) / 1000},
              {"tests", Json::array()},
              {"warnings", Json::array()}};
  for (const Message& warning : report.warnings) object["warnings"].push_back(warning.in(language));
  if (report.fault) add_fault(report, *report.fault, replay, language, object);
  return object;
}

}  // namespace upsolve::cli
