// Threads that do one piece of work after another, all together. They last, because a sandbox ends
// with the thread that opened it.
#pragma once

#include <barrier>
#include <exception>
#include <functional>
#include <thread>
#include <utility>
#include <vector>

namespace upsolve::judge {

class Workers {
 public:
  // The caller is one of them.
  explicit Workers(int count) : failures_(count), meeting_(count) {
    for (int number = 1; number < count; ++number) {
      threads_.emplace_back([this, number] {
        for (meeting_.arrive_and_wait(); work_ != nullptr; meeting_.arrive_and_wait()) {
          do_share(number);
        }
      });
    }
  }
  Workers(const Workers&) = delete;
  Workers& operator=(const Workers&) = delete;

  ~Workers() {
    work_ = nullptr;
    meeting_.arrive_and_wait();
  }

  [[nodiscard]] std::size_t count() const { return failures_.size(); }

  // Each calls it once. Rethrows the first exception when all have finished.
  void run(const std::function<void()>& work) {
    work_ = &work;
    meeting_.arrive_and_wait();
    do_share(0);
    for (const std::exception_ptr& failure :
         std::exchange(failures_, decltype(failures_)(count()))) {
      if (failure) std::rethrow_exception(failure);
    }
  }

 private:
  void do_share(int number) {
    try {
      (*work_)();
    } catch (...) {
      failures_[number] = std::current_exception();
    }
    meeting_.arrive_and_wait();
  }

  const std::function<void()>* work_ = nullptr;
  std::vector<std::exception_ptr> failures_;
  std::barrier<> meeting_;
  std::vector<std::jthread> threads_;
};

}  // namespace upsolve::judge
