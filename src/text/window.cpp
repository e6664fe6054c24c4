#include "text/window.hpp"

#include <cstring>
#include <utility>

#include "text/characters.hpp"

namespace upsolve::text {
namespace {

// Small enough to be still in the cache when it is skimmed.
constexpr std::size_t kReadBytes = 128 << 10;

}  // namespace

Window::Window(Source& source, machine::Isa isa)
    : source_(source), isa_(isa), text_(source.mapped()), complete_(!text_.empty()) {
  if (complete_) return;
  buffer_.reserve(2 * kReadBytes);
  show(0);
}

void Window::show(std::size_t size) {
  std::memset(buffer_.data() + size, 0, machine::kSlack);
  text_ = {buffer_.data(), size};
}

bool Window::extend() {
  if (complete_) return false;
  const std::size_t size = text_.size();
  if (buffer_.capacity() < size + kReadBytes) {
    buffer_.reserve(2 * size + kReadBytes, size);
    show(size);
  }
  const std::size_t count = source_.read(buffer_.data() + size, kReadBytes);
  show(size + count);
  complete_ = count == 0;
  return !complete_;
}

void Window::fill(std::size_t length) {
  while (text_.size() < length && extend()) {
  }
}

std::size_t Window::pass(std::size_t offset, Unit unit, std::int64_t count) {
  std::size_t last_progress = offset;
  const auto more = [&] { return offset - last_progress < kLongestGap && extend(); };
  do {
    const std::int64_t wanted = count;
    offset = offset_of(machine::with_isa(isa_, [&](auto isa) {
      return skim<isa()>(text_.data() + offset, text_.data() + text_.size(), unit, count);
    }));
    if (count < wanted) last_progress = offset;
  } while (count > 0 && more());
  if (unit == Unit::symbol) return offset;
  // The character after the word has to be in view too, and a blank takes up to three bytes.
  const auto word_is_closed = [&] {
    return offset < text_.size() && ((text_[offset] & 0x80) == 0 || offset + 3 <= text_.size());
  };
  do {
    while (offset < text_.size() && is_visible(text_[offset])) ++offset;
  } while (!word_is_closed() && more());
  return offset;
}

Excerpt Window::excerpt() const {
  // A mapped file counts its lines from the top, and only when there is an error to place.
  return {source_.name(), source_.mapped().empty() ? text_ : source_.mapped(), start_, complete_};
}

Scanner Window::cut(std::size_t length, machine::Buffer& keeper) {
  const Scanner scanner = scanner_at(0);
  const std::string_view rest = text_.substr(length);
  if (!source_.mapped().empty()) {
    text_ = rest;
    return scanner;
  }
  // After the end of the source, nothing will ask where it is.
  if (!complete_ || !rest.empty()) start_ = start_.after(text_.substr(0, length));
  std::swap(buffer_, keeper);
  buffer_.reserve(rest.size());
  rest.copy(buffer_.data(), rest.size());
  show(rest.size());
  return scanner;
}

}  // namespace upsolve::text
