#include "language/doctor.hpp"

#include <nlohmann/json.hpp>

#include "cli/console.hpp"
#include "cli/judge.hpp"
#include "cli/terminal.hpp"
#include "sandbox/interrupt.hpp"
#include "sandbox/supervised.hpp"

namespace upsolve::cli {
namespace {

using text::say;

Message state_of(const language::Health& health) {
  if (health.fault) return health.tool.empty() ? say("missing", "없음") : say("broken", "고장");
  return health.was_tried ? say("works", "정상") : say("found", "있음");
}

}  // namespace

Status run_doctor(const Arguments& /*arguments*/, Console& console) {
  sandbox::catch_signals();
  const Language language = console.language();
  const language::Languages languages;
  const language::Cache cache;
  static_cast<void>(sandbox::Sandbox({}));
  const std::optional<Message> shortfall = sandbox::Sandbox::shortfall();

  Rows rows;
  Json entries = Json::array();
  Progress progress;
  for (const language::LanguageEntry& entry : languages.all()) {
    progress.show(text::escaped(entry.name));
    const language::Health health = language::examine(entry, cache);
    rows.push_back({text::escaped(entry.id), state_of(health).in(language),
                    health.fault ? health.fault->in(language) : text::escaped(health.tool)});
    Json& fields = entries.emplace_back(Json{{"id", entry.id},
                                             {"name", entry.name},
                                             {"extensions", entry.extensions},
                                             {"works", !health.fault}});
    if (!health.tool.empty()) fields["tool"] = health.tool;
    if (health.fault) fields["message"] = health.fault->in(language);
  }
  progress.clear();

  const std::string config = language::Languages::user_file();
  const std::string kept = cache.is_temporary() ? "" : cache.root();
  if (console.wants_json()) {
    Json report{{"languages", entries}, {"sandbox", !shortfall}};
    if (shortfall) report["warnings"].push_back(shortfall->in(language));
    if (!config.empty()) report["config"] = config;
    if (!kept.empty()) report["cache"] = kept;
    print_json(report);
    return Status::done;
  }
  const auto or_none = [&](const std::string& path) {
    return path.empty() ? say("none", "없음").in(language) : text::escaped(path);
  };
  const Message sandbox =
      shortfall.value_or(say("bubblewrap with seccomp", "bubblewrap과 seccomp"));
  print(screen().table(rows, 0) + '\n' +
        screen().table({{say("Sandbox", "샌드박스").in(language), sandbox.in(language)},
                        {say("Settings", "설정").in(language), or_none(config)},
                        {say("Cache", "캐시").in(language), or_none(kept)}},
                       0));
  return Status::done;
}

}  // namespace upsolve::cli
