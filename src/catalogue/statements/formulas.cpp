// Formulas among words, between the marks that contests' sites use.
#include <algorithm>
#include <array>

#include "catalogue/statements/prose.hpp"
#include "text/characters.hpp"
#include "text/strings.hpp"

namespace upsolve::catalogue {
namespace {

using doc::Prose;

constexpr std::size_t kLongestFormula = 4096;

struct FormulaMarks {
  std::string_view opening;
  std::string_view closing;
  Prose::Kind kind;
};

constexpr auto kFormulaMarks =
    std::to_array<FormulaMarks>({{"$$$$$$", "$$$$$$", Prose::Kind::formula_apart},
                                 {"$$$$", "$$$$", Prose::Kind::formula_apart},
                                 {"$$$", "$$$", Prose::Kind::formula},
                                 {"$$", "$$", Prose::Kind::formula_apart},
                                 {"$", "$", Prose::Kind::formula},
                                 {"\\[", "\\]", Prose::Kind::formula_apart},
                                 {"\\(", "\\)", Prose::Kind::formula}});

// "5 and 6" or "5 for ", unlike "2n + 1".
bool goes_on_in_words(std::string_view inner) {
  const auto is_word = [](std::string_view word) {
    return word.size() > 1 && std::ranges::none_of(word, text::is_digit) &&
           std::ranges::all_of(word, text::is_word_character);
  };
  return text::contains(" \n(", inner.substr(inner.size() - 1)) ||
         std::ranges::any_of(text::words_of(inner), is_word);
}

}  // namespace

bool opens_formula(char before, std::string_view rest) {
  rest = rest.substr(0, kLongestFormula);
  const std::string_view inner = text::before(rest, "$");
  if (inner.empty() || inner.size() == rest.size() || text::contains_any(inner, {"\n\n", "`"})) {
    return false;
  }
  const std::string_view next = rest.substr(inner.size() + 1, 1);
  const bool digit_follows = !next.empty() && text::is_digit(next.front());
  const bool is_price = text::is_digit(inner.front()) && goes_on_in_words(inner);
  const bool has_tex = inner.find_first_of("\\^_=<>{") != std::string_view::npos;
  if (has_tex) return !is_price || !digit_follows;
  return !is_price && !digit_follows && !text::is_digit(before);
}

bool take_formula(std::string_view& rest, Dollar dollar, Prose& prose) {
  for (const FormulaMarks& marks : kFormulaMarks) {
    if (!rest.starts_with(marks.opening)) continue;
    const std::string_view inner = rest.substr(marks.opening.size(), kLongestFormula);
    const std::size_t end = inner.find(marks.closing);
    if (end == 0 || end == std::string_view::npos) continue;
    if (marks.opening == "$" && dollar != Dollar::opens_formula &&
        (dollar == Dollar::is_plain || !opens_formula(' ', inner))) {
      return false;
    }
    prose.add(marks.kind, inner.substr(0, end));
    rest.remove_prefix(marks.opening.size() + end + marks.closing.size());
    return true;
  }
  return false;
}

void add_with_formulas(std::string_view words, Dollar dollar, Prose& prose) {
  while (!words.empty()) {
    if (take_formula(words, dollar, prose)) continue;
    const std::string_view plain = words.substr(0, words.find_first_of("$\\", 1));
    prose.add(Prose::Kind::text, plain);
    words.remove_prefix(plain.size());
  }
}

std::string with_bars_for_tabs(std::string_view words) {
  std::string shown;
  for (const char letter : words) {
    const bool is_indent = shown.empty() || shown.back() == '\n' || shown.ends_with("  ");
    if (letter == '\t') shown += is_indent ? "  " : " | ";
    if (letter != '\t') shown += letter;
  }
  return shown;
}

doc::Pieces prose_of_text(std::string_view words) {
  const std::string shown = with_bars_for_tabs(words);
  Prose prose;
  for (const std::string_view line : text::lines_of(shown)) {
    if (text::trimmed(line).empty()) {
      prose.end(Prose::Element::paragraph);
      continue;
    }
    if (prose.is_in(Prose::Element::paragraph)) {
      prose.add(Prose::Kind::line_break);
    } else {
      prose.start(Prose::Element::paragraph);
    }
    add_with_formulas(line, Dollar::is_doubtful, prose);
  }
  return std::move(prose).pieces();
}

}  // namespace upsolve::catalogue
