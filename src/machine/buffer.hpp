// Uninitialised memory that only grows, for text and tables that are reused from case to case.
#pragma once

#include <cstddef>

#include <memory>

namespace upsolve::machine {

// Kernels work in whole vectors, so they may touch this many bytes on either side of their data.
inline constexpr std::size_t kSlack = 128;

inline constexpr std::size_t kHugePage = std::size_t{2} << 20;

class Buffer {
 public:
  // Aligned for any vector, with `kSlack` usable bytes before it and after `capacity()`.
  [[nodiscard]] char* data() const { return block_ ? block_.get() + kSlack : nullptr; }
  [[nodiscard]] std::size_t capacity() const { return block_ ? capacity_ : 0; }

  // Makes room for `size` bytes. Only the first `kept` bytes survive a move.
  void reserve(std::size_t size, std::size_t kept = 0) {
    if (!block_ || size > capacity_) grow(size, kept);
  }

 private:
  struct Free {
    std::size_t mapped_bytes;  // 0 for a block from the heap.
    void operator()(char* block) const;
  };

  void grow(std::size_t size, std::size_t kept);
  // A mapping keeps its contents, and its advice on huge pages.
  void remap(std::size_t bytes);
  void reallocate(std::size_t bytes, std::size_t alignment, bool as_mapping, std::size_t kept);

  std::unique_ptr<char, Free> block_;
  std::size_t capacity_ = 0;
};

}  // namespace upsolve::machine
