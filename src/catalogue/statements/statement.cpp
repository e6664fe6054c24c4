#include "catalogue/statements/statement.hpp"

#include <algorithm>

#include "catalogue/layouts/layouts.hpp"
#include "catalogue/statements/pictures.hpp"
#include "text/characters.hpp"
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
Path document_in(const Path& home, Names folders, Names stems, Language language,
                 Names formats = {".html", ".tex", ".md", ".txt", ".pdf"}) {
  std::vector<Path> files;
  for (const std::string_view folder : folders) {
    for (const Path& file : entries_of(home / folder)) {
      if (std::ranges::count(stems, file.stem().stem().string()) > 0 && is_file(file) &&
          std::ranges::count(formats, file.extension().string()) > 0) {
        files.push_back(file);
      }
    }
  }
  if (files.empty()) return {};
  return std::ranges::min(files, {}, [&](const Path& one) { return rank_of(one, language); });
}

// The last two folders are Polygon's.
Path statement_file(const Package& package, Language language) {
  if (package.statement) return package.statement->file;
  if (package.layout == Layout::testcase_ac || package.layout == Layout::library_checker) {
    return document_in(package.entry.folder, {""}, {"description", "task"}, language);
  }
  return document_in(
      package.entry.folder,
      {"statement", "problem_statement", "", "statements/english", "statements/russian"},
      {"problem", "statement"}, language);
}

// Empty for a PDF.
std::string document_text(const Path& file, const Package& package) {
  if (file.empty() || file.extension() == ".pdf") return {};
  const DataFile data = DataFile::at(file);
  if (data.bytes() > kLargestDocument) return {};
  std::string whole = text::with_constants(data.read(), package.constants);
  if (package.layout == Layout::library_checker) {
    whole = plain_task(whole, package.entry.folder);
  }
  for (const auto& [name, value] : package.constants) {
    whole = text::replaced(whole, text::format("\\constant{{{}}}", name), value);
  }
  return whole;
}

// By the file's extension. Nothing for plain text.
std::optional<doc::Pieces> markup_in(std::string_view document, const Path& file, Layout layout) {
  const std::string format = text::lower_case(file.extension().string());
  if (format == ".html" || format == ".htm") return prose_of_html(document);
  if (format == ".md") return prose_of_markdown(document, layout == Layout::library_checker);
  return format == ".tex" ? std::optional(prose_of_tex(document)) : std::nullopt;
}

// Plain text stays whole, since inference needs the blanks and line breaks that were pasted.
Passages passages_in(std::string_view document, const std::optional<doc::Pieces>& markup) {
  if (markup) return passages_of(*markup);
  if (document.empty()) return {};
  return {{Passage::Kind::prose, std::string(text::trimmed(document))}};
}

std::vector<Section> sections_in(const char* key, const Path& file, const Package& package) {
  if (file.empty()) return {};
  const bool is_part =
      package.statement && package.statement->file == file && !package.statement->html.empty();
  const std::string whole = is_part ? package.statement->html : document_text(file, package);
  std::optional<doc::Pieces> markup =
      markup_in(whole, is_part ? "part.html" : file, package.layout);
  if (markup) markup = without_banner(std::move(*markup));
  Section section{.key = key, .passages = passages_in(whole, markup), .file = file};
  section.prose = [pieces = markup ? std::move(*markup) : prose_of_text(whole), file,
                   folder = package.statement ? file.parent_path() : package.entry.folder] {
    return with_picture_files(pieces, file, folder);
  };
  return {std::move(section)};
}

// The Kattis format has files that are shown in place of a sample's own, or with no test behind
// them.
std::optional<problem::Example> example_of(const TestFiles& test, const Package& package) {
  const auto shown = [&](Names extensions, const DataFile& own) {
    for (const std::string_view extension : extensions) {
      const Path file = package.entry.folder / "data" / (test.name + std::string(extension));
      if (is_file(file)) return DataFile::at(file);
    }
    return own;
  };
  const auto can_show = [](const DataFile& file) {
    return !file.fault() && file.bytes() <= kLargestExample;
  };
  if (const DataFile dialogue = shown({".interaction"}, {}); dialogue.bytes() > 0) {
    if (can_show(dialogue)) return problem::Example{.dialogue = dialogue.read()};
  }
  // An interactor's input is a secret.
  const DataFile input =
      shown({".in.statement"}, package.is_interactive ? DataFile::lacking({}) : test.input);
  const DataFile answer = shown({".ans.statement", ".out"}, test.answer);
  if (test.maker || !can_show(input) || !can_show(answer)) return std::nullopt;
  return problem::Example{
      .input = input.read(), .output = answer.read(), .has_output = test.has_answer};
}

std::vector<TestFiles> samples_to_show(const Package& package) {
  std::vector<TestFiles> samples;
  for (const FileGroup& set : package.sets) {
    if (set.is_sample) samples.insert(samples.end(), set.tests.begin(), set.tests.end());
  }
  for (const Path& file : entries_of(package.entry.folder / "data/sample")) {
    if (file.extension() != ".interaction" && file.extension() != ".statement") continue;
    const Path stem = file.extension() == ".statement" ? file.stem().stem() : file.stem();
    const std::string name = "sample" / stem;
    if (std::ranges::count(samples, name, &TestFiles::name) > 0) continue;
    const auto place = std::ranges::find_if(
        samples, [&](const TestFiles& sample) { return is_naturally_before(name, sample.name); });
    samples.insert(place, {name, DataFile::lacking({}), DataFile::lacking({})});
  }
  return samples;
}

}  // namespace

Passages passages_of_file(const Path& file) {
  const DataFile data = DataFile::at(file);
  if (file.extension() == ".pdf" || data.bytes() > kLargestDocument) {
    throw InputError(
        InputError::Kind::unreadable, {file},
        text::say("a statement has to be text, HTML, Markdown or TeX of at most {} MB",
                  "문제 지문은 {} MB 이하의 텍스트, HTML, Markdown, TeX 파일이어야 합니다",
                  kLargestDocument >> 20));
  }
  const std::string whole = data.read();
  return passages_in(whole, markup_in(whole, file, Layout::plain));
}

Path statement_in(const Path& folder) { return statement_file({{folder}}, Language::english); }

std::string stated_title(const Path& folder) {
  const Path file = document_in(folder, {"statement", "problem_statement", ""}, {"problem"},
                                Language::english, {".tex"});
  if (file.empty()) return "";
  const DataFile data = DataFile::at(file);
  return data.bytes() > kLargestDocument ? "" : title_of_tex(data.read());
}

problem::Statement statement_of(const Package& package, Language language) {
  problem::Statement statement{
      sections_in("statement", statement_file(package, language), package)};
  for (const TestFiles& sample : samples_to_show(package)) {
    if (auto example = example_of(sample, package)) {
      statement.examples.push_back(std::move(*example));
    }
  }
  return statement;
}

std::vector<Section> editorial_of(const Package& package, Language language) {
  const Path file = document_in(package.entry.folder, {"solution", "problem_statement", ""},
                                {"solution", "analysis"}, language);
  return sections_in("editorial", file, package);
}

Passages passages_of_statement(const Package& package) {
  const std::vector<Section> sections =
      sections_in("", statement_file(package, Language::english), package);
  return sections.empty() ? Passages() : sections.front().passages;
}

}  // namespace upsolve::catalogue
