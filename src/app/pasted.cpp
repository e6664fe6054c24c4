#include "app/pasted.hpp"

#include "app/recognition.hpp"
#include "catalogue/files/settings.hpp"
#include "catalogue/find.hpp"
#include "history/problems.hpp"
#include "text/characters.hpp"
#include "text/message.hpp"

namespace upsolve::app {

using sandbox::Path;
using text::say;

std::optional<catalogue::SentProblem> pasted_at(const std::string& problem, const Path& imports) {
  const Path folder = sandbox::real_path(problem);
  const auto text_of = [&](const std::string& name) {
    return sandbox::read_file(folder / name, std::string::npos);
  };
  if (!sandbox::is_within(folder.parent_path(), sandbox::real_path(imports)) ||
      !text_of("problem.yaml")) {
    return std::nullopt;
  }
  const catalogue::Settings settings(folder / "problem.yaml");
  const auto setting = [&](const char* key) { return settings.text(key).value_or(""); };
  const auto limit = [&](const char* key) {
    return settings.map("limits").number(key, 0, 1e7).value_or(0);
  };
  catalogue::SentProblem pasted{.name = setting("name"),
                                .group = setting("source"),
                                .link = setting("link"),
                                .is_interactive = settings.has("type"),
                                .seconds = limit("time_limit"),
                                .memory_mb = static_cast<int>(limit("memory")),
                                .input_file = setting("input_file"),
                                .output_file = setting("output_file"),
                                .statement = text_of("statement.txt").value_or(""),
                                .flags = setting("validator_flags")};
  while (const auto input = text_of(text::format("sample-{}.in", pasted.samples.size() + 1))) {
    pasted.samples.push_back(
        {*input, text_of(text::format("sample-{}.ans", pasted.samples.size() + 1)).value_or("")});
  }
  return pasted.files().front().second == text_of("problem.yaml") ? std::optional(pasted)
                                                                  : std::nullopt;
}

catalogue::SentProblem require_pasted(const std::string& problem, const Path& imports) {
  if (std::optional<catalogue::SentProblem> pasted = pasted_at(problem, imports)) return *pasted;
  throw UsageError(
      say("{} was not pasted or imported here, or its problem.yaml has been edited; change its "
          "files instead",
          "{}: 여기서 붙여 넣거나 가져온 문제가 아니거나 problem.yaml이 바뀌었습니다. 파일을 직접 "
          "고치세요",
          text::escaped(problem)));
}

void correct_pasted(const std::string& problem, const Path& imports,
                    catalogue::SentProblem corrected) {
  const catalogue::SentProblem before = require_pasted(problem, imports);
  corrected.group = before.group;
  corrected.link = before.link;
  corrected.is_interactive = before.is_interactive;
  corrected.input_file = before.input_file;
  corrected.output_file = before.output_file;
  const auto files = corrected.files();
  for (const auto& file : before.files()) {
    if (std::ranges::count(files, file) == 0) put_aside(Path(problem) / file.first);
  }
  for (const auto& [name, content] : files) {
    const Path file = Path(problem) / name;
    if (sandbox::read_file(file, content.size() + 1) == content) continue;
    put_aside(file);
    sandbox::write_file(file, content);
  }
  // Otherwise new samples and a new title would make it another problem.
  if (const std::optional<history::Database> database = history::Database::if_present()) {
    history::note_likeness(*database, known_as(catalogue::open_folder(problem)));
  }
}

Path delete_pasted(const std::string& problem, const Path& imports) {
  require_pasted(problem, imports);
  return put_aside(sandbox::real_path(problem));
}

Path put_aside(const Path& file) {
  const Path shelf = file.parent_path() / ".earlier";
  std::error_code error;
  if (!exists(file, error)) return {};
  sandbox::make_folders(shelf);
  Path place;
  for (int number = 1; place.empty() || exists(place, error); ++number) {
    place = shelf / text::format("{}-{}", number, file.filename().string());
  }
  rename(file, place, error);
  if (!error) return place;
  throw sandbox::WriteError(say("cannot move {}: {}", "{}: 옮길 수 없습니다: {}",
                                text::escaped(file.string()), text::system_reason(error.value())));
}

}  // namespace upsolve::app
