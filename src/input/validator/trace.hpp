// An input as a validator read it: each value with its range, and the call that asked for it.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "input/tree/dice.hpp"

namespace upsolve::validator {

using tree::Dice;
using tree::Number;
using tree::Range;

// A site is one reading call in the validator's source. They are numbered as they are first met,
// and any past the last share its number.
inline constexpr int kMostSites = 64;
using SiteSet = std::uint64_t;

constexpr SiteSet only(int site) { return SiteSet{1} << site; }
constexpr bool has(SiteSet sites, int site) { return (sites & only(site)) != 0; }

// `end` is the question whether the input is over, with 1 for yes.
enum class Kind : std::uint8_t { number, real, word, end };

struct Site {
  std::uint64_t key = 0;
  std::array<char, 32> name{};
  unsigned line = 0;
  Kind kind = Kind::number;
  // Whether the call itself gives a range, or a longest length.
  bool is_bounded = true;
};

struct Read {
  // A word's length, or the whole part of a real.
  Number value = 0;
  Number low = 0;
  Number high = 0;
  std::uint32_t offset = 0;
  std::uint32_t length = 0;
  // From 0.
  std::uint32_t line = 0;
  std::uint8_t site = 0;
  Kind kind = Kind::number;
  bool starts_case = false;
};

struct Trace {
  enum class Ending { legal, rejected, too_long };

  // As far as the validator got.
  std::vector<Read> reads{};
  std::string text{};
  Ending ending = Ending::rejected;
  std::string reason{};
  std::uint32_t last_line = 0;

  [[nodiscard]] bool is_legal() const { return ending == Ending::legal; }
  [[nodiscard]] std::string_view text_of(const Read& read) const {
    return std::string_view(text).substr(read.offset, read.length);
  }
  [[nodiscard]] bool starts_line(std::size_t index) const {
    return index == 0 || reads[index - 1].line != reads[index].line;
  }
};

// A number is one value, and so is each letter of a word.
inline Number values_in(const Read& read) { return read.kind == Kind::word ? read.value : 1; }

}  // namespace upsolve::validator
