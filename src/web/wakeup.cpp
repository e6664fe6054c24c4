#include "web/wakeup.hpp"

#include <event2/event.h>
#include <sys/eventfd.h>

namespace upsolve::web {

Wakeup::Wakeup(event_base* events, std::function<void()> on_wake)
    : on_wake_(std::move(on_wake)), counter_(sandbox::checked(eventfd(0, EFD_CLOEXEC), "eventfd")) {
  const auto answer_it = [](evutil_socket_t counter, short /*what*/, void* wakeup) {
    eventfd_t rings = 0;
    eventfd_read(counter, &rings);
    static_cast<Wakeup*>(wakeup)->on_wake_();
  };
  event_.reset(event_new(events, counter_.number(), EV_READ | EV_PERSIST, answer_it, this),
               event_free);
  sandbox::checked(event_add(event_.get(), nullptr), "event_add");
}

void Wakeup::wake() const { eventfd_write(counter_.number(), 1); }

}  // namespace upsolve::web
