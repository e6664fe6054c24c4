#include "catalogue/statements/plain_tex.hpp"

#include <algorithm>
#include <optional>

#include "catalogue/word_list.hpp"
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
    "max max min min gcd gcd log log Pr Pr mod mod bmod mod pmod mod";
// These only set the look of what follows.
constexpr std::string_view kStyles =
    "mathbb mathbf mathrm mathit mathtt mathcal text textrm textbf textit texttt textsc emph "
    "underline "
    "bf it tt em left right limits noindent small large centering nextsample remainingsamples "
    "operatorname url hline toprule midrule bottomrule medskip bigskip smallskip newpage par";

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

std::string_view take_character(std::string_view& rest) {
  const std::string_view character = rest.empty() ? "" : text::first_character(rest);
  rest.remove_prefix(character.size());
  return character;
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
  const std::string_view name = take_command_name(rest);
  if (name.empty()) return take_plain_sign(rest);
  if (const std::optional<std::string_view> symbol = symbol_of(name)) return std::string(*symbol);
  if (name == "frac") {
    const std::string above = take_operand(rest, depth);
    return above + '/' + take_operand(rest, depth);
  }
  if (name == "quad" || name == "qquad" || name == "enspace") return " ";
  if (is_one_of(name, kStyles)) return "";
  if (is_one_of(name, kDroppedCommands)) {
    take_argument(rest);
    return "";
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

std::string_view take_command_name(std::string_view& rest) {
  const auto is_letter = [](char byte) { return (byte | 0x20) >= 'a' && (byte | 0x20) <= 'z'; };
  const std::string_view name(rest.begin(), std::ranges::find_if_not(rest, is_letter));
  rest.remove_prefix(name.size());
  return name;
}

std::string take_plain_sign(std::string_view& rest) {
  const std::string_view sign = take_character(rest);
  if (sign == "\\") return "\n";
  if (const std::string_view accent = accent_of(sign); !accent.empty() && !rest.empty()) {
    return std::string(rest.starts_with('{') ? take_argument(rest) : take_character(rest))
        .append(accent);
  }
  return std::string(text::contains(",;:!()[]", sign) ? "" : sign);
}

}  // namespace upsolve::catalogue
