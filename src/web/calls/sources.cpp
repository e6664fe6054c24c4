// The user's code: a draft, or a file on disk.
#include "app/sources.hpp"

#include "app/drafts.hpp"
#include "sandbox/folders.hpp"
#include "sandbox/watcher.hpp"
#include "web/calls/calls.hpp"

namespace upsolve::web {
namespace {

Json fields_of(const app::Draft& draft) {
  return {{"language", draft.language},
          {"code", draft.code},
          {"input", draft.input},
          {"file", draft.file}};
}

}  // namespace

Json open_draft(Call& call) {
  const language::Languages languages;
  Json choices = Json::array();
  for (const language::LanguageEntry& one : languages.all()) {
    choices.push_back({{"id", one.id}, {"name", one.name}});
  }
  std::optional<app::Draft> draft = app::draft_of(call.text("id"));
  const bool is_new = !draft;
  if (!draft) {
    const app::Importer& importer = call.shared.importer();
    draft = {languages.of_file(importer.template_file()).id, importer.source_template().text};
  }
  return {{"draft", fields_of(*draft)},
          {"revision", draft->revision()},
          {"is_new", is_new},
          {"languages", choices}};
}

Json keep_draft(Call& call) {
  const nlohmann::json& draft = call.at("draft");
  const auto if_given = [&](const char* name) {
    return draft.contains(name) ? std::optional(draft.at(name).get<std::string>()) : std::nullopt;
  };
  const app::SavedDraft saved = app::save_draft(
      call.text("id"),
      {draft.at("language"), draft.at("code"), if_given("input"), if_given("file"),
       call.text("base"), call.has("age_seconds") ? call.at("age_seconds").get<double>() : 0});
  return {{"draft", fields_of(saved.draft)},
          {"revision", saved.draft.revision()},
          {"displaced", saved.displaced}};
}

Json shelve_code(Call& call) {
  app::shelve(call.text("id"), call.text("code"));
  return Json::object();
}

Json list_shelf(Call& call) {
  Json versions = Json::array();
  for (const app::ShelvedCode& one : app::shelf_of(call.text("id"))) {
    versions.push_back({{"code", one.code}, {"age_seconds", one.age_seconds}});
  }
  return {{"versions", versions}};
}

Json browse_folder(Call& call) {
  if (sandbox::is_file(sandbox::with_home(call.text("path")))) {
    return {{"file", app::picked_source(call.text("path")).file.string()}};
  }
  const app::FolderView view = app::sources_in(call.text("path"));
  return {{"folder", view.folder.string()}, {"folders", view.folders}, {"sources", view.sources}};
}

// Tells the file as it is now, and again at each save.
Json watch_source(Call& call) {
  const std::string file = app::picked_source(call.text("file")).file;
  sandbox::Watcher watcher([&] { return language::files_behind(file, {}, {}); }, call.cancel);
  for (;; watcher.wait_for_save()) {
    if (!sandbox::is_file(file)) {
      call.tell({{"is_gone", true}});
      continue;
    }
    const app::PickedSource source = app::picked_source(file);
    call.tell({{"saved", {{"code", source.code}, {"language", source.language}}}});
  }
}

}  // namespace upsolve::web
