// The responses that are still being worked on.
#pragma once

#include <list>
#include <mutex>
#include <thread>

#include "web/messages.hpp"
#include "web/wakeup.hpp"

struct evhttp_request;

namespace upsolve::web {

// Only for the server's own thread.
class Streams {
 public:
  explicit Streams(event_base* events) : wakeup_(events, [this] { flush(); }) {}
  // Stops all the work, and waits for it.
  ~Streams();

  [[nodiscard]] bool is_full() const { return streams_.size() >= kMostStreams; }
  void start(evhttp_request* request, int status, Work work);

 private:
  static constexpr std::size_t kMostStreams = 64;

  struct Stream {
    evhttp_request* request;
    std::string unsent{};
    bool has_ended = false;
    std::jthread worker{};
  };

  void flush();

  // For `unsent` and `has_ended`.
  std::mutex mutex_;
  Wakeup wakeup_;
  std::list<Stream> streams_;
};

}  // namespace upsolve::web
