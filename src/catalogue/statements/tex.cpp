// LaTeX as a terminal can show it. What is not known is left as it was written.
#include <algorithm>
#include <array>
#include <optional>

#include "catalogue/statements/markup.hpp"
#include "text/characters.hpp"
#include "text/message.hpp"
#include "text/strings.hpp"

namespace upsolve::catalogue {
namespace {

// Each name is followed by its symbol.
constexpr std::string_view kSymbols =
    "le ≤ leq ≤ ge ≥ geq ≥ lt < gt > ne ≠ neq ≠ times × cdot · dots … ldots … cdots … to → "
    "rightarrow → longrightarrow → Rightarrow ⇒ Longrightarrow ⇒ leftrightarrow ↔ iff ⇔ in ∈ "
    "lfloor ⌊ rfloor ⌋ lceil ⌈ rceil ⌉ lvert | rvert | mid | equiv ≡ approx ≈ pm ± infty ∞ sum Σ "
    "sqrt √ cup ∪ cap ∩ subseteq ⊆ oplus ⊕ pi π alpha α beta β Delta Δ varepsilon ε ell ℓ "
    "max max min min gcd gcd log log Pr Pr mod mod bmod mod pmod mod item -";
// These only set the look of what follows.
constexpr std::string_view kStyles =
    "mathbf mathrm mathit mathtt mathcal text textrm textbf textit texttt textsc emph underline "
    "bf it tt em left right limits noindent small large centering nextsample remainingsamples "
    "operatorname url hline";
// These go with their first argument.
constexpr std::string_view kDropped = "begin end color vphantom label vspace hspace href";

bool is_among(std::string_view name, std::string_view names) {
  return std::ranges::count(text::words_of(names), name) > 0;
}

std::optional<std::string_view> symbol_of(std::string_view name) {
  static const std::vector<std::string_view> kPairs = text::words_of(kSymbols);
  for (std::size_t i = 0; i < kPairs.size(); i += 2) {
    if (kPairs[i] == name) return kPairs[i + 1];
  }
  return std::nullopt;
}

// The character that combines with the letter before it, for \"a and the like.
std::string_view accent_of(std::string_view sign) {
  if (sign == "\"") return "\u0308";
  if (sign == "'") return "\u0301";
  return sign == "`" ? "\u0300" : "";
}

std::string take_letter(std::string_view& rest) {
  if (rest.starts_with('{')) return std::string(take_argument(rest));
  const std::string_view letter = text::first_character(rest);
  rest.remove_prefix(letter.size());
  return std::string(letter);
}

// Deeper than any formula that people write.
constexpr int kDeepest = 20;

std::string converted(std::string_view rest, int depth);

// NOLINTNEXTLINE(misc-no-recursion): to kDeepest.
std::string take_operand(std::string_view& rest, int depth) {
  const std::string inner = converted(take_argument(rest), depth + 1);
  const auto is_plain = [](char byte) { return text::is_word_character(byte) || byte == '-'; };
  const bool is_one =
      std::ranges::all_of(inner, is_plain) && inner.find('-', 1) == std::string::npos;
  return is_one ? inner : '(' + inner + ')';
}

// `rest` starts after the backslash.
// NOLINTNEXTLINE(misc-no-recursion): to kDeepest.
std::string take_command(std::string_view& rest, int depth) {
  const auto is_letter = [](char byte) { return (byte | 0x20) >= 'a' && (byte | 0x20) <= 'z'; };
  const std::string_view name(rest.begin(), std::ranges::find_if_not(rest, is_letter));
  if (name.empty()) {
    const std::string_view sign = rest.substr(0, 1);
    rest.remove_prefix(sign.size());
    if (sign == "\\") return "\n";
    if (const std::string_view accent = accent_of(sign); !accent.empty() && !rest.empty()) {
      return take_letter(rest).append(accent);
    }
    return std::string(text::contains(",;:!()[]", sign) ? "" : sign);
  }
  rest.remove_prefix(name.size());
  if (const std::optional<std::string_view> symbol = symbol_of(name)) return std::string(*symbol);
  if (name == "frac") {
    const std::string above = take_operand(rest, depth);
    return above + '/' + take_operand(rest, depth);
  }
  if (name == "quad" || name == "qquad" || name == "enspace") return " ";
  if (is_among(name, kStyles)) return "";
  if (name == "illustration" || is_among(name, kDropped)) {
    take_argument(rest);
    return name == "illustration" ? text::format("[{}] ", take_argument(rest)) : "";
  }
  std::string unknown = text::format("\\{}", name);
  while (rest.starts_with('{')) unknown += text::format("{{{}}}", take_argument(rest));
  return unknown;
}

// NOLINTNEXTLINE(misc-no-recursion): to kDeepest.
std::string converted(std::string_view rest, int depth) {
  if (depth > kDeepest) return std::string(rest);
  std::string plain;
  while (!rest.empty()) {
    const char first = rest.front();
    rest.remove_prefix(1);
    if (first == '\\') {
      plain += take_command(rest, depth);
    } else if (first == '^' || first == '_') {
      // TeX allows `a _ {i}`.
      if (text::trimmed(rest).starts_with('{')) rest.remove_prefix(rest.find('{'));
      plain.append(1, first).append(take_operand(rest, depth));
    } else if (first != '{' && first != '}' && first != '$') {
      plain += first == '~' ? ' ' : first;
    }
  }
  return plain;
}

}  // namespace

std::string_view take_argument(std::string_view& rest) {
  if (!rest.starts_with('{')) return {};
  std::size_t end = 1;
  for (int depth = 1; end < rest.size() && depth > 0; ++end) {
    if (rest[end] == '{') ++depth;
    if (rest[end] == '}') --depth;
  }
  const std::string_view argument = rest.substr(1, std::max<std::size_t>(end, 2) - 2);
  rest.remove_prefix(end);
  return argument;
}

std::string plain_tex(std::string_view tex) { return converted(tex, 0); }

std::string with_plain_math(std::string_view words, std::string_view mark) {
  std::string plain;
  while (text::contains(text::after(words, mark), mark)) {
    const std::string_view formula = text::after(words, mark);
    plain.append(text::before(words, mark)).append(plain_tex(text::before(formula, mark)));
    words = text::after(formula, mark);
  }
  return plain.append(words);
}

}  // namespace upsolve::catalogue
