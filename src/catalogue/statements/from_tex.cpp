// The LaTeX that statements are written in. A command that is not known stays as it was written.
#include <algorithm>
#include <map>
#include <optional>

#include "catalogue/statements/plain_tex.hpp"
#include "catalogue/statements/prose.hpp"
#include "catalogue/word_list.hpp"
#include "text/characters.hpp"
#include "text/message.hpp"
#include "text/strings.hpp"

namespace upsolve::catalogue {
namespace {

using doc::Prose;

constexpr int kDeepestGroup = 20;

std::string_view without_comment(std::string_view line) {
  for (std::size_t at = 0; at < line.size(); at += line[at] == '\\' ? 2 : 1) {
    if (line[at] == '%') return line.substr(0, at);
  }
  return line;
}

// Polygon's style has a command for each heading. Empty for any other.
std::string_view heading_of(std::string_view line) {
  if (line == "\\InputFile") return "Input";
  if (line == "\\OutputFile") return "Output";
  const bool is_named = line == "\\Interaction" || line == "\\Scoring" || line == "\\Note";
  return is_named ? line.substr(1) : "";
}

// The title and the samples.
bool is_shown_apart(std::string_view line) {
  return line.starts_with("\\problemname") || line.starts_with("\\begin{problem}") ||
         line.starts_with("\\exmpfile") || line == "\\Example" || line == "\\Examples";
}

// Of a command with one argument, or of an environment.
std::optional<Prose::Element> element_named(std::string_view name) {
  using Element = Prose::Element;
  static const std::map<std::string_view, Element> kElements{
      {"section", Element::heading},
      {"subsection", Element::subheading},
      {"subsubsection", Element::subheading},
      {"paragraph", Element::strong},
      {"textbf", Element::strong},
      {"emph", Element::emphasis},
      {"textit", Element::emphasis},
      {"caption", Element::emphasis},
      {"texttt", Element::code},
      {"t", Element::code},
      {"textsubscript", Element::subscript},
      {"textsuperscript", Element::superscript},
      {"itemize", Element::bullets},
      {"description", Element::bullets},
      {"enumerate", Element::numbers},
      {"tabular", Element::table},
      {"quote", Element::quote},
      {"footnote", Element::quote}};
  const auto found = kElements.find(name);
  return found == kElements.end() ? std::nullopt : std::optional(found->second);
}

void skip_blanks(std::string_view& rest) {
  rest.remove_prefix(std::min(rest.size(), rest.find_first_not_of(" \t\n")));
}

std::string_view take_option(std::string_view& rest) {
  if (!rest.starts_with('[')) return {};
  const std::string_view option = text::before(rest.substr(1), "]");
  rest = text::after(rest, "]");
  return option;
}

std::string_view take_until(std::string_view& rest, std::string_view mark) {
  const std::string_view taken = text::before(rest, mark);
  rest = text::after(rest, mark);
  return taken;
}

// NOLINTBEGIN(misc-no-recursion): to kDeepestGroup.
class TexProse {
 public:
  void read(std::string_view rest) {
    if (depth_ == kDeepestGroup) return add(rest);
    ++depth_;
    while (!rest.empty()) {
      if (!take_formula(rest, Dollar::opens_formula, prose)) take_next(rest);
    }
    --depth_;
  }

  Prose prose;

 private:
  void add(std::string_view words) { prose.add(Prose::Kind::text, words); }

  void take_next(std::string_view& rest) {
    for (const auto& [written, shown] :
         {std::pair("---", "—"), std::pair("--", "–"), std::pair("``", "“"), std::pair("''", "”"),
          std::pair("~", " ")}) {
      // A typewriter's font has no dashes and no curly quotes.
      const bool is_typed = prose.is_in(Prose::Element::code) && *written != '~';
      if (is_typed || !rest.starts_with(written)) continue;
      rest.remove_prefix(std::string_view(written).size());
      return add(shown);
    }
    if (rest.starts_with('{')) return read(take_argument(rest));
    const std::string_view first = rest.substr(0, 1);
    rest.remove_prefix(1);
    if (first == "\\") return take_command(rest);
    if (first == "&" && prose.is_in(Prose::Element::cell)) {
      return prose.restart(Prose::Element::cell);
    }
    if (first == "\n" && rest.starts_with('\n')) {
      if (prose.is_in(Prose::Element::paragraph)) prose.restart(Prose::Element::paragraph);
      if (prose.is_in(Prose::Element::item)) prose.add(Prose::Kind::line_break);
    }
    add(first);
  }

  void wrap(Prose::Element element, std::string_view inner) {
    prose.start(element);
    read(inner);
    prose.end(element);
  }

