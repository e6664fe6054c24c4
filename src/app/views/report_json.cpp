#include <algorithm>
#include <array>
#include <cmath>

#include "app/views/report_parts.hpp"
#include "text/strings.hpp"

namespace upsolve::app {
namespace {

void add_scores(double score, double most, Json& fields) {
  if (most > 0) fields["score"] = score_json(score);
  if (most > 0 && std::isfinite(most)) fields["max_score"] = score_json(most);
}

void add_details(const judge::FailedTest& failure, Json& test) {
  if (!failure.input.empty()) test["input"] = failure.input;
  if (!failure.expected.empty()) test["expected"] = failure.expected;
  if (!failure.expected.empty() || !failure.got.empty()) test["got"] = failure.got;
  if (!failure.errors.empty()) test["stderr"] = failure.errors;
  if (!failure.dialogue.empty()) test["dialogue"] = failure.dialogue;
}

Json fields_of(const judge::GroupResult& result) {
  Json fields{{"name", result.name}};
  if (const std::optional<judge::Verdict> verdict = result.verdict()) {
    fields["verdict"] = code_of(*verdict);
  }
  add_scores(result.score, result.points, fields);
  if (!result.unjudged.empty()) fields["judged"] = false;
  fields.update({{"time_limit_seconds", result.limits.cpu_seconds},
                 {"memory_limit_bytes", result.limits.memory_bytes}});
  return fields;
}

Json fields_of(const diagnose::Growth& growth, judge::Verdict verdict) {
  Json fields{{"exponent", rounded(growth.exponent, 100)}};
  if (verdict == judge::Verdict::memory_limit) {
    fields["projected_memory_bytes"] = std::round(growth.projected);
  } else {
    fields["projected_seconds"] = rounded(growth.projected, 100);
  }
  if (growth.doubling_step) fields["doubling_step"] = rounded(*growth.doubling_step, 100);
  if (growth.value_name) fields["value"] = growth.value_name->english;
  if (growth.size_at_limit) fields["size_at_limit"] = *growth.size_at_limit;
  for (const diagnose::Measurement& point : growth.measurements) {
    fields["measurements"].push_back(
        {{"size", point.size},
         {"values", point.values},
         {"cpu_seconds", rounded(std::max(0.0, point.seconds), 1e6)},
         {"memory_bytes", std::llround(std::max(0.0, point.memory_bytes))}});
  }
  return fields;
}

}  // namespace

void add_origin(const diagnose::Fault& fault, Json& object) {
  constexpr std::array kParties{"program", "reference", "generator", "checker", "validator"};
  object["culprit"] = kParties[static_cast<std::size_t>(fault.party)];
  if (!fault.seed) return;
  object["generator"] = {{"seed", *fault.seed}};
  object["generator"].update(fault.size > 0 ? Json{{"size", fault.size}}
                                            : Json{{"file", fault.generator}});
}

Json to_json(const judge::TestResult& test, Language language) {
  Json fields{{"name", test.name}, {"verdict", code_of(test.verdict)}};
  fields.update(usage_json(test.record));
  if (test.verdict != judge::Verdict::accepted) fields["message"] = test.message.in(language);
  if (!test.counts) fields["counts"] = false;
  if (test.is_doubted) fields["doubted"] = true;
  return fields;
}

Json to_json(const JudgeResult& result, Language language) {
  const judge::Report& report = result.report;
  Json object{{"verdict", code_of(report.verdict)}};
  add_scores(report.score, report.max_score, object);
  if (report.is_partial()) object["partial"] = true;
  object.update({{"problem", result.problem_name}, {"language", result.language}});
  if (report.verdict != judge::Verdict::accepted) object["message"] = report.message.in(language);
  if (!report.compiler_output.empty()) object["compiler_output"] = report.compiler_output;
  object["tests"] = Json::array();
  for (const judge::GroupResult& group : report.groups) {
    for (const judge::TestResult& test : group.tests) {
      Json& fields = object["tests"].emplace_back(to_json(test, language));
      if (report.failure && report.failure->name == test.name) {
        add_details(*report.failure, fields);
      }
    }
  }
  for (const judge::GroupResult& group : report.groups) {
    for (const judge::Unjudged& test : group.unjudged) {
      Json& fields = object["not_judged"].emplace_back(
          Json{{"name", test.name}, {"message", test.reason.in(language)}});
      if (test.got) fields["got"] = *test.got;
    }
    if (group.is_test_set) object["test_sets"].push_back(fields_of(group));
  }
  if (result.search && result.search->fault) {
    add_origin(*result.search->fault, object);
  } else if (result.search) {
    object["coverage"] = coverage_json(*result.search, language);
  }
  add_doubts(report.doubts, language, object);
  if (result.inferred) object["inferred"] = to_json(*result.inferred, language);
  if (result.attempt) object["attempt"] = *result.attempt;
  if (!result.kept_as.empty()) object["kept_as"] = result.kept_as;
  object["warnings"] = to_json(report.warnings, language);
  if (!result.diagnosis.is_empty()) {
    object["diagnosis"] =
        to_json(result.diagnosis, report.verdict, result.source.path, result.replay, language);
  }
  return object;
}

Json to_json(const diagnose::Diagnosis& diagnosis, judge::Verdict verdict, const std::string& file,
             const std::string& replay, Language language) {
  constexpr std::size_t kLongestOutput = 1 << 20;
  Json fields = Json::object();
  std::vector<std::string> sentences;
  const auto add = [&](const std::vector<Message>& more) {
    for (const Message& sentence : more) sentences.push_back(sentence.in(language));
  };
  if (const std::optional<diagnose::Example>& example = diagnosis.example) {
    fields["input"] = example->input;
    if (!example->expected.empty()) fields["expected"] = example->expected;
    fields.update({{"got", text::shortened(example->got, kLongestOutput)},
                   {"message", example->fault.in(language)},
                   {"settled", example->is_settled},
                   {"legal_by", name_of(example->legal_by)}});
    if (!replay.empty()) fields["replay"] = replay;
  }
  if (!diagnosis.mistake.empty()) fields["mistake"] = diagnosis.mistake;
  add(symptoms_of(diagnosis));
  add(diagnosis.explanation);
  if (diagnosis.advice) add({*diagnosis.advice});
  add(suspicions_of(diagnosis));
  add(diagnosis.steps_to_take());
  add_experiments(diagnosis, file, language, fields);
  if (!sentences.empty()) fields["explanation"] = text::joined(sentences, " ");
  if (diagnosis.is_nondeterministic) fields["nondeterministic"] = true;
  if (diagnosis.line) fields["location"] = {{"file", file}, {"line", *diagnosis.line}};
  if (diagnosis.growth) fields["growth"] = fields_of(*diagnosis.growth, verdict);
  for (const language::HotSpot& spot : diagnosis.hot_spots) {
    fields["hot_spots"].push_back({{"file", file},
                                   {"line", spot.line},
                                   {"function", spot.callee.empty() ? spot.function : spot.callee},
                                   {"share", rounded(spot.share, 1000)}});
  }
  return fields;
}

}  // namespace upsolve::app
