#include "app/sources.hpp"

#include <algorithm>

#include "algo/hash.hpp"
#include "sandbox/folders.hpp"
#include "text/characters.hpp"

namespace upsolve::app {

namespace {

// Empty if it has none. PyPy's is Python's.
std::string extension_for(const std::string& language, const language::Languages& languages) {
  const language::LanguageEntry& chosen = languages.named(language);
  const auto namesake =
      std::ranges::find_if(languages.all(), [&](const language::LanguageEntry& one) {
        return !one.extensions.empty() &&
               (chosen.extensions.empty() ? one.syntax == chosen.syntax : one.id == language);
      });
  return namesake != languages.all().end() ? namesake->extensions.front() : "";
}

}  // namespace

sandbox::Path kept_source(const std::string& code, const std::string& language) {
  const sandbox::Path folder = sandbox::user_folder("XDG_DATA_HOME", ".local/share") /
                               "upsolve/programs" / text::format("{:016x}", algo::hash_of(code));
  sandbox::Path file = folder / ("given." + extension_for(language, language::Languages()));
  sandbox::make_folders(folder);
  sandbox::replace_file(file, code);
  return file;
}

judge::Submission submission_of_text(const std::string& code, const std::string& language,
                                     const language::Cache& cache) {
  constexpr language::CacheArea kTypedSources{"typed", 200};
  const language::Languages languages;
  const std::string extension = extension_for(language, languages);
  const bool has_extension = !extension.empty();
  const std::string name = "main." + (has_extension ? extension : "txt");
  const auto fill = [&](const sandbox::Path& empty) {
    sandbox::write_file(empty / name, code);
    return true;
  };
  judge::Submission submission{cache.folder(kTypedSources, name + ' ' + code, fill).value_or("") /
                               name};
  // Left to the extension, a `#!` line or a better compiler can have its say.
  if (!has_extension || languages.of_file(name).id != language) submission.language = language;
  return submission;
}

PickedSource picked_source(const std::string& path) {
  const sandbox::Path file = sandbox::real_path(sandbox::with_home(path));
  if (!sandbox::is_file(file)) {
    throw UsageError(text::say("there is no file {}", "{} 파일이 없습니다", text::escaped(path)));
  }
  return {file, language::Languages().of_file(file).id, language::read_text(file).text};
}

FolderView sources_in(const std::string& path) {
  FolderView view{sandbox::real_path(path.empty() ? "." : sandbox::with_home(path))};
  if (!sandbox::is_folder(view.folder)) {
    throw UsageError(text::say("there is no folder or source {}", "{} 폴더나 소스 파일이 없습니다",
                               text::escaped(path)));
  }
  const language::Languages languages;
  for (const sandbox::Path& entry : sandbox::entries_of(view.folder)) {
    const std::string extension = entry.extension().string().erase(0, 1);
    const auto claims_it = [&](const language::LanguageEntry& one) {
      return std::ranges::count(one.extensions, extension) > 0;
    };
    if (sandbox::is_folder(entry)) {
      view.folders.push_back(entry.filename());
    } else if (std::ranges::any_of(languages.all(), claims_it)) {
      view.sources.push_back(entry.filename());
    }
  }
  return view;
}

}  // namespace upsolve::app
