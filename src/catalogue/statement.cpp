#include "catalogue/statement.hpp"

#include <algorithm>
#include <array>

#include "catalogue/settings.hpp"
#include "text/strings.hpp"

namespace upsolve::catalogue {
namespace {

using problem::Section;

// Pages may have their pictures inside.
constexpr std::size_t kLargestDocument = 16 << 20;
constexpr std::size_t kLargestExample = 1 << 20;

// The less, the better: the reader's language, then English, and text before PDF.
int rank_of(const Path& file, Language language) {
  const std::string code = file.stem().extension();
  const int format = file.extension() == ".pdf" ? 3 : 0;
  if (code == (language == Language::korean ? ".ko" : ".en")) return format;
  return format + (code.empty() || code == ".en" ? 1 : 2);
}

// Empty if there is none.
Path document_in(const Package& package, Names folders, Names stems, Language language) {
  constexpr std::array<std::string_view, 4> kFormats{".html", ".tex", ".md", ".pdf"};
  std::vector<Path> files;
  for (const std::string_view folder : folders) {
    for (const Path& file : entries_of(package.entry.folder / folder)) {
      if (std::ranges::count(stems, file.stem().stem().string()) > 0 && is_file(file) &&
          std::ranges::count(kFormats, file.extension().string()) > 0) {
        files.push_back(file);
      }
    }
  }
  if (files.empty()) return {};
  return std::ranges::min(files, {}, [&](const Path& one) { return rank_of(one, language); });
}

Path statement_file(const Package& package, Language language) {
  return document_in(package, {"statement", "problem_statement", ""}, {"problem", "statement"},
                     language);
}

Passages passages_in(const Path& file, const Package& package) {
  if (file.empty() || file.extension() == ".pdf") return {};
  const DataFile data = DataFile::at(file);
  if (data.bytes() > kLargestDocument) return {};
  std::string whole = text::with_constants(data.read(), package.constants);
  if (file.extension() == ".html") return passages_of_html(whole);
  if (file.extension() == ".md") return passages_of_markdown(whole);
  for (const auto& [name, value] : package.constants) {
    whole = text::replaced(whole, text::format("\\constant{{{}}}", name), value);
  }
  return passages_of_tex(whole);
}

std::vector<Section> sections_in(const char* key, const Path& file, const Package& package) {
  if (file.empty()) return {};
  Passages passages = passages_in(file, package);
  // What comes before the title is the page's own banner, which ours repeats.
  const auto title = std::ranges::find(passages, Passage::Kind::title, &Passage::kind);
  if (title - passages.begin() < 2 && title != passages.end()) {
    passages.erase(passages.begin(), title + 1);
  }
  return {{.key = key, .passages = std::move(passages), .file = file}};
}

// The Kattis format has files that are shown in place of a sample's own.
std::optional<problem::Example> example_of(const TestFiles& test, const Package& package) {
  if (test.fault() || test.input.bytes() + test.answer.bytes() > kLargestExample) {
    return std::nullopt;
  }
  const auto shown = [&](Names extensions, const DataFile& own) {
    for (const std::string_view extension : extensions) {
      const Path file = package.entry.folder / "data" / (test.name + std::string(extension));
      if (is_file(file)) return DataFile::at(file).read();
    }
    return own.read();
  };
  if (!package.is_interactive) {
    return problem::Example{shown({".in.statement"}, test.input),
                            shown({".ans.statement", ".out"}, test.answer)};
  }
  std::string dialogue = shown({".interaction"}, {});
  if (dialogue.empty()) return std::nullopt;
  return problem::Example{.dialogue = std::move(dialogue)};
}

}  // namespace

problem::Statement statement_of(const Package& package, Language language) {
  problem::Statement statement{
      sections_in("statement", statement_file(package, language), package)};
  for (const FileGroup& set : package.sets) {
    if (!set.is_sample) continue;
    for (const TestFiles& test : set.tests) {
      if (auto example = example_of(test, package)) {
        statement.examples.push_back(std::move(*example));
      }
    }
  }
  return statement;
}

std::vector<Section> editorial_of(const Package& package, Language language) {
  const Path file = document_in(package, {"solution", "problem_statement", ""},
                                {"solution", "analysis"}, language);
  return sections_in("editorial", file, package);
}

Passages passages_of_statement(const Package& package) {
  return passages_in(statement_file(package, Language::english), package);
}

}  // namespace upsolve::catalogue
