#include "language/edits.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <limits>
#include <map>
#include <vector>

#include "text/characters.hpp"
#include "text/message.hpp"
#include "text/strings.hpp"

namespace upsolve::language {
namespace {

constexpr long double kTopOfInt = std::numeric_limits<int>::max();
constexpr long double kTopOfLong = std::numeric_limits<long long>::max();
constexpr long double kNudge = 1000;

bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::ranges::count(words, word) > 0;
}

// A source's tokens, and what is to take their place.
class Rewrite {
 public:
  Rewrite(std::string_view source, Syntax syntax)
      : source_(source), outline_(outline_of(source, syntax)), tokens_(tokens_of(outline_.code)) {}
  Rewrite(const Rewrite&) = delete;
  Rewrite& operator=(const Rewrite&) = delete;

  [[nodiscard]] std::size_t size() const { return tokens_.size(); }
  // Empty past either end.
  [[nodiscard]] std::string_view operator[](std::size_t at) const {
    return at < tokens_.size() ? tokens_[at] : "";
  }
  [[nodiscard]] const std::vector<Literal>& strings() const { return outline_.literals; }

  void replace(std::size_t first, std::size_t last, std::string words, double bound) {
    const std::size_t start = offset_of(first);
    replace_bytes(start, offset_of(last) + tokens_[last].size() - start, std::move(words));
    bound_ = std::min(bound_, bound);
  }
  void replace_bytes(std::size_t start, std::size_t length, std::string words) {
    changes_[start] = {length, std::move(words)};
  }

  [[nodiscard]] std::optional<Edit> edit() const {
    if (std::isinf(bound_)) return std::nullopt;
    std::string text(source_);
    for (const auto& [start, change] : changes_) text.replace(start, change.first, change.second);
    return Edit{text, bound_};
  }

 private:
  [[nodiscard]] std::size_t offset_of(std::size_t at) const {
    return tokens_[at].data() - outline_.code.data();
  }

