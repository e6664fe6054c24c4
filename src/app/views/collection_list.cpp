#include "app/replay.hpp"
#include "app/views/views.hpp"
#include "text/characters.hpp"

namespace upsolve::app {

doc::Blocks blocks_of(const CollectionResult& result) {
  using text::say;
  using Action = CollectionRequest::Action;
  if (result.collections.empty()) {
    return {
        doc::Line{{{say("There are no collections yet. Try: {}", "아직 컬렉션이 없습니다. 예: {}",
                        upsolve_command("collection add testcase-ac"))}}}};
  }
  const CollectionState& first = result.collections.front();
  if (result.action == Action::remove) {
    return {doc::Line{{{say("Removed {}.", "{} 컬렉션을 뺐습니다.", first.collection.name)}}}};
  }
  int width = 0;
  for (const CollectionState& one : result.collections) {
    width = std::max(width, text::display_width(one.collection.name));
  }
  doc::Blocks lines;
  for (const auto& [collection, problems, example, failure] : result.collections) {
    lines.emplace_back(doc::Line{
        {{say("{}  {}  ", "{}  {}  ", text::padded(collection.name, width),
              text::counted(static_cast<std::int64_t>(problems), "problem", "problems", "문제"))},
         {doc::untranslated(text::shell_word(collection.folder.string())), doc::Role::blank}}});
  }
  if (result.action != Action::add) return lines;
  lines.emplace_back(doc::Line{
      {{say("Try: {}", "예: {}",
            upsolve_command(text::format("judge {} mine.cpp", path_word(first.example))))}}});
  return lines;
}

Json to_json(const CollectionResult& result, Language language) {
  Json all = Json::array();
  for (const auto& [collection, problems, example, failure] : result.collections) {
    Json& fields =
        all.emplace_back(Json{{"name", collection.name}, {"folder", collection.folder.string()}});
    if (!collection.url.empty()) fields["url"] = collection.url;
    if (result.action != CollectionRequest::Action::remove) fields["problems"] = problems;
    if (failure) fields["error"] = failure->in(language);
  }
  Json object{{"collections", all}, {"warnings", to_json(result.warnings, language)}};
  if (const std::vector<Message> failures = result.failures(); !failures.empty()) {
    object["error"] = {{"kind", "input"}, {"message", failures.front().in(language)}};
  }
  return object;
}

}  // namespace upsolve::app
