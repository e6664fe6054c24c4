#include "text/excerpt.hpp"

#include <algorithm>
#include <cstring>
#include <string>

#include "text/characters.hpp"

namespace upsolve::text {
namespace {

// Sums in bytes, a block at a time, because compilers turn that loop into vector code.
template <class Matches>
std::int64_t count_where(std::size_t size, const Matches& matches) {
  constexpr std::size_t kBlock = 240;
  std::int64_t total = 0;
  for (std::size_t start = 0; start < size; start += kBlock) {
    const std::size_t end = std::min(size, start + kBlock);
    std::uint8_t in_block = 0;
    for (std::size_t i = start; i < end; ++i) in_block += static_cast<std::uint8_t>(matches(i));
    total += in_block;
  }
  return total;
}

}  // namespace

Position Position::after(std::string_view passed) const {
  Position next = *this;
  const char* const bytes = passed.data();
  std::int64_t breaks = count_where(passed.size(), [=](std::size_t i) { return bytes[i] == '\n'; });
  if (passed.find('\r') != std::string_view::npos) {
    breaks += passed.ends_with('\r') ? 1 : 0;
    breaks += count_where(passed.size() - 1, [=](std::size_t i) {
      return (bytes[i] == '\r' ? 1 : 0) > (bytes[i + 1] == '\n' ? 1 : 0);
    });
  }
  if (breaks > 0) {
    next = {line + breaks, 1};
    for (const char line_break : {'\n', '\r'}) {
      // Unlike rfind, memrchr takes a long line a vector at a time.
      const auto* const last =
          static_cast<const char*>(memrchr(passed.data(), line_break, passed.size()));
      if (last != nullptr) passed.remove_prefix(last + 1 - passed.data());
    }
  } else if (line == 1 && column == 1 && passed.starts_with(kByteOrderMark)) {
    passed.remove_prefix(kByteOrderMark.size());
  }
  // The bytes that continue a character are the lowest signed ones.
  next.column += count_where(passed.size(), [rest = passed.data()](std::size_t i) {
    return static_cast<std::int8_t>(rest[i]) >= -64;
  });
  return next;
}

Place Excerpt::place_of(const char* at, std::int64_t case_number) const {
  const Position position = start.after({text.data(), at});
  return {std::string(source_name), position.line, position.column, case_number};
}

}  // namespace upsolve::text
