// The unread part of a source, from which whole stretches are cut and handed to readers.
// Offsets count from the last cut.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "machine/buffer.hpp"
#include "machine/isa.hpp"
#include "text/excerpt.hpp"
#include "text/scanner.hpp"
#include "text/skim.hpp"
#include "text/source.hpp"

namespace upsolve::text {

class Window {
 public:
  // A stream is given up after this many bytes without a new value, so endless junk is refused.
  static constexpr std::size_t kLongestGap = std::size_t{16} << 20;

  Window(Source& source, machine::Isa isa);

  // Whether the whole source is in view, so that nothing needs passing before it is read.
  [[nodiscard]] bool is_complete() const { return complete_; }
  [[nodiscard]] std::size_t size() const { return text_.size(); }
  [[nodiscard]] std::size_t offset_of(const char* at) const { return at - text_.data(); }

  // Brings `length` bytes into view, or all that there is.
  void fill(std::size_t length);

  // Brings `count` units from `offset` into view, and returns the offset after them; or after all
  // that is in view, if they never come.
  std::size_t pass(std::size_t offset, Unit unit, std::int64_t count);

  // These two last until the window is next changed.
  [[nodiscard]] Excerpt excerpt() const;
  [[nodiscard]] Scanner scanner_at(std::size_t offset) const {
    return {excerpt(), text_.data() + offset};
  }

  // A scanner at the window's start, which then moves on by `length`. The scanner's text stays
  // valid for as long as `keeper` is left alone.
  Scanner cut(std::size_t length, machine::Buffer& keeper);

 private:
  bool extend();
  void show(std::size_t size);

  Source& source_;
  machine::Isa isa_;
  machine::Buffer buffer_;
  std::string_view text_;
  Position start_;
  bool complete_;
};

}  // namespace upsolve::text
