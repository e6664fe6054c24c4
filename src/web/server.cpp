#include "web/server.hpp"

#include <event2/buffer.h>
#include <event2/event.h>
#include <event2/http.h>
#include <event2/listener.h>
#include <netinet/in.h>

#include <cerrno>

#include "sandbox/system.hpp"
#include "text/message.hpp"
#include "text/strings.hpp"
#include "web/streams.hpp"

namespace upsolve::web {
namespace {

constexpr std::size_t kLargestHeaders = 32 << 10;
constexpr int kIdleSeconds = 10;

using Listener = std::unique_ptr<evconnlistener, decltype(&evconnlistener_free)>;

// Null if it cannot, with the reason in `errno`.
template <class Address>
Listener listener_at(const Address& address, event_base* events) {
  constexpr unsigned kOptions = LEV_OPT_CLOSE_ON_FREE | LEV_OPT_CLOSE_ON_EXEC | LEV_OPT_REUSEABLE;
  return {evconnlistener_new_bind(events, nullptr, nullptr, kOptions, -1,
                                  reinterpret_cast<const sockaddr*>(&address), sizeof address),
          evconnlistener_free};
}

struct Session {
  const Handler& handler;
  event_base* events;
  Streams streams{events};
  // It may not pass through the library.
  std::exception_ptr failure{};
};

Request request_of(evhttp_request* incoming) {
  const auto header = [&](const char* name) {
    const char* const value = evhttp_find_header(evhttp_request_get_input_headers(incoming), name);
    return value != nullptr ? std::optional<std::string>(value) : std::nullopt;
  };
  evbuffer* const body = evhttp_request_get_input_buffer(incoming);
  Request request{evhttp_request_get_command(incoming) == EVHTTP_REQ_POST,
                  std::string(text::before(evhttp_request_get_uri(incoming), "?")), header("Host"),
                  header("Origin"), std::string(evbuffer_get_length(body), '\0')};
  evbuffer_remove(body, request.body.data(), request.body.size());
  return request;
}

void reply_to(evhttp_request* incoming, Response response, Streams& streams) {
  if (response.work && streams.is_full()) response = {HTTP_SERVUNAVAIL, "upsolve is too busy.\n"};
  evkeyvalq* const headers = evhttp_request_get_output_headers(incoming);
  evhttp_add_header(headers, "Content-Type", response.type.c_str());
  evhttp_add_header(headers, "Content-Security-Policy", response.policy.c_str());
  evhttp_add_header(headers, "X-Content-Type-Options", "nosniff");
  evhttp_add_header(headers, "Referrer-Policy", "same-origin");
  evhttp_add_header(headers, "Cache-Control", "no-store");
  if (response.work) return streams.start(incoming, response.status, std::move(response.work));
  evbuffer_add(evhttp_request_get_output_buffer(incoming), response.body.data(),
               response.body.size());
  evhttp_send_reply(incoming, response.status, nullptr, nullptr);
}

void answer(evhttp_request* incoming, void* context) {
  Session& session = *static_cast<Session*>(context);
  try {
    reply_to(incoming, session.handler(request_of(incoming)), session.streams);
  } catch (...) {
    session.failure = std::current_exception();
    evhttp_send_error(incoming, HTTP_INTERNAL, nullptr);
    event_base_loopbreak(session.events);
  }
}

}  // namespace

Server::Server(std::span<const int> ports, std::size_t largest_body)
    : events_(event_base_new(), event_base_free), http_(evhttp_new(events_.get()), evhttp_free) {
  if (!events_ || !http_) sandbox::fail_in("evhttp_new");
  evhttp_set_max_body_size(http_.get(), static_cast<ev_ssize_t>(largest_body));
  evhttp_set_max_headers_size(http_.get(), kLargestHeaders);
  evhttp_set_timeout(http_.get(), kIdleSeconds);
  int reason = 0;
  for (const int port : ports) {
    reason = listen_on(port);
    if (reason == 0) return;
  }
  throw UsageError(text::say("cannot listen on port {}: {}; --port chooses another",
                             "{} 포트를 열 수 없습니다: {}. --port로 다른 포트를 고르세요",
                             ports.back(), text::system_reason(reason)));
}

int Server::listen_on(int port) {
  sockaddr_in four{};
  four.sin_family = AF_INET;
  four.sin_port = htons(static_cast<std::uint16_t>(port));
  four.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
  Listener first = listener_at(four, events_.get());
  socklen_t size = sizeof four;
  if (!first || getsockname(evconnlistener_get_fd(first.get()), reinterpret_cast<sockaddr*>(&four),
                            &size) != 0) {
    return errno;
  }
  sockaddr_in6 six{};
  six.sin6_family = AF_INET6;
  six.sin6_port = four.sin_port;
  six.sin6_addr = in6addr_loopback;
  Listener second = listener_at(six, events_.get());
  // Whoever has that half would get what is sent to "localhost".
  if (!second && errno == EADDRINUSE) return EADDRINUSE;
  evhttp_bind_listener(http_.get(), first.release());
  if (second) evhttp_bind_listener(http_.get(), second.release());
  port_ = ntohs(four.sin_port);
  return 0;
}

std::string Server::url() const { return text::format("http://127.0.0.1:{}/", port_); }

void Server::serve(const Handler& handler, const std::stop_token& cancel) {
  Session session{handler, events_.get()};
  evhttp_set_gencb(http_.get(), answer, &session);
  const Wakeup ending(events_.get(), [this] { event_base_loopbreak(events_.get()); });
  const std::stop_callback on_cancel(cancel, [&] { ending.wake(); });
  sandbox::checked(event_base_dispatch(events_.get()), "event_base_dispatch");
  if (session.failure) std::rethrow_exception(session.failure);
}

}  // namespace upsolve::web
