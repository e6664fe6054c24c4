#include "machine/threads.hpp"

#include <pthread.h>
#include <sched.h>

#include <algorithm>
#include <exception>
#include <latch>
#include <thread>
#include <vector>

namespace upsolve::machine {
namespace {

// Linux often queues a new thread behind its parent, where it waits milliseconds to be balanced:
// as long as a whole run. Barring the parent's processor for a moment moves it at once.
void move_off_this_processor(std::thread& thread) {
  cpu_set_t allowed;
  const int here = sched_getcpu();
  if (here < 0 || sched_getaffinity(0, sizeof allowed, &allowed) != 0) return;
  cpu_set_t others = allowed;
  CPU_CLR(here, &others);
  if (pthread_setaffinity_np(thread.native_handle(), sizeof others, &others) == 0) {
    pthread_setaffinity_np(thread.native_handle(), sizeof allowed, &allowed);
  }
}

}  // namespace

int available_threads() {
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
  return static_cast<int>(std::max(1U, std::thread::hardware_concurrency()));
}

void run_on_threads(int count, const std::function<void(int)>& work) {
  if (count <= 1) return work(0);
  std::vector<std::exception_ptr> failures(count);
  const auto guarded = [&](int index) {
    try {
      work(index);
    } catch (...) {
      failures[index] = std::current_exception();
    }
  };
  // A thread that has ended has the id 0, which to the system means the caller.
  std::latch placed(1);
  std::vector<std::thread> threads;
  threads.reserve(count - 1);
  for (int index = 1; index < count; ++index) {
    try {
      move_off_this_processor(threads.emplace_back([&, index] {
        guarded(index);
        placed.wait();
      }));
    } catch (const std::exception&) {
      break;
    }
  }
  placed.count_down();
  guarded(0);
  for (std::thread& thread : threads) thread.join();
  for (const std::exception_ptr& failure : failures) {
    if (failure) std::rethrow_exception(failure);
  }
}

}  // namespace upsolve::machine