  std::string_view source_;
  Outline outline_;
  std::vector<std::string_view> tokens_;
  // The last comes first, so that making one moves none of the rest.
  std::map<std::size_t, std::pair<std::size_t, std::string>, std::greater<>> changes_;
  double bound_ = std::numeric_limits<double>::infinity();
};

// A number as it is written: 1'000'000, 2e9, 0x3f3f3f3f, 1LL << 60, 10 ** 9 or INT_MAX.
struct Constant {
  std::size_t first;
  std::size_t last;
  long double value;
  // What keeps its type, such as "LL" or ".0".
  std::string suffix{};
};

// INT_MAX, Long.MAX_VALUE or sys.maxsize.
std::optional<Constant> named_top_at(const Rewrite& code, std::size_t at) {
  const bool is_javas = code[at + 1] == "." && code[at + 2] == "MAX_VALUE";
  const std::size_t last = is_javas ? at + 2 : at;
  if (is_one_of(code[at], {"INT_MAX", "INT32_MAX"}) || (is_javas && code[at] == "Integer")) {
    return Constant{at, last, kTopOfInt};
  }
  if (is_one_of(code[at], {"LLONG_MAX", "LONG_MAX", "INT64_MAX"}) ||
      (is_javas && code[at] == "Long")) {
    return Constant{at, last, kTopOfLong, "L"};
  }
  if (code[at] != "sys" || code[at + 2] != "maxsize") return std::nullopt;
  return Constant{at, at + 2, kTopOfLong};
}

std::optional<Constant> constant_at(const Rewrite& code, std::size_t at) {
  if (code[at].empty() || !text::is_digit(code[at].front())) return named_top_at(code, at);
  if (code[at - 1] == "." || code[at + 1] == ".") return std::nullopt;
  std::string digits = text::replaced(code[at], "_", "");
  std::size_t last = at;
  for (; code[last + 1] == "'" && text::leading_number(code[last + 2]); last += 2) {
    digits += code[last + 2];
  }
  char* rest = nullptr;
  Constant constant{at, last, std::strtold(digits.c_str(), &rest)};
  const bool is_real = !digits.starts_with("0x") && text::contains_any(digits, {"e", "E"});
  constant.suffix = std::string(is_real ? ".0" : "") + rest;
  const std::optional<int> power = text::leading_number(code[last + 3]);
  if (power && code[last + 1] == code[last + 2] && is_one_of(code[last + 1], {"<", "*"})) {
    constant.value = code[last + 1] == "<" ? std::ldexp(constant.value, *power)
                                           : std::pow(constant.value, *power);
    constant.last += 3;
  }
  return constant;
}

// The INF of `const ll INF = (ll)1e18`.
std::size_t place_before(const Rewrite& code, std::size_t at) {
  while (is_one_of(code[--at], {"=", "(", ")", "-", "int", "long", "ll", "LL"})) continue;
  return at;
}

// A modulus or a unit is part of the problem: `x % P`, `metres * 1e6`. But `INF / 2` and `2 * 1e9`
// are only other infinities.
bool is_operand(const Rewrite& code, std::size_t first, std::size_t last) {
  const auto is_variable = [](std::string_view word) {
    return !word.empty() && !text::is_digit(word.front());
  };
  const std::size_t sign = place_before(code, first);
  return code[sign] == "%" || (is_one_of(code[sign], {"*", "/"}) && is_variable(code[sign - 1])) ||
         (code[last + 1] == "*" && is_variable(code[last + 2]));
}

// `MOD = 1e9 + 7`, or `P = 998244353` with a later `x % P`.
bool is_modulus_or_unit(const Rewrite& code, const Constant& constant) {
  const std::string_view name = code[place_before(code, constant.first)];
  if (is_operand(code, constant.first, constant.last) ||
      text::contains(text::lower_case(name), "mod")) {
    return true;
  }
  if (name.empty() || !text::is_word_character(name.front())) return false;
  // A variable that only starts at infinity may be multiplied later.
  const bool is_constant = name != text::lower_case(name);
  for (std::size_t at = 1; at < code.size(); ++at) {
    if (code[at] != name) continue;
    if (is_constant ? is_operand(code, at, at) : code[place_before(code, at)] == "%") return true;
  }
  return false;
}

// Any large number may be one; a smaller one only if it looks it, as 9999 and `inf = 5000` do.
std::vector<Constant> infinities_in(const Rewrite& code) {
  constexpr long double kLarge = 1e6;
  std::vector<Constant> found;
  for (std::size_t at = 0; at < code.size(); ++at) {
    const std::optional<Constant> constant = constant_at(code, at);
    if (!constant) continue;
    const std::string_view name = code[place_before(code, at)];
    const bool looks_it = text::contains(text::lower_case(name), "inf") ||
                          code[at].find_first_not_of('9') == std::string_view::npos;
    // 0x3f3f3f3f goes with a memset, and so has a rule of its own.
    const bool is_bytes = text::contains_any(text::lower_case(code[at]), {"3f3f3f", "7f7f7f"});
    if (constant->value >= (looks_it ? kNudge : kLarge) && constant->value < 2 * kTopOfLong &&
        !is_bytes && !is_modulus_or_unit(code, *constant)) {
      found.push_back(*constant);
    }
    at = constant->last;
  }
  return found;
}

void set_value(Rewrite& code, const Constant& constant, long double value) {
  code.replace(constant.first, constant.last, text::format("{:.0f}{}", value, constant.suffix),
               static_cast<double>(constant.value));
}

// `memset(d, 0x3f, sizeof d)`, and the 0x3f3f3f3f that its items are then compared with.
void lower_filling_bytes(Rewrite& code) {
  constexpr double kLeastFilled = 0x3f3f3f3f;
  bool is_in_memset = false;
  for (std::size_t at = 0; at < code.size(); ++at) {
    const std::string word = text::lower_case(code[at]);
    is_in_memset = word == "memset" || (is_in_memset && word != ";");
    const bool is_byte = is_in_memset && code[at - 1] == "," && code[at + 1] == ",";
    if (is_byte && is_one_of(word, {"63", "0x3f", "127", "0x7f"})) {
      code.replace(at, at, word + " - 1", kLeastFilled);
    } else if (word.starts_with("0x3f3f3f") || word.starts_with("0x7f7f7f")) {
      code.replace(at, at, text::replaced(word, "f", "e"), kLeastFilled);
    }
  }
}

// `int n; scanf("%d", &n)` becomes `long long n; scanf("%lld", &n)`, but `int main` stays.
void widen_types(Rewrite& code, std::string_view source) {
  for (std::size_t at = 0; at < code.size(); ++at) {
    const bool is_whole_type = !is_one_of(code[at - 1], {"long", "short"}) &&
                               !is_one_of(code[at + 1], {"main", "argc", "long"});
    if (code[at] == "int" && is_whole_type) code.replace(at, at, "long long", kTopOfInt);
    if (code[at] == "float") code.replace(at, at, "double", 0);
    if (code[at] == "unsigned" && !is_one_of(code[at + 1], {"int", "long", "short", "char"})) {
      code.replace(at, at, "unsigned long long", kTopOfInt);
    }
  }
  for (const Literal& literal : code.strings()) {
    const std::size_t end = source.find('"', literal.offset + 1);
    for (std::size_t at = literal.offset; (at = source.find('%', at)) < end;) {
      at = source.find_first_not_of("0123456789.-", at + 1);
      if (at < end && source[at] == 'f') code.replace_bytes(at, 0, "l");
      if (at < end && (source[at] == 'd' || source[at] == 'u')) code.replace_bytes(at, 0, "ll");
    }
  }
}

// The largest number in `MAX + 1`, where MAX is what follows its first mention; 0 if there is none.
double rough_value_of(const Rewrite& code, std::size_t first, std::size_t end) {
  long double most = 0;
  for (std::size_t at = first; at < end; ++at) {
    std::size_t mention = 0;
    while (code[mention] != code[at]) ++mention;
    for (const std::size_t place : {at, mention + 1, mention + 2}) {
      const bool tells = place == at || (mention < at && code[mention].size() > 1 &&
                                         !text::is_digit(code[mention].front()));
      const std::optional<Constant> constant = tells ? constant_at(code, place) : std::nullopt;
      if (constant) most = std::max(most, constant->value);
    }
  }
  return static_cast<double>(most);
}

}  // namespace

