#include "web/streams.hpp"

#include <event2/buffer.h>
#include <event2/bufferevent.h>
#include <event2/http.h>

#include <utility>

namespace upsolve::web {
namespace {

// libevent learns that a client has left only by reading, and would take its silence for idleness.
void stop_on_leaving(evhttp_connection* connection, std::jthread& worker) {
  bufferevent* const socket = evhttp_connection_get_bufferevent(connection);
  bufferevent_set_timeouts(socket, nullptr, nullptr);
  bufferevent_enable(socket, EV_READ);
  const auto stop = [](evhttp_connection* /*closed*/, void* thread) {
    static_cast<std::jthread*>(thread)->request_stop();
  };
  evhttp_connection_set_closecb(connection, stop, &worker);
}

void send_piece(evhttp_request* request, const std::string& piece) {
  const std::shared_ptr<evbuffer> buffer(evbuffer_new(), evbuffer_free);
  evbuffer_add(buffer.get(), piece.data(), piece.size());
  evhttp_send_reply_chunk(request, buffer.get());
}

// A request outlives its connection, until it is ended.
void end_reply(evhttp_request* request) {
  if (evhttp_connection* const connection = evhttp_request_get_connection(request)) {
    evhttp_connection_set_closecb(connection, nullptr, nullptr);
  }
  evhttp_send_reply_end(request);
}

}  // namespace

Streams::~Streams() {
  for (Stream& stream : streams_) stream.worker.request_stop();
  for (Stream& stream : streams_) {
    if (stream.worker.joinable()) stream.worker.join();
    end_reply(stream.request);
  }
}

void Streams::start(evhttp_request* request, int status, Work work) {
  evhttp_add_header(evhttp_request_get_output_headers(request), "Connection", "close");
  evhttp_send_reply_start(request, status, nullptr);
  Stream& stream = streams_.emplace_back(Stream{request});
  stream.worker =
      std::jthread([this, &stream, work = std::move(work)](const std::stop_token& stop) {
        const auto pass_on = [&](std::string_view piece, bool is_last) {
          const std::scoped_lock lock(mutex_);
          stream.unsent += piece;
          stream.has_ended = is_last;
          wakeup_.wake();
        };
        work([&](std::string_view piece) { pass_on(piece, false); }, stop);
        pass_on("", true);
      });
  stop_on_leaving(evhttp_request_get_connection(request), stream.worker);
}

void Streams::flush() {
  for (auto stream = streams_.begin(); stream != streams_.end();) {
    std::unique_lock lock(mutex_);
    const std::string piece = std::exchange(stream->unsent, {});
    const bool has_ended = stream->has_ended;
    lock.unlock();
    if (!piece.empty()) send_piece(stream->request, piece);
    if (has_ended) end_reply(stream->request);
    stream = has_ended ? streams_.erase(stream) : std::next(stream);
  }
}

}  // namespace upsolve::web
