#include "app/views/page_report.hpp"

#include <algorithm>

#include "app/views/exact_text.hpp"
#include "app/views/views.hpp"
#include "input/inference/statement/pattern.hpp"
#include "render/html.hpp"

namespace upsolve::app {
namespace {

using inference::Match;
using inference::Pattern;

void add_advice(std::string_view clause, Json& advice) {
  static const Pattern kAdvice(
      R"(--language (\w+)|--(?:diagnose|explain)-for ([\d.]+)|test remove \S+ (\d+)|--(against|checker|format|statement|time-limit))",
      "--language pypy");
  for (const Match& found : kAdvice.all_in(clause)) {
    Json one{{"setup", true}};
    if (!found[1].empty()) one = {{"language", found[1]}};
    if (!found[2].empty()) one = {{"seconds", text::leading_number(found.groups[2]).value_or(1)}};
    if (!found[3].empty()) one = {{"remove", found[3]}};
    if (std::count(advice.begin(), advice.end(), one) == 0) advice.push_back(one);
  }
}

Json example_fields(const diagnose::Example& example) {
  return {{"input", example.input},
          {"expected", example.expected},
          {"got", example.got.substr(0, kLargestCopied)},
          {"case", example.failing_case},
          {"has_answered", example.has_answered}};
}

}  // namespace

std::string without_options(std::string_view words, Json* advice) {
  static const Pattern kClause(
      R"((?:^|(?<=[.?]) |([;:] |, and (?=add)))(?:(?![.;] |: (?!\S*upsolve )).)*?)"
      R"((?:(?<![\w"-])(?:--(?:against|checker|diagnose-for|explain-for|fix|format|language|memory-limit|size|statement|time-limit)|-I)\b|`?\S*upsolve (?:problem|test|stress) |`test remove`))"
      R"(.*?(?:\.(?= |$)|$))",
      "PyPy is often faster: try --language pypy.");
  return kClause.rewritten(words, [&](const Match& clause) {
    if (advice != nullptr) add_advice(clause.groups[0], *advice);
    return clause.groups[1].empty() ? "" : ".";
  });
}

doc::Blocks without_options(doc::Blocks blocks, Json* advice) {
  const auto reword = [&](Message& words) {
    words = {without_options(words.english, advice), without_options(words.korean)};
  };
  doc::Blocks kept;
  for (doc::Block& block : blocks) {
    if (const auto* const command = std::get_if<doc::Command>(&block)) {
      static_cast<void>(without_options(command->line, advice));
      // With the words that led up to it.
      if (!kept.empty()) kept.pop_back();
      continue;
    }
    if (auto* const line = std::get_if<doc::Line>(&block)) {
      for (doc::Line::Span& span : line->spans) reword(span.text);
    }
    auto* const paragraph = std::get_if<doc::Paragraph>(&block);
    if (paragraph != nullptr) reword(paragraph->text);
    if (paragraph == nullptr || !paragraph->text.english.empty()) kept.push_back(std::move(block));
  }
  return kept;
}

Json page_marks(const Remarks& remarks) {
  Json marks = Json::array();
  for (const Remark& one : remarks) {
    if (!one.line || one.severity == "note") continue;
    marks.push_back(
        {{"line", *one.line}, {"severity", one.severity}, {"words", without_options(one.words)}});
  }
  return marks;
}

Json page_report(JudgeResult result, Language language) {
  const judge::Report& report = result.report;
  diagnose::Diagnosis& diagnosis = result.diagnosis;
  // The page shows the change in its own way.
  if (diagnosis.fix) diagnosis.fix->diff.clear();
  Json advice = Json::array();
  const auto html_of = [&](doc::Blocks blocks) {
    return render::fragment_of(without_options(std::move(blocks), &advice), language);
  };
  Json fields{{"verdict", code_of(report.verdict)},
              {"is_partial", report.is_partial() || report.lacks_points()},
              {"is_in_doubt", report.is_in_doubt()},
              {"outcome", html_of(outcome_of(result))},
              {"particulars", html_of(particulars_of(result))},
              {"marks", page_marks(remarks_of(result, language))},
              {"kept_as", result.kept_as},
              {"replay", result.replay}};
  fields["advice"] = advice;
  if (diagnosis.fix) fields["fix"] = diagnosis.fix->source;
  const std::optional<diagnose::Example>& example = diagnosis.example;
  if (example && std::max(example->input.size(), example->expected.size()) <= kLargestCopied) {
    fields["example"] = example_fields(*example);
  }
  if (report.is_in_doubt() && report.doubts.front().input.size() <= kLargestCopied) {
    const judge::Doubt& doubt = report.doubts.front();
    fields["example"] = example_fields({doubt.input, doubt.expected, doubt.got, doubt.fault});
  }
  return fields;
}

}  // namespace upsolve::app
