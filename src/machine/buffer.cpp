#include "machine/buffer.hpp"

#include <sys/mman.h>

#include <cstring>
#include <new>

namespace upsolve::machine {
namespace {

constexpr std::size_t kHugePage = std::size_t{2} << 20;
// From here on, clearing one huge page is quicker than faulting the small ones in.
constexpr std::size_t kWorthAHugePage = kHugePage / 4;

}  // namespace

void Buffer::grow(std::size_t size, std::size_t kept) {
  const bool huge = size >= kWorthAHugePage;
  const std::size_t unit = huge ? kHugePage : kSlack;
  const std::size_t bytes = (size + 2 * kSlack + unit - 1) / unit * unit;
  std::unique_ptr<char, Free> block(static_cast<char*>(std::aligned_alloc(unit, bytes)));
  if (!block) throw std::bad_alloc();
  if (huge) madvise(block.get(), bytes, MADV_HUGEPAGE);  // Advice: a refusal does no harm.
  std::memset(block.get(), 0, kSlack);
  if (kept > 0) std::memcpy(block.get() + kSlack, data(), kept);
  block_ = std::move(block);
  capacity_ = bytes - 2 * kSlack;
}

}  // namespace upsolve::machine
