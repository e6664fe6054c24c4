#include "app/import.hpp"

#include <algorithm>

#include "catalogue/collections/lookup.hpp"
#include "catalogue/find.hpp"
#include "language/source_file.hpp"
#include "sandbox/folders.hpp"
#include "text/characters.hpp"

namespace upsolve::app {
namespace {

using text::say;

constexpr std::size_t kMostSamples = 1000;

sandbox::Path template_for(const std::optional<std::string>& id) {
  const language::Languages languages;
  const sandbox::Path folder = language::Languages::user_file().parent_path();
  const auto file_for = [&](const std::string& extension) {
    return folder / ("template." + extension);
  };
  // PyPy's files are Python's.
  const language::LanguageEntry& wanted = languages.named(id.value_or("cpp"));
  std::vector<std::string> extensions =
      wanted.extensions.empty() && wanted.syntax == language::Syntax::python
          ? languages.named("python").extensions
          : wanted.extensions;
  for (const language::LanguageEntry& other : languages.all()) {
    if (!id) extensions.insert(extensions.end(), other.extensions.begin(), other.extensions.end());
  }
  const auto own = std::ranges::find_if(extensions, [&](const std::string& extension) {
    return !folder.empty() && sandbox::is_file(file_for(extension));
  });
  if (own != extensions.end()) return file_for(*own);
  return file_for(extensions.empty() ? "txt" : extensions.front());
}

void try_to_open(const catalogue::SentProblem& sent, Imported& imported) {
  try {
    const problem::Problem problem = catalogue::open_folder(imported.files.folder);
    imported.has_reference = problem.reference.has_value();
    imported.remark = problem.refusal;
  } catch (const Error& error) {
    imported.remark = error.message();
  }
  if (imported.remark || imported.has_reference || catalogue::baekjoon_name(sent.link).empty()) {
    return;
  }
  imported.remark = say("It has no reference yet. {}", "아직 기준 풀이가 없습니다. {}",
                        catalogue::advice_on_collections());
}

}  // namespace

Importer::Importer(std::string into, const std::optional<std::string>& language)
    : into_(std::move(into)), template_file_(template_for(language)) {
  std::error_code error;
  std::filesystem::create_directories(into_, error);
  if (!error && !sandbox::is_writable(into_)) error = {errno, std::generic_category()};
  if (!error) return;
  throw UsageError(say("cannot write in {}: {}", "{} 폴더에 쓸 수 없습니다: {}",
                       text::escaped(into_), text::system_reason(error.value())));
}

Imported Importer::take(std::string_view message) const {
  const std::optional<catalogue::SentProblem> sent = catalogue::SentProblem::in(message);
  if (!sent || sent->samples.size() > kMostSamples) {
    throw InputError(
        InputError::Kind::malformed, {},
        say("expected Competitive Companion's JSON, with at most {} `tests`",
            "`tests`가 {}개 이하인 Competitive Companion의 JSON이어야 합니다", kMostSamples));
  }
  return take(*sent);
}

Imported Importer::take(const catalogue::SentProblem& sent) const {
  Imported imported{catalogue::import_problem(sent, into_, source_template()), sent.name, sent.link,
                    sent.samples.size()};
  try_to_open(sent, imported);
  return imported;
}

catalogue::SourceTemplate Importer::source_template() const {
  catalogue::SourceTemplate start{template_file_.extension()};
  if (template_file_.is_absolute() && sandbox::is_file(template_file_)) {
    start.text = language::read_text(template_file_).text;
  }
  return start;
}

}  // namespace upsolve::app
