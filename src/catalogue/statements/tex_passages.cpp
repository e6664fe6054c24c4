// The headings, paragraphs and verbatim parts of a LaTeX document.
#include "catalogue/statements/markup.hpp"
#include "text/strings.hpp"

namespace upsolve::catalogue {
namespace {

using Kind = Passage::Kind;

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

  Passages finish() {
    for (Passage& passage : passages_) {
      if (passage.kind != Kind::verbatim) {
        passage.text = std::string(text::trimmed(plain_tex(passage.text)));
      }
    }
    std::erase_if(passages_, [](const Passage& passage) { return passage.text.empty(); });
    return std::move(passages_);
  }

 private:
  Passages passages_;
  bool is_open_ = false;
};

}  // namespace

std::string_view without_comment(std::string_view line) {
  for (std::size_t at = 0; at < line.size(); at += line[at] == '\\' ? 2 : 1) {
    if (line[at] == '%') return line.substr(0, at);
  }
  return line;
}

std::string_view heading_of(std::string_view line) {
  if (line == "\\InputFile") return "Input";
  if (line == "\\OutputFile") return "Output";
  const bool is_named = line == "\\Interaction" || line == "\\Scoring" || line == "\\Note";
  return is_named ? line.substr(1) : "";
}

bool is_shown_apart(std::string_view line) {
  return line.starts_with("\\problemname") || line.starts_with("\\begin{problem}") ||
         line.starts_with("\\exmpfile") || line == "\\Example" || line == "\\Examples";
}

std::string title_of_tex(std::string_view tex) {
  // The Kattis format's own way to spell out a title that needs LaTeX.
  const std::string_view plain = text::before(text::after(tex, "plainproblemname:"), "\n");
  if (!text::trimmed(plain).empty()) return std::string(text::trimmed(plain));
  std::string code;
  for (const std::string_view line : text::lines_of(tex)) {
    code.append(without_comment(line)).push_back(' ');
  }
  std::string_view rest = text::trimmed(text::after(code, "\\problemname"));
  return text::joined(text::words_of(plain_tex(take_argument(rest))), " ");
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
    } else if (!heading_of(line).empty()) {
      builder.add(Kind::heading, heading_of(line), "");
    } else if (text::trimmed(whole).empty() || is_shown_apart(line)) {
      builder.close();
    } else {
      builder.add(Kind::prose, line, line.starts_with("\\item") ? "\n" : " ");
    }
  }
  return builder.finish();
}

}  // namespace upsolve::catalogue
