// The LaTeX that statements are written in. A command that is not known stays as it was written.
#include <algorithm>
#include <map>

#include "catalogue/statements/markup.hpp"
#include "catalogue/statements/prose.hpp"
#include "text/characters.hpp"
#include "text/message.hpp"
#include "text/strings.hpp"

namespace upsolve::catalogue {
namespace {

using doc::Prose;

constexpr int kDeepestGroup = 20;

bool is_one_of(std::string_view name, std::string_view names) {
  return std::ranges::count(text::words_of(names), name) > 0;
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
      if (!rest.starts_with(written)) continue;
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
    if (first == "\n" && rest.starts_with('\n') && prose.is_in(Prose::Element::paragraph)) {
      prose.restart(Prose::Element::paragraph);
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
    const auto is_letter = [](char byte) { return (byte | 0x20) >= 'a' && (byte | 0x20) <= 'z'; };
    const std::string_view name(rest.begin(), std::ranges::find_if_not(rest, is_letter));
    if (name.empty()) return take_sign(rest);
    rest.remove_prefix(name.size());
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
      return read(option);
    }
    if (name == "illustration" || name == "includegraphics") {
      if (name == "illustration") take_argument(rest);
      return prose.add(Prose::Kind::picture, text::trimmed(take_argument(rest)));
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
    } else if (is_one_of(name, "color label vspace hspace href cline")) {
      take_argument(rest);
    } else if (!is_one_of(name,
                          "toprule midrule bottomrule medskip bigskip smallskip newpage par")) {
      add(plain_tex(written));
    }
  }

  void take_sign(std::string_view& rest) {
    const std::string_view sign = rest.empty() ? "" : text::first_character(rest);
    rest.remove_prefix(sign.size());
    if (sign == "\\") return break_line(rest);
    if (!is_one_of(sign, "\" ' `") || rest.empty()) return add(sign == "," ? " " : sign);
    const bool is_braced = rest.starts_with('{');
    const std::string_view letter = is_braced ? take_argument(rest) : text::first_character(rest);
    if (!is_braced) rest.remove_prefix(letter.size());
    add(plain_tex(text::format("\\{}{{{}}}", sign, letter)));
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

doc::Pieces prose_of_tex(std::string_view tex) {
  std::string body;
  bool is_verbatim = false;
  for (const std::string_view whole : text::lines_of(tex)) {
    const std::string_view line = text::trimmed(without_comment(whole));
    if (text::contains_any(line, {"{verbatim}", "{lstlisting}"})) {
      is_verbatim = line.starts_with("\\begin");
    }
    const bool is_left_out = is_shown_apart(line) || text::trimmed(whole).starts_with('%');
    if (is_verbatim || !is_left_out) body.append(is_verbatim ? whole : line).push_back('\n');
  }
  TexProse reader;
  reader.prose.start(Prose::Element::paragraph);
  reader.read(body);
  return std::move(reader.prose).pieces();
}

}  // namespace upsolve::catalogue
