// What `doctor` found.
#include "app/views/views.hpp"
#include "app/views/wording.hpp"

namespace upsolve::app {
namespace {

using doc::untranslated;
using text::say;

Message state_of(const language::Health& health) {
  if (health.is_outdated) return say("too old", "구버전");
  if (health.fault) return health.tool.empty() ? say("missing", "없음") : say("broken", "고장");
  return health.was_tried ? say("works", "정상") : say("found", "있음");
}

Message or_none(const std::string& path) {
  return path.empty() ? say("none", "없음") : untranslated(path);
}

}  // namespace

doc::Blocks blocks_of(const Checkup& checkup) {
  doc::Table languages{.is_flush = true};
  for (const auto& [entry, health] : checkup.languages) {
    languages.rows.push_back({{untranslated(entry.id)},
                              {state_of(health)},
                              {health.fault.value_or(untranslated(health.tool))}});
  }
  doc::Table others = table_of(
      {{say("Sandbox", "샌드박스"),
        checkup.shortfall.value_or(say("bubblewrap with seccomp", "bubblewrap과 seccomp"))},
       {say("Settings", "설정"), or_none(checkup.settings)},
       {say("Cache", "캐시"), or_none(checkup.cache)}});
  others.is_flush = true;
  return {languages, doc::Line{}, others};
}

Json to_json(const Checkup& checkup, Language language) {
  Json entries = Json::array();
  for (const auto& [entry, health] : checkup.languages) {
    Json& fields = entries.emplace_back(Json{{"id", entry.id},
                                             {"name", entry.name},
                                             {"extensions", entry.extensions},
                                             {"works", !health.fault}});
    if (!health.tool.empty()) fields["tool"] = health.tool;
    if (health.fault) fields["message"] = health.fault->in(language);
  }
  Json report{{"languages", entries}, {"sandbox", !checkup.shortfall}};
  if (checkup.shortfall) report["warnings"].push_back(checkup.shortfall->in(language));
  if (!checkup.settings.empty()) report["config"] = checkup.settings;
  if (!checkup.cache.empty()) report["cache"] = checkup.cache;
  return report;
}

}  // namespace upsolve::app
