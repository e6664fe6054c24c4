#include "catalogue/statement.hpp"

#include <algorithm>
#include <array>

#include "catalogue/settings.hpp"
#include "text/strings.hpp"

namespace upsolve::catalogue {
namespace {

using Kind = Passage::Kind;

// Pages may have their pictures inside.
constexpr std::size_t kLargestDocument = 16 << 20;

// The less, the better: the reader's language, then English, and text before PDF.
int rank_of(const Path& file, Language language) {
  const std::string code = file.stem().extension();
  const int format = file.extension() == ".pdf" ? 3 : 0;
  if (code == (language == Language::korean ? ".ko" : ".en")) return format;
  return format + (code.empty() || code == ".en" ? 1 : 2);
}

Document document_in(const Package& package, Names folders, Names stems, Language language) {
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
  const Path file =
      std::ranges::min(files, {}, [&](const Path& one) { return rank_of(one, language); });
  const DataFile data = DataFile::at(file);
  if (file.extension() == ".pdf" || data.bytes() > kLargestDocument) return {file};
  std::string whole = with_constants(data.read(), package.constants);
  if (file.extension() == ".html") return {file, passages_of_html(whole)};
  if (file.extension() == ".md") return {file, passages_of_markdown(whole)};
  for (const auto& [name, value] : package.constants) {
    whole = text::replaced(whole, text::format("\\constant{{{}}}", name), value);
  }
  return {file, passages_of_tex(whole)};
}

// Gathers lines into passages.
class PassageBuilder {
 public:
  void add(Kind kind, std::string_view line, std::string_view joint) {
    if (is_open_ && passages_.back().kind == kind) {
      passages_.back().text.append(joint).append(line);
    } else {
      passages_.push_back({kind, std::string(line)});
    }
    is_open_ = kind != Kind::heading;
  }
  void close() { is_open_ = false; }

  template <class Convert>
  Passages finish(const Convert& plain) {
    for (Passage& passage : passages_) {
      if (passage.kind != Kind::verbatim)
        passage.text = std::string(text::trimmed(plain(passage.text)));
    }
    std::erase_if(passages_, [](const Passage& passage) { return passage.text.empty(); });
    return std::move(passages_);
  }

 private:
  Passages passages_;
  bool is_open_ = false;
};

std::string_view without_comment(std::string_view line) {
  for (std::size_t at = 0; at < line.size(); at += line[at] == '\\' ? 2 : 1) {
    if (line[at] == '%') return line.substr(0, at);
  }
  return line;
}

}  // namespace

Document statement_of(const Package& package, Language language) {
  return document_in(package, {"statement", "problem_statement", ""}, {"problem", "statement"},
                     language);
}

Document editorial_of(const Package& package, Language language) {
  return document_in(package, {"solution", "problem_statement", ""}, {"solution", "analysis"},
                     language);
}

Passages passages_of_tex(std::string_view tex) {
  PassageBuilder builder;
  bool is_verbatim = false;
  for (const std::string_view whole : text::lines_of(tex)) {
    const std::string_view line = text::trimmed(without_comment(whole));
    const std::string_view argument = text::before(text::after(line, "{"), "}");
    const bool is_fence = argument == "verbatim" || argument == "lstlisting";
    const bool opens_section =
        line.starts_with("\\begin") &&
        (argument == "Input" || argument == "Output" || argument == "Interaction");
    if (is_fence) is_verbatim = line.starts_with("\\begin");
    if (is_verbatim && !is_fence) {
      builder.add(Kind::verbatim, whole, "\n");
    } else if (opens_section || line.starts_with("\\section") || line.starts_with("\\subsection")) {
      builder.add(Kind::heading, argument, "");
      builder.add(Kind::prose, text::after(line, "}"), "");
    } else if (text::trimmed(whole).empty() || line.starts_with("\\problemname")) {
      builder.close();
    } else {
      builder.add(Kind::prose, line, line.starts_with("\\item") ? "\n" : " ");
    }
  }
  return builder.finish(plain_tex);
}

Passages passages_of_markdown(std::string_view markdown) {
  PassageBuilder builder;
  bool is_verbatim = false;
  for (const std::string_view whole : text::lines_of(markdown)) {
    const std::string_view line = text::trimmed(whole);
    const bool is_fence = line.starts_with("```");
    if (is_fence) is_verbatim = !is_verbatim;
    if (is_verbatim && !is_fence) {
      builder.add(Kind::verbatim, whole, "\n");
    } else if (is_fence || line.empty() || line == "{{nextsample}}" ||
               line == "{{remainingsamples}}") {
      builder.close();
    } else if (line.starts_with('#')) {
      builder.add(Kind::heading, text::after(line, " "), "");
    } else {
      const bool is_item = line.starts_with("- ") || line.starts_with("* ") || line[0] == '|';
      builder.add(Kind::prose, line, is_item ? "\n" : " ");
    }
  }
  return builder.finish(
      [](std::string_view words) { return with_plain_math(with_plain_math(words, "$$"), "$"); });
}

}  // namespace upsolve::catalogue
