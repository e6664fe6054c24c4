#include "language/branches.hpp"

#include <algorithm>
#include <map>
#include <span>

#include "sandbox/server.hpp"
#include "text/characters.hpp"
#include "text/message.hpp"
#include "text/strings.hpp"

namespace upsolve::language {
namespace {

using TokenSpan = std::span<const std::string_view>;

constexpr std::size_t kMostConditions = sandbox::Counters().size() / 2;
// With no `int`, which is often a macro.
constexpr std::string_view kCounterInC =
    "unsigned* upsolve_counters; static inline unsigned upsolve_branch(unsigned upsolve_number, "
    "unsigned upsolve_way) { if (upsolve_counters) ++upsolve_counters[2 * upsolve_number + "
    "upsolve_way]; return upsolve_way; } ";
constexpr std::string_view kCounterInJava = R"(
final class UpsolveBranch {
  static final int[] COUNTERS = (int[]) java.lang.System.getProperties().get("upsolve.counters");
  static boolean count(int number, boolean way) {
    if (COUNTERS != null) ++COUNTERS[2 * number + (way ? 1 : 0)];
    return way;
  }
}
)";

// The tokens before the first `end` that is outside brackets. Empty if a bracket closes first.
TokenSpan up_to(TokenSpan tokens, std::string_view end) {
  int depth = 0;
  for (std::size_t at = 0; at < tokens.size() && depth >= 0; ++at) {
    if (depth == 0 && tokens[at] == end) return tokens.first(at);
    if (text::contains("([{", tokens[at])) ++depth;
    if (text::contains(")]}", tokens[at])) --depth;
  }
  return {};
}

// Blanks out the preprocessor's lines, and all that stands between #if and #endif.
std::string without_directives(std::string_view code) {
  std::string rest(code);
  int depth = 0;
  bool goes_on = false;
  for (const std::string_view line : text::lines_of(code)) {
    const std::vector<std::string_view> words = tokens_of(line);
    const bool is_directive = words.size() > 1 && words[0] == "#";
    depth += is_directive && words[1].starts_with("if") ? 1 : 0;
    const bool is_left_out = is_directive || goes_on || depth > 0;
    if (is_left_out) rest.replace(line.data() - code.data(), line.size(), line.size(), ' ');
    depth -= is_directive && words[1] == "endif" ? 1 : 0;
    goes_on = is_left_out && line.ends_with('\\');
  }
  return rest;
}

// The `x < n` of `if x < n:`. The `if` of a comprehension has none, since its bracket closes first.
TokenSpan condition_in_python(TokenSpan tokens) {
  if (tokens[0] != "if" && tokens[0] != "elif" && tokens[0] != "while") return {};
  const TokenSpan condition = up_to(tokens.subspan(1), ":");
  const bool is_plain = !condition.empty() && condition.size() + 2 < tokens.size() &&
                        tokens[condition.size() + 2] != "=" &&
                        std::ranges::count(condition, "else") == 0;
  return is_plain ? condition : TokenSpan();
}

// The `i < n` of `if (i < n)`, `while (i < n)` or `for (...; i < n; ...)`.
TokenSpan condition_in_brackets(TokenSpan tokens) {
  if (tokens.size() < 3 || tokens[1] != "(") return {};
  const TokenSpan inside = up_to(tokens.subspan(2), ")");
  if (tokens[0] == "for") {
    const bool has_parts = !inside.empty() && (inside[0] == ";" || !up_to(inside, ";").empty());
    return has_parts ? up_to(inside.subspan(up_to(inside, ";").size() + 1), ";") : TokenSpan();
  }
  // `if (int x = f())` declares, and so does `if (auto it = s.find(x); it != s.end())`.
  const bool declares =
      inside.size() > 2 && text::is_word_character(inside[0][0]) &&
      (text::is_word_character(inside[1][0]) || inside[0] == "auto" || !up_to(inside, ";").empty());
  return (tokens[0] == "if" || tokens[0] == "while") && !declares ? inside : TokenSpan();
}

// A compiler knows that `while (true)` does not end, and may rely on it.
bool is_constant(TokenSpan condition) {
  return condition.size() == 1 && (text::is_digit(condition[0][0]) ||
                                   text::contains_any(condition[0], {"true", "True", "false"}));
}

}  // namespace

CountedSource with_branches_counted(const SourceFile& source) {
  const Syntax syntax = source.syntax;
  CountedSource counted{source.text};
  if (syntax != Syntax::c && syntax != Syntax::python && syntax != Syntax::java &&
      syntax != Syntax::javascript) {
    return counted;
  }
  const std::string code = syntax == Syntax::c ? without_directives(source.code) : source.code;
  const std::vector<std::string_view> tokens = tokens_of(code);
  const auto offset_of = [&](const char* place) { return place - code.data(); };
  std::multimap<std::ptrdiff_t, std::string> additions;
  for (std::size_t at = 0; at < tokens.size() && counted.lines.size() < kMostConditions; ++at) {
    const TokenSpan rest = TokenSpan(tokens).subspan(at);
    const TokenSpan condition =
        syntax == Syntax::python ? condition_in_python(rest) : condition_in_brackets(rest);
    if (condition.empty() || is_constant(condition)) continue;
    const std::ptrdiff_t start = offset_of(condition.front().data());
    additions.emplace(
        start,
        text::format(" {}({}, (", syntax == Syntax::java ? "UpsolveBranch.count" : "upsolve_branch",
                     counted.lines.size()));
    additions.emplace(offset_of(condition.back().data() + condition.back().size()),
                      syntax == Syntax::c ? ") ? 1 : 0)" : "))");
    counted.lines.push_back(1 +
                            static_cast<int>(std::count(code.begin(), code.begin() + start, '\n')));
  }
  if (additions.empty()) return counted;
  if (syntax == Syntax::c) additions.emplace(offset_of(tokens.front().data()), kCounterInC);
  for (std::size_t added = 0; const auto& [place, words] : additions) {
    counted.text.insert(place + added, words);
    added += words.size();
  }
  if (syntax == Syntax::java) counted.text += kCounterInJava;
  return counted;
}

Variant for_counting(Variant variant, const SourceFile& source) {
  if (source.syntax != Syntax::c) return variant;
  variant.flags.emplace_back("-Wl,--export-dynamic-symbol=upsolve_counters");
  variant.is_frequent = true;
  return variant;
}

}  // namespace upsolve::language
