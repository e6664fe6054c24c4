// Kernel code: reads a row of non-negative numbers in two stages. The first finds where numbers
// end, 64 bytes at a time, and copies the word before each end. The second turns a vector of such
// words into values, by multiplying and adding neighbouring digits, then pairs, then fours.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "machine/lanes.hpp"
#include "text/row_kernel.hpp"
#include "text/scanner.hpp"

HWY_BEFORE_NAMESPACE();
namespace upsolve::HWY_NAMESPACE {

#if HWY_TARGET == HWY_SCALAR

// The numbers that `words` end with; a vector's worth.
template <class Word>
HWY_INLINE Vector<std::int32_t> values_of(const Word* words) {
  // A plain row has blanks and digits, and only digits have the bit 0x10.
  const std::uint64_t word = std::uint64_t{*words} << (64 - 8 * sizeof(Word));
  const auto other_bits = std::bit_width((~word & 0x1010101010101010) | 1) & ~3;
  std::uint64_t digits = (word & 0x0F0F0F0F0F0F0F0F) >> other_bits << other_bits;
  digits = (digits * (10 << 8 | 1)) >> 8 & 0x00FF00FF00FF00FF;
  digits = (digits * (100 << 16 | 1)) >> 16 & 0x0000FFFF0000FFFF;
  digits = (digits * (std::uint64_t{10000} << 32 | 1)) >> 32;
  return hn::Set(hn::ScalableTag<std::int32_t>(), static_cast<std::int32_t>(digits));
}

#else

// Each 32-bit lane becomes `low + factor * high` of its two halves.
HWY_INLINE Vector<std::int32_t> join_halves(Vector<std::int16_t> halves, int factor) {
  const hn::ScalableTag<std::int32_t> tag;
  const auto weights = hn::BitCast(hn::ScalableTag<std::int16_t>(), hn::Set(tag, factor << 16 | 1));
  auto unused = hn::Zero(tag);  // On x86 the whole sum is in the result.
  return hn::ReorderWidenMulAccumulate(tag, halves, weights, hn::Zero(tag), unused);
}

// The value of each four digits of the numbers that `words` end with, the last four first.
template <class Word>
HWY_INLINE Vector<std::int32_t> fours_of(const Word* words) {
  const hn::ScalableTag<Word> word_tag;
  const hn::ScalableTag<std::uint8_t> byte_tag;
  const hn::ScalableTag<std::uint16_t> pair_tag;
  const auto reversal = hn::And(hn::Xor(hn::Iota(byte_tag, 0), hn::Set(byte_tag, sizeof(Word) - 1)),
                                hn::Set(byte_tag, 15));
  const auto bytes =
      hn::TableLookupBytes(hn::BitCast(byte_tag, hn::Load(word_tag, words)), reversal);
  const auto digits =
      hn::And(hn::SaturatedSub(bytes, hn::Set(byte_tag, '0')), hn::Set(byte_tag, 0x0F));
  // Blanks lack the bit 0x10. Subtracting 1 from those bits sets all below the first blank.
  const auto blanks = hn::BitCast(word_tag, hn::AndNot(bytes, hn::Set(byte_tag, 0x10)));
  const auto own = hn::And(hn::BitCast(word_tag, digits), hn::Sub(blanks, hn::Set(word_tag, 1)));
  const auto pairs =
      hn::ShiftRight<8>(hn::Mul(hn::BitCast(pair_tag, own), hn::Set(pair_tag, 256 + 10)));
  return join_halves(hn::BitCast(hn::ScalableTag<std::int16_t>(), pairs), 100);
}

// The numbers that `words` end with; a vector's worth.
template <class Word>
HWY_INLINE Vector<std::int32_t> values_of(const Word* words) {
  if constexpr (sizeof(Word) == 4) {
    return fours_of(words);
  } else {
    const hn::ScalableTag<std::int16_t> tag;
    const auto first = hn::BitCast(tag, fours_of(words));
    const auto second = hn::BitCast(tag, fours_of(words + kLanes<Word>));
    return join_halves(hn::ConcatEven(tag, second, first), 10000);
  }
}

#endif

// Takes numbers with as many digits as `Word` has bytes.
template <class Word, class Value>
class NumberReader {
 public:
  // Numbers wait here between the stages; the spare room is for one block and one vector.
  static constexpr int kBatch = 512;
  using Words = std::array<Word, kBatch + 64>;

