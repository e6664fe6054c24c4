// What `validate`, `check` and `explain` say of one input.
#include "app/views/views.hpp"

namespace upsolve::app {
namespace {

using text::say;

doc::Blocks one_line(const Message& message) { return {doc::Line{{{message}}}}; }

}  // namespace

doc::Blocks blocks_of(const ValidatedInput& input) {
  const Validation& validation = input.validation;
  if (validation.violation) {
    return one_line(say("invalid: {}", "제한 위반: {}", validation.violation->message()));
  }
  if (validation.test_sets.empty()) {
    return one_line(say("valid: {0} case{1}, the largest of size {2}",
                        "제한을 지킵니다: 케이스 {0}개, 최대 크기 {2}", validation.cases,
                        validation.cases == 1 ? "" : "s", validation.largest_size));
  }
  std::string sets;
  for (const int number : validation.test_sets) {
    sets += text::format("{}{}", sets.empty() ? "" : ", ", number);
  }
  return one_line(say("valid: {0} case{1}, the largest of size {2}; fits test set{3} {4}",
                      "제한을 지킵니다: 케이스 {0}개, 최대 크기 {2}. 들어맞는 테스트 세트: {4}",
                      validation.cases, validation.cases == 1 ? "" : "s", validation.largest_size,
                      validation.test_sets.size() == 1 ? "" : "s", sets));
}

Json to_json(const ValidatedInput& input, Language language) {
  const Validation& validation = input.validation;
  Json fields{{"problem", input.problem_name},
              {"valid", validation.valid()},
              {"test_sets", validation.test_sets}};
  if (validation.violation) {
    fields["violation"] = to_json(*validation.violation, language);
  } else {
    fields.update({{"cases", validation.cases}, {"largest_size", validation.largest_size}});
  }
  return fields;
}

doc::Blocks blocks_of(const OutputVerdict& verdict) {
  if (verdict.failure) return one_line(say("JE: {}", "JE 채점 오류: {}", *verdict.failure));
  const std::optional<Finding>& rejection = verdict.result.rejection;
  return one_line(rejection ? say("WA: {}", "WA 틀렸습니다: {}", rejection->message())
                            : say("AC: the output is right", "AC 맞았습니다"));
}

Json to_json(const OutputVerdict& verdict, Language language) {
  const CheckResult& result = verdict.result;
  Json fields{{"problem", verdict.problem_name}, {"verdict", result.accepted() ? "AC" : "WA"}};
  if (verdict.failure) {
    fields.update({{"verdict", "JE"}, {"message", verdict.failure->in(language)}});
  }
  if (result.rejection) fields.update(to_json(*result.rejection, language));
  for (const Finding& warning : result.warnings) {
    fields["warnings"].push_back(warning.message().in(language));
  }
  return fields;
}

Json to_json(const std::string& problem_name, const Explanation& explanation,
             const DrawOptions& options) {
  return {{"problem", problem_name},
          {"case", explanation.case_number()},
          {"case_count", explanation.case_count()},
          {"answer", explanation.answer()},
          {"summary", explanation.summary().in(options.language)},
          {"steps", to_json(explanation.steps(options), options.language)}};
}

}  // namespace upsolve::app