  // `rest` starts after the backslash.
  void take_command(std::string_view& rest) {
    const std::string_view name = take_command_name(rest);
    if (name.empty()) return take_sign(rest);
    if (name == "verb" && !rest.empty()) {
      const std::string_view fence = rest.substr(0, 1);
      rest.remove_prefix(1);
      return add_code(Prose::Element::code, take_until(rest, fence));
    }
    if (rest.starts_with('*')) rest.remove_prefix(1);
    const std::string_view option = take_option(rest);
    if (name == "begin") return begin(take_argument(rest), rest);
    if (name == "item") {
      prose.restart(Prose::Element::item);
      return read(option.empty() ? "" : text::format("[{}]", option));
    }
    if (name == "illustration" || name == "includegraphics") {
      if (name == "illustration") take_argument(rest);
      prose.add(Prose::Kind::picture, text::trimmed(take_argument(rest)));
      return add(rest.starts_with('{') ? " " : "");
    }
    take_plain_command(name, rest);
  }

  void take_plain_command(std::string_view name, std::string_view& rest) {
    const std::string written = text::format("\\{}", name);
    if (name == "end") {
      if (const auto element = element_named(take_argument(rest))) prose.end(*element);
    } else if (const auto element = element_named(name)) {
      wrap(*element, take_argument(rest));
    } else if (!heading_of(written).empty()) {
      wrap(Prose::Element::heading, heading_of(written));
    } else if (is_one_of(name, kDroppedCommands)) {
      take_argument(rest);
    } else {
      const std::string plain = plain_tex(written);
      add(plain);
      while (plain == written && rest.starts_with('{')) {
        add("{");
        read(take_argument(rest));
        add("}");
      }
    }
  }

  void take_sign(std::string_view& rest) {
    // A thin space parts words in 5\,km, and not in 123\,456.
    if (rest.starts_with(',') && rest.size() > 1 && !text::is_digit(rest[1])) add(" ");
    if (!rest.starts_with('\\')) return add(take_plain_sign(rest));
    rest.remove_prefix(1);
    break_line(rest);
  }

  void break_line(std::string_view& rest) {
    take_option(rest);
    if (!prose.is_in(Prose::Element::cell)) return prose.add(Prose::Kind::line_break);
    for (skip_blanks(rest); rest.starts_with("\\hline"); skip_blanks(rest)) {
      take_until(rest, "line");
    }
    if (rest.starts_with("\\end")) return;
    prose.end(Prose::Element::row);
    start_row();
  }

  void start_row() {
    prose.start(Prose::Element::row);
    prose.start(Prose::Element::cell);
  }

  void add_code(Prose::Element element, std::string_view code) {
    prose.start(element);
    add(code);
    prose.end(element);
  }

  void begin(std::string_view name, std::string_view& rest) {
    const std::string ending = text::format("\\end{{{}}}", name);
    if (is_one_of(name, "verbatim lstlisting")) {
      take_option(rest);
      return add_code(Prose::Element::verbatim, take_until(rest, ending));
    }
    if (is_one_of(text::before(name, "*"), "equation displaymath align eqnarray gather")) {
      return prose.add(
          Prose::Kind::formula_apart,
          text::format("\\begin{{aligned}}{}\\end{{aligned}}", take_until(rest, ending)));
    }
    if (is_one_of(name, "Input Output Interaction")) return wrap(Prose::Element::heading, name);
    take_option(rest);
    const std::optional<Prose::Element> element = element_named(name);
    if (element) prose.start(*element);
    if (is_one_of(name, "tabular minipage wrapfigure subfigure")) {
      while (rest.starts_with('{')) take_argument(rest);
    }
    if (element == Prose::Element::table) start_row();
  }

  int depth_ = 0;
};
// NOLINTEND(misc-no-recursion)

}  // namespace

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

doc::Pieces prose_of_tex(std::string_view tex) {
  std::string body;
  bool is_verbatim = false;
  for (const std::string_view whole : text::lines_of(tex)) {
    const std::string_view line = text::trimmed(without_comment(whole));
    if (text::contains_any(line, {"{verbatim}", "{lstlisting}"})) {
      is_verbatim = line.starts_with("\\begin");
    }
    if (!is_verbatim && text::trimmed(whole).starts_with('%')) continue;
    if (is_verbatim || !is_shown_apart(line)) body += is_verbatim ? whole : line;
    body += '\n';
  }
  TexProse reader;
  reader.prose.start(Prose::Element::paragraph);
  reader.read(body);
  return std::move(reader.prose).pieces();
}

}  // namespace upsolve::catalogue
