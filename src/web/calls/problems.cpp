// Finding problems, and getting more of them.
#include <array>

#include "app/collection.hpp"
#include "catalogue/statements/stated_judging.hpp"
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
  const app::Suggestions found =
      call.shared.finder().find(std::string(text::trimmed(call.text("words"))), kMostOffered);
  Json problems = Json::array();
  for (const app::Suggestion& one : found.best) problems.push_back(fields_of(one, call.language));
  return {{"problems", problems},
          {"has_more", found.has_more},
          {"collections", found.collections},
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
  if (pasted.seconds == 0 && !stated.seconds) pasted.seconds = kUsualSeconds;
  if (pasted.memory_mb == 0 && !stated.memory_mb) pasted.memory_mb = kUsualMb;
  for (const nlohmann::json& sample : call.at("samples")) {
    pasted.samples.push_back({pasted_text(sample.at("input")), pasted_text(sample.at("output"))});
  }
  const app::Imported imported = call.shared.importer().take(pasted);
  call.shared.finder().forget();
  return fields_of(imported);
}

}  // namespace upsolve::web