  HWY_INLINE NumberReader(Words& words, Value* values) : words_(words.data()), out_(values) {}

  HWY_INLINE Marks mark(const Block& block) {
    const std::uint64_t digits = block.between('0', '9');
    const std::uint64_t foreign = ~(digits | block.blank()) | too_long(digits);
    const std::uint64_t ends = ~digits & shifted_in(digits, previous_[0], 1);
    previous_[0] = digits;
    return {ends & (foreign ^ (foreign - 1)), foreign != 0};
  }

  HWY_INLINE void take(const char* at, std::uint64_t ends, int count) {
    // Copying a few words too many costs less than a mispredicted end of the loop.
    constexpr int kGroup = sizeof(Word) == 8 ? 5 : 6;
    Word* word = words_ + waiting_;
    waiting_ += count;
    do {
      for (int i = 0; i < kGroup; ++i, ends &= ends - 1) {
        word[i] = load_word<Word>(at - sizeof(Word) + lowest_bit(ends));
      }
      word += kGroup;
    } while (ends != 0);
    if (HWY_UNLIKELY(waiting_ >= kBatch)) convert();
  }

  // Converts what is left, and tells whether all of the row was in range.
  HWY_INLINE bool finish(const text::Field& field) {
    convert();
    const auto low = hn::Set(Tag(), static_cast<std::int32_t>(field.min));
    const auto high = hn::Set(Tag(), static_cast<std::int32_t>(field.max));
    return hn::AllFalse(Tag(), hn::Or(hn::Lt(smallest_, low), hn::Gt(largest_, high)));
  }

 private:
  using Tag = hn::ScalableTag<std::int32_t>;

  // The digits that have a word's worth of digits right before them.
  HWY_INLINE std::uint64_t too_long(std::uint64_t digits) {
    std::uint64_t run = digits & shifted_in(digits, previous_[0], 1);
    for (int level = 1, length = 2; length < int{sizeof(Word)}; ++level, length *= 2) {
      const std::uint64_t longer = run & shifted_in(run, previous_[level], length);
      previous_[level] = run;
      run = longer;
    }
    return run & shifted_in(digits, previous_[0], sizeof(Word));
  }

  HWY_INLINE void convert() {
    for (int i = 0; i < waiting_; i += kLanes<std::int32_t>) {
      const auto values = values_of(words_ + i);
      const auto real = first_lanes(Tag(), waiting_ - i);
      smallest_ = hn::IfThenElse(real, hn::Min(smallest_, values), smallest_);
      largest_ = hn::IfThenElse(real, hn::Max(largest_, values), largest_);
      if constexpr (std::is_same_v<Value, std::int32_t>) {
        hn::StoreU(values, Tag(), out_ + i);
      } else {
        const hn::Rebind<Value, Tag> narrow;
        hn::StoreU(hn::DemoteTo(narrow, values), narrow, out_ + i);
      }
    }
    out_ += waiting_;
    waiting_ = 0;
  }

  Vector<std::int32_t> smallest_ = hn::Set(Tag(), INT32_MAX);
  Vector<std::int32_t> largest_ = hn::Zero(Tag());
  std::array<std::uint64_t, 3> previous_{};
  Word* words_;
  Value* out_;
  int waiting_ = 0;
};

// Reads the next row into `values`, and may write up to a vector past its end.
template <const text::Field& kField, class Value>
HWY_INLINE void read_numbers(text::Scanner& scanner, int count, Value* values) {
  static_assert(kField.min >= 0 && kField.max < 100'000'000);
  using Reader =
      NumberReader<std::conditional_t<(kField.max < 10'000), std::uint32_t, std::uint64_t>, Value>;
  // The first number's word reaches back past the row, where the byte next to it must be a blank.
  const char before = scanner.open_row()[-1];
  if ((before & 0xF0) == 0 || before == ' ') {
    HWY_ALIGN typename Reader::Words words;
    Reader reader(words, values);
    const char* const end = walk_row(scanner, count, reader);
    if (end != nullptr && reader.finish(kField) && scanner.close_plain_row(end)) return;
  }
  scanner.numbers(kField, count,
                  [values](int index, int value) { values[index] = static_cast<Value>(value); });
}

}  // namespace upsolve::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