std::optional<Edit> with_other_infinity(std::string_view source, Syntax syntax) {
  Rewrite code(source, syntax);
  for (const Constant& constant : infinities_in(code)) {
    // A sixteenth of the room, so that two of 1e9 can still be added.
    const long double value = constant.value;
    const long double room = ((value <= kTopOfInt + 1 ? kTopOfInt : kTopOfLong) - value) / 16;
    set_value(code, constant, room < kNudge ? value - 4 * kNudge : value + std::min(value, room));
  }
  if (syntax == Syntax::c) lower_filling_bytes(code);
  return code.edit();
}

std::optional<Edit> with_wider_types(std::string_view source, Syntax syntax) {
  if (syntax != Syntax::c && syntax != Syntax::python && syntax != Syntax::javascript) {
    return std::nullopt;
  }
  Rewrite code(source, syntax);
  for (const Constant& constant : infinities_in(code)) {
    // Anything lower may be the length of an array.
    const bool is_no_length = constant.value >= 1e8 || syntax != Syntax::c;
    if (is_no_length && constant.value <= kTopOfInt + 1) {
      set_value(code, constant, constant.value * 1e6);
    }
  }
  if (syntax == Syntax::c) widen_types(code, source);
  return code.edit();
}

std::optional<Edit> with_larger_strings(std::string_view source, Syntax syntax) {
  if (syntax != Syntax::c) return std::nullopt;
  Rewrite code(source, syntax);
  bool declares_chars = false;
  for (std::size_t at = 0, open = 0; at < code.size(); ++at) {
    declares_chars = code[at] == "char" ||
                     (declares_chars && !is_one_of(code[at], {";", "=", "{", ")", ">"})) ||
                     (declares_chars && open > 0);
    if (declares_chars && code[at] == "[") open = at;
    if (open == 0 || code[at] != "]") continue;
    // Of `char grid[50][50]`, a row is what is read.
    if (at > open + 1 && code[at + 1] != "[") {
      const double length = rough_value_of(code, open + 1, at);
      code.replace(open, open, "[8 + 4 * (", length);
      code.replace(at, at, ")]", length);
    }
    open = 0;
  }
  return code.edit();
}

}  // namespace upsolve::language
