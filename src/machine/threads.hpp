#pragma once

#include <functional>

namespace upsolve::machine {

// The processors that this process may run on.
int available_threads();

// Runs `work(0)` here and `work(1)` ... `work(count - 1)` on new threads, waits for all of them,
// and rethrows the first exception. If the system refuses a thread, the later calls are left out,
// so `work` should draw its jobs from a shared queue.
void run_on_threads(int count, const std::function<void(int)>& work);

}  // namespace upsolve::machine
