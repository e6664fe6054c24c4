// What the numbers in the two outputs prove by themselves.
#include <algorithm>
#include <cmath>

#include "diagnose/detectors/detectors.hpp"
#include "text/characters.hpp"

namespace upsolve::diagnose {
namespace {

using text::say;

// Whether some words differ, and each such pair is `alike`.
template <class Alike>
bool differ_only_as(std::string_view expected, std::string_view got, const Alike& alike) {
  const std::vector<std::string_view> right = text::values_of(expected);
  const std::vector<std::string_view> own = text::values_of(got);
  return right != own &&
         std::ranges::equal(right, own, [&](std::string_view one, std::string_view other) {
           return one == other || alike(one, other);
         });
}

// Nothing if it is no whole number.
std::optional<std::uint64_t> low_bits_of(std::string_view word) {
  const bool is_negative = word.starts_with('-');
  word.remove_prefix(is_negative ? 1 : 0);
  if (word.empty() || !std::ranges::all_of(word, text::is_digit)) return std::nullopt;
  std::uint64_t bits = 0;
  for (const char digit : word) bits = bits * 10 + (digit - '0');
  return is_negative ? -bits : bits;
}

// -294967296 is 4000000000 in 32 bits. Two numbers agree so by chance once in billions of times.
bool wraps_at(int bits, std::string_view expected, std::string_view got) {
  const std::optional<std::uint64_t> right = low_bits_of(expected);
  const std::optional<std::uint64_t> own = low_bits_of(got);
  const long double half = std::ldexp(1.0L, bits - 1);
  const long double value = text::number_in(expected).value_or(half);
  const long double printed = text::number_in(got).value_or(4 * half);
  return right && own && (*right - *own) << (64 - bits) == 0 && (value >= half || value < -half) &&
         printed >= -half && printed < 2 * half;
}

// A double has 53 bits, and `cout` prints six digits. Whole numbers below that are simply wrong.
bool is_rounded(std::string_view expected, std::string_view got) {
  const std::optional<long double> right = text::number_in(expected);
  const std::optional<long double> own = text::number_in(got);
  if (!right || !own || *right == *own) return false;
  const long double error = std::abs(*right - *own) / std::abs(*right);
  if (low_bits_of(expected) && low_bits_of(got)) {
    return std::abs(*right) > 0x1p53L && std::abs(*right - *own) > 1 && error < 1e-15L;
  }
  const std::string_view digits = text::before(got, "e");
  const auto decimals = static_cast<long double>(text::after(digits, ".").size());
  if (digits.size() < got.size()) return error < std::pow(10.0L, -std::max(decimals, 5.0L));
  return decimals > 0 && decimals < text::after(expected, ".").size() &&
         std::abs(*right - *own) <= 0.5001L * std::pow(10.0L, -decimals);
}

}  // namespace

bool detect_overflow(const Inquiry& inquiry, Diagnosis& diagnosis) {
  const auto wraps = [&](int bits) {
    return differ_only_as(inquiry.expected, inquiry.got, std::bind_front(wraps_at, bits));
  };
  if (wraps(32)) {
    return diagnosis.name(
        "int32-overflow",
        say("The answers wrap round at 32 bits: they overflow an int. Work out how large the sum "
            "can get.",
            "답이 32비트에서 넘칩니다(int 오버플로). 합이 얼마나 커질 수 있는지 계산해 보세요."));
  }
  return wraps(64) &&
         diagnosis.name("int64-overflow",
                        say("The answers wrap round at 64 bits: they overflow a long long. "
                            "Work out how large they can get.",
                            "답이 64비트에서 넘칩니다(long long 오버플로). 값이 얼마나 커질 "
                            "수 있는지 계산해 보세요."));
}

bool detect_rounding(const Inquiry& inquiry, Diagnosis& diagnosis) {
  return differ_only_as(inquiry.expected, inquiry.got, is_rounded) &&
         diagnosis.name("precision",
                        say("The numbers are right but for rounding. Print more digits, and "
                            "keep large whole numbers out of floating-point types.",
                            "반올림 오차만큼 다릅니다. 자릿수를 더 출력하고, 큰 정수는 실수 "
                            "자료형으로 계산하지 마세요."));
}

}  // namespace upsolve::diagnose
