// The parts that a user has set for a problem.
#include "app/views/views.hpp"
#include "app/views/wording.hpp"
#include "text/characters.hpp"

namespace upsolve::app {

doc::Table table_of_parts(const history::Parts& parts) {
  problem::Facts facts;
  for (const auto& [option, value] : parts) {
    facts.emplace_back(doc::untranslated(option), doc::untranslated(text::escaped(value)));
  }
  return table_of(facts);
}

Json json_of_parts(const history::Parts& parts) {
  Json fields = Json::object();
  for (const auto& [option, value] : parts) {
    const std::optional<long double> number = text::number_in(value);
    fields[text::replaced(option.substr(2), "-", "_")] =
        number ? score_json(static_cast<double>(*number)) : Json(value);
  }
  return fields;
}

doc::Blocks blocks_of(const OwnParts& result) {
  using text::say;
  const std::string name = text::escaped(result.problem_name);
  if (result.parts.empty()) {
    return {doc::Line{{{say("Nothing is set for {}.", "{}에 설정한 것이 없습니다.", name)}}}};
  }
  return {doc::Heading{result.action == PartsRequest::Action::set
                           ? say("Set for {}", "{}의 내 설정", name)
                           : say("No longer set for {}", "{}에서 지운 설정", name)},
          table_of_parts(result.parts)};
}

Json to_json(const OwnParts& result, Language language) {
  return {{"problem", result.problem_name},
          {result.action == PartsRequest::Action::set ? "parts" : "forgotten",
           json_of_parts(result.parts)},
          {"warnings", to_json(result.warnings, language)}};
}

}  // namespace upsolve::app
