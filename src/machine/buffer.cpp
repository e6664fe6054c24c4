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

char* checked(void* start) {
  if (start == nullptr || start == MAP_FAILED) throw std::bad_alloc();
  return static_cast<char*>(start);
}

}  // namespace

void Buffer::Free::operator()(char* block) const {
  if (mapped_bytes > 0) {
    munmap(block, mapped_bytes);
  } else {
    std::free(block);
  }
}

void Buffer::remap(std::size_t bytes) {
  char* const start =
      checked(mremap(block_.get(), block_.get_deleter().mapped_bytes, bytes, MREMAP_MAYMOVE));
  std::ignore = block_.release();
  block_ = {start, Free{bytes}};
}

void Buffer::reallocate(std::size_t bytes, std::size_t alignment, bool as_mapping,
                        std::size_t kept) {
  void* const start =
      as_mapping ? mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0)
                 : std::aligned_alloc(alignment, bytes);
  std::unique_ptr<char, Free> block(checked(start), Free{as_mapping ? bytes : 0});
  if (alignment == kHugePage) madvise(start, bytes, MADV_HUGEPAGE);  // A refusal does no harm.
  std::memset(start, 0, kSlack);
  if (kept > 0) std::memcpy(block.get() + kSlack, data(), kept);
  block_ = std::move(block);
}

void Buffer::grow(std::size_t size, std::size_t kept) {
  const std::size_t unit = size >= kWorthAHugePage ? kHugePage : kSlack;
  const std::size_t bytes = (size + 2 * kSlack + unit - 1) / unit * unit;
  if (block_ && block_.get_deleter().mapped_bytes > 0) {
    remap(bytes);
  } else {
    reallocate(bytes, unit, size >= kWorthAMapping, kept);
  }
  capacity_ = bytes - 2 * kSlack;
}

}  // namespace upsolve::machine
