// Lets any thread have the server's own thread do something.
#pragma once

#include <functional>
#include <memory>

#include "sandbox/system.hpp"

struct event;
struct event_base;

namespace upsolve::web {

class Wakeup {
 public:
  // Throws SystemError.
  Wakeup(event_base* events, std::function<void()> on_wake);
  Wakeup(const Wakeup&) = delete;
  Wakeup& operator=(const Wakeup&) = delete;

  void wake() const;

 private:
  std::function<void()> on_wake_;
  sandbox::Descriptor counter_;
  std::shared_ptr<event> event_;
};

}  // namespace upsolve::web
