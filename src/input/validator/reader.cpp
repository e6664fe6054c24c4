#include "input/validator/reader.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstdlib>
#include <limits>
#include <optional>

#include "text/characters.hpp"
#include "text/message.hpp"
#include "text/strings.hpp"

namespace upsolve::validator {
namespace {

constexpr std::uint64_t kLargestNumber = std::numeric_limits<Number>::max();

bool is_blank(char letter) {
  return letter == ' ' || letter == '\t' || text::is_line_break(letter);
}

bool has_leading_zero(std::string_view token) {
  if (token.starts_with('-')) token.remove_prefix(1);
  return token.size() > 1 && token[0] == '0' && text::is_digit(token[1]);
}

// As testlib's readDouble, which takes "+1", ".5", "007" and "1e-3", but not "inf" or "0x1".
std::optional<double> any_real_in(std::string_view token) {
  if (token.find_first_not_of("0123456789.eE+-") != std::string_view::npos) return std::nullopt;
  const std::string word(token);
  char* stop = nullptr;
  const double value = std::strtod(word.c_str(), &stop);
  return stop != word.c_str() && *stop == '\0' ? std::optional(value) : std::nullopt;
}

// As its readStrictDouble: digits on both sides of any point, and no needless zero or sign.
std::optional<double> strict_real_in(std::string_view token, int fewest_decimals,
                                     int most_decimals) {
  const std::string_view digits = token.substr(token.starts_with('-') ? 1 : 0);
  const auto decimals = std::ssize(text::after(token, "."));
  if (digits.find_first_not_of("0123456789.") != std::string_view::npos ||
      digits.starts_with('.') || digits.ends_with('.') || has_leading_zero(token) ||
      decimals < fewest_decimals || decimals > most_decimals) {
    return std::nullopt;
  }
  const std::optional<double> value = any_real_in(token);
  return token.starts_with('-') && value == 0.0 ? std::nullopt : value;
}

}  // namespace

Number whole_part(double real) { return static_cast<Number>(std::clamp(real, -1e18, 1e18)); }

const Pattern& Recorder::compiled(std::string_view pattern) {
  const auto known = patterns_.find(pattern);
  return (known != patterns_.end() ? known : patterns_.emplace(pattern, pattern).first)->second;
}

Read Recorder::question(const Call& call, Kind kind, Number low, Number high) {
  return {.low = low,
          .high = high,
          .line = journal.line(),
          .site = static_cast<std::uint8_t>(journal.site_of(call, kind)),
          .kind = kind};
}

// A limit that no Number holds is never reached, so it does not count as one.
Read Recorder::natural_question(Call call, std::uint64_t low, std::uint64_t high) {
  call.is_bounded &= high <= kLargestNumber;
  return question(call, Kind::number, static_cast<Number>(std::min(low, kLargestNumber)),
                  static_cast<Number>(std::min(high, kLargestNumber)));
}

Read Recorder::real_question(const Call& call, double low, double high) {
  return question(call, Kind::real, whole_part(low), whole_part(high));
}

Read Recorder::word_question(Call call, const Pattern& pattern, bool is_line) {
  call.is_bounded = pattern.longest() != Pattern::kUnbounded;
  return question(call, Kind::word, std::max(pattern.shortest(), is_line ? 0 : 1),
                  pattern.longest());
}

std::string_view Reader::take(bool is_line) {
  const std::string_view rest = input_.substr(std::min(at_, input_.size()));
  const std::string_view token =
      is_line ? text::before(rest, "\n")
              : std::string_view(rest.begin(), std::ranges::find_if(rest, is_blank));
  if (token.empty() && !is_line) {
    reject(rest.empty() ? "the input ends too soon" : "a space or a line break is out of place");
  }
  at_ += token.size();
  return token;
}

void Reader::note(Read read, Number value, std::string_view token) {
  read.value = value;
  read.offset = static_cast<std::uint32_t>(token.data() - input_.data());
  read.length = static_cast<std::uint32_t>(token.size());
  journal.add(read);
}

void Reader::reject_value(const Call& call, std::string_view token, std::string_view wanted) {
  reject(text::format("{}{}{} is not {}", call.name, call.name.empty() ? "" : " = ",
                      text::shortened(token, 30), wanted));
}

template <class Integer>
Integer Reader::integer_in(std::string_view token, const Call& call, Integer low, Integer high) {
  Integer value{};
  const auto [stop, error] = std::from_chars(token.begin(), token.end(), value);
  if (error != std::errc() || stop != token.end() || has_leading_zero(token) || token == "-0" ||
      value < low || value > high) {
    reject_value(call, token, text::format("in {}..{}", low, high));
  }
  return value;
}

Number Reader::number(const Call& call, Number low, Number high) {
  const std::string_view token = take(false);
  const Number value = integer_in(token, call, low, high);
  note(question(call, Kind::number, low, high), value, token);
  return value;
}

std::uint64_t Reader::natural(const Call& call, std::uint64_t low, std::uint64_t high) {
  const std::string_view token = take(false);
  const std::uint64_t value = integer_in(token, call, low, high);
  note(natural_question(call, low, high), static_cast<Number>(std::min(value, kLargestNumber)),
       token);
  return value;
}

double Reader::real(const Call& call, double low, double high, int fewest_decimals,
                    int most_decimals) {
  const std::string_view token = take(false);
  const bool is_strict = most_decimals != std::numeric_limits<int>::max();
  const std::optional<double> found =
      is_strict ? strict_real_in(token, fewest_decimals, most_decimals) : any_real_in(token);
  const double value = found.value_or(0);
  if (!found || value < low || value > high) {
    reject_value(call, token, text::format("a decimal of the right form in {}..{}", low, high));
  }
  note(real_question(call, low, high), whole_part(value), token);
  return value;
}

std::string_view Reader::word(const Call& call, std::string_view pattern, bool is_line) {
  const std::string_view token = take(is_line);
  const Pattern& form = compiled(pattern);
  if (!form.matches(token)) reject_value(call, token, pattern);
  note(word_question(call, form, is_line), std::ssize(token), token);
  return token;
}

char Reader::any_letter(const Call& call) {
  const int next = peek();
  if (next != kEnd) note(question(call, Kind::word, 1, 1), 1, input_.substr(at_, 1));
  step(1);
  return static_cast<char>(next);
}

void Reader::letter(char wanted) {
  if (peek() == static_cast<unsigned char>(wanted)) return step(1);
  reject(wanted == '\n' ? "the line should end here"
                        : text::format("{} should come here", text::quoted({&wanted, 1})));
}

bool Reader::is_at_end(const Call& call, bool skips_blanks) {
  while (skips_blanks && is_blank(static_cast<char>(peek()))) step(1);
  const bool is_over = peek() == kEnd;
  note(question(call, Kind::end, 0, 1), is_over ? 1 : 0,
       input_.substr(std::min(at_, input_.size()), 0));
  return is_over;
}

void Reader::end() {
  if (peek() != kEnd) reject("the input should end here");
  journal.reach_end();
}

int Reader::peek() { return at_ < input_.size() ? static_cast<unsigned char>(input_[at_]) : kEnd; }

void Reader::step(int letters) {
  if (letters > 0 && peek() == '\n') journal.end_line();
  at_ += letters;
}

}  // namespace upsolve::validator
