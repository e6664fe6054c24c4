#include <gtest/gtest.h>

#include <atomic>
#include <stdexcept>
#include <string>

#include "machine/buffer.hpp"
#include "machine/threads.hpp"

namespace upsolve::machine {
namespace {

TEST(Buffer, KeepsItsBytesAndItsSlackFromTheHeapToAMapping) {
  Buffer buffer;
  std::string expected;
  for (std::size_t size = 1; size < 100'000'000; size *= 3) {
    buffer.reserve(size, expected.size());
    ASSERT_GE(buffer.capacity(), size);
    ASSERT_TRUE(std::string_view(buffer.data(), expected.size()) == expected) << size;
    EXPECT_EQ(buffer.data()[-1], 0);
    buffer.data()[buffer.capacity() + kSlack - 1] = 1;
    expected.resize(size, static_cast<char>(size));
    expected.copy(buffer.data(), size);
  }
}

TEST(Threads, AllFinishBeforeAFailureIsRethrown) {
  std::atomic<int> finished = 0;
  const int available = available_threads();
  const auto work = [&](int index) {
    if (index == 2) throw std::range_error("two");
    ++finished;
  };
  EXPECT_THROW(run_on_threads(5, work), std::range_error);
  EXPECT_EQ(finished, 4);
  EXPECT_EQ(available_threads(), available);
}

}  // namespace
}  // namespace upsolve::machine
