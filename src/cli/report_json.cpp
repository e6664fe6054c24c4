#include "cli/report_json.hpp"

#include <cmath>
#include <nlohmann/json.hpp>

namespace upsolve::cli {
namespace {

double rounded(double value, double steps) { return std::round(value * steps) / steps; }

Json to_json(const judge::TestResult& test, Language language) {
  Json fields{{"name", test.name},
              {"verdict", code_of(test.verdict)},
              {"cpu_seconds", rounded(test.record.cpu_seconds, 1e6)},
              {"wall_seconds", rounded(test.record.wall_seconds, 1e6)},
              {"peak_memory_bytes", test.record.peak_memory_bytes}};
  if (test.verdict != judge::Verdict::accepted) fields["message"] = test.message.in(language);
  return fields;
}

Json to_json(const judge::GroupResult& result) {
  Json fields{{"name", result.group->name}};
  if (const std::optional<judge::Verdict> verdict = result.verdict())
    fields["verdict"] = code_of(*verdict);
  fields.update({{"score", result.score()},
                 {"max_score", result.group->points},
                 {"time_limit_seconds", result.limits.cpu_seconds},
                 {"memory_limit_bytes", result.limits.memory_bytes}});
  return fields;
}

}  // namespace

Json to_json(const problem::Task& task, const compile::Builder& builder,
             const judge::Report& report, Language language) {
  Json object{{"verdict", code_of(report.verdict)}};
  if (report.max_score() > 0)
    object.update({{"score", report.score()}, {"max_score", report.max_score()}});
  object.update({{"problem", task.id}, {"language", builder.language().id}});
  if (report.verdict != judge::Verdict::accepted) object["message"] = report.message.in(language);
  if (!report.compiler_output.empty()) object["compiler_output"] = report.compiler_output;
  object["tests"] = Json::array();
  for (const judge::GroupResult& result : report.groups) {
    for (const judge::TestResult& test : result.tests)
      object["tests"].push_back(to_json(test, language));
  }
  if (const std::optional<judge::Failure>& failure = report.failure) {
    Json& test = object["tests"].back();
    if (!failure->expected.empty())
      test.update({{"expected", failure->expected}, {"got", failure->got}});
    if (!failure->errors.empty()) test["stderr"] = failure->errors;
  }
  for (const judge::GroupResult& result : report.groups) {
    if (result.group->points > 0) object["test_sets"].push_back(to_json(result));
  }
  object["warnings"] = Json::array();
  for (const Message& warning : report.warnings) object["warnings"].push_back(warning.in(language));
  return object;
}

}  // namespace upsolve::cli
