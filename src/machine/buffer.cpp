#include "machine/buffer.hpp"

#include <sys/mman.h>

#include <cstdlib>
#include <cstring>
#include <new>
#include <tuple>

namespace upsolve::machine {
namespace {

// From here on, clearing one huge page is quicker than faulting the small ones in.
constexpr std::size_t kWorthAHugePage = kHugePage / 4;
// From here on a block is a mapping of its own, which can grow without being copied.
constexpr std::size_t kWorthAMapping = 8 * kHugePage;

}  // namespace

void Buffer::Free::operator()(char* block) const {
  if (mapped_bytes > 0) {
    munmap(block, mapped_bytes);
  } else {
    std::free(block);
  }
}

void Buffer::grow(std::size_t size, std::size_t kept) {
  const bool huge = size >= kWorthAHugePage;
  const bool mapped = size >= kWorthAMapping;
  const std::size_t unit = huge ? kHugePage : kSlack;
  const std::size_t bytes = (size + 2 * kSlack + unit - 1) / unit * unit;
  const std::size_t mapped_before = block_ ? block_.get_deleter().mapped_bytes : 0;
  void* start = nullptr;
  if (mapped_before > 0) {
    start = mremap(block_.get(), mapped_before, bytes, MREMAP_MAYMOVE);
  } else {
    start = mapped
                ? mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0)
                : std::aligned_alloc(unit, bytes);
  }
  if (start == nullptr || start == MAP_FAILED) throw std::bad_alloc();
  std::unique_ptr<char, Free> block(static_cast<char*>(start), Free{mapped ? bytes : 0});
  if (huge) madvise(start, bytes, MADV_HUGEPAGE);  // Advice: a refusal does no harm.
  std::memset(start, 0, kSlack);
  if (mapped_before > 0) {
    std::ignore = block_.release();
  } else if (kept > 0) {
    std::memcpy(block.get() + kSlack, data(), kept);
  }
  block_ = std::move(block);
  capacity_ = bytes - 2 * kSlack;
}

}  // namespace upsolve::machine
