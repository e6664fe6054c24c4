// Finding problems, and getting more of them.
#include <array>

#include "app/collection.hpp"
#include "app/pasted.hpp"
#include "catalogue/statements/stated_judging.hpp"
#include "checker/token_rules.hpp"
#include "input/arguments/examples.hpp"
#include "text/plain_text.hpp"
#include "text/strings.hpp"
#include "web/calls/calls.hpp"

namespace upsolve::web {
namespace {

Json fields_of(const app::Suggestion& one, Language language) {
  constexpr std::array kSources{"history", "imports", "built-in", "collection"};
  constexpr std::array kStandings{"untried", "tried", "solved"};
  return {{"problem", one.argument},
          {"name", one.name},
          {"title", one.title.in(language)},
          {"origin", one.origin},
          {"level", one.level},
          {"source", kSources[static_cast<std::size_t>(one.source)]},
          {"standing", kStandings[static_cast<std::size_t>(one.standing)]},
          {"lacks_reference", one.lacks_reference}};
}

Json fields_of(const app::Imported& imported) {
  return {{"problem", sandbox::real_path(imported.files.folder).string()},
          {"title", imported.title}};
}

std::string pasted_text(const std::string& words) {
  return text::trimmed(words).empty() ? "" : text::tidied(text::typed_text(words));
}

}  // namespace

Json find_problems(Call& call) {
  constexpr std::size_t kMostOffered = 50;
  if (call.has("anew")) call.shared.finder().forget();
  const auto given = [&](const char* name) { return call.has(name) ? call.text(name) : ""; };
  const app::Suggestions found = call.shared.finder().find(
      {std::string(text::trimmed(call.text("words"))), given("collection"), given("tag"),
       given("level"), call.has("unsolved")},
      kMostOffered);
  Json problems = Json::array();
  for (const app::Suggestion& one : found.best) problems.push_back(fields_of(one, call.language));
  return {{"problems", problems},
          {"has_more", found.has_more},
          {"collections", found.collections},
          {"tags", found.tags},
          {"levels", found.levels},
          {"warnings", app::to_json(found.warnings, call.language)}};
}

Json tell_news(Call& call) {
  const std::vector<app::Imported> all = call.shared.arrivals();
  Json arrivals = Json::array();
  for (std::size_t i = call.has("after") ? call.at("after").get<std::size_t>() : all.size();
       i < all.size(); ++i) {
    arrivals.push_back(fields_of(all[i]));
  }
  return {{"count", all.size()}, {"arrivals", arrivals}};
}

Json add_collection(Call& call) {
  const app::CollectionResult result = app::manage_collections(
      {app::CollectionRequest::Action::add, sandbox::with_home(call.text("source")).string()},
      call.step_teller(), call.cancel);
  call.shared.finder().forget();
  const app::CollectionState& added = result.collections.at(0);
  return {{"name", added.collection.name}, {"problems", added.problems}};
}

Json paste_problem(Call& call) {
  constexpr double kUsualSeconds = 2;
  constexpr int kUsualMb = 256;
  catalogue::SentProblem pasted{.name = call.text("title"),
                                .seconds = call.at("seconds"),
                                .memory_mb = call.at("memory_mb"),
                                .statement = text::typed_text(call.text("statement"))};
  // Blanks at the ends of its lines tell which of a formula's lines belong together.
  if (text::trimmed(pasted.statement).empty()) pasted.statement.clear();
  const catalogue::StatedJudging stated =
      catalogue::judging_in({{problem::Passage::Kind::prose, pasted.statement}});
  const bool shows_calls =
      arguments::calls_in({{problem::Passage::Kind::prose, pasted.statement}}).has_value();
  if (pasted.seconds == 0 && !stated.seconds && !shows_calls) pasted.seconds = kUsualSeconds;
  if (pasted.memory_mb == 0 && !stated.memory_mb && !shows_calls) pasted.memory_mb = kUsualMb;
  if (call.has("flags")) pasted.flags = call.text("flags");
  const std::vector<std::string_view> flags = text::words_of(pasted.flags);
  checker::rules_of({flags.begin(), flags.end()});
  for (const nlohmann::json& sample : call.at("samples")) {
    pasted.samples.push_back({pasted_text(sample.at("input")), pasted_text(sample.at("output"))});
  }
  if (pasted.samples.empty() && !shows_calls) {
    throw UsageError(
        text::say("Give a sample with its output. None could be read from the statement.",
                  "예제 입력과 출력을 하나 이상 넣어 주세요. 지문에서는 예제를 읽지 못했습니다."));
  }
  Json fields{{"title", pasted.name}};
  if (call.has("problem")) {
    app::correct_pasted(call.text("problem"), call.shared.importer().folder(), pasted);
    fields["problem"] = call.text("problem");
  } else {
    fields = fields_of(call.shared.importer().take(pasted));
  }
  call.shared.finder().forget();
  return fields;
}

Json read_pasted(Call& call) {
  const catalogue::SentProblem pasted =
      app::require_pasted(call.text("problem"), call.shared.importer().folder());
  Json samples = Json::array();
  for (const problem::Example& one : pasted.samples) {
    samples.push_back({{"input", one.input}, {"output", one.output}});
  }
  return {{"title", pasted.name},      {"statement", pasted.statement}, {"samples", samples},
          {"seconds", pasted.seconds}, {"memory_mb", pasted.memory_mb}, {"flags", pasted.flags}};
}

Json delete_problem(Call& call) {
  const sandbox::Path place =
      app::delete_pasted(call.text("problem"), call.shared.importer().folder());
  call.shared.finder().forget();
  return {{"kept_in", place.string()}};
}

}  // namespace upsolve::web
