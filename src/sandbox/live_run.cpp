// A run whose streams are passed on as they come. The program never gets upsolve's own descriptors,
// through which it could reopen the user's files.
#include <fcntl.h>
#include <pty.h>
#include <termios.h>
#include <unistd.h>

#include <cerrno>

#include "sandbox/supervised.hpp"

namespace upsolve::sandbox {
namespace {

// A pipe, or a terminal that changes no byte.
Pipe outlet(bool is_terminal) {
  Pipe pipe;
  int near_end = -1;
  int far_end = -1;
  if (!is_terminal || openpty(&near_end, &far_end, nullptr, nullptr, nullptr) != 0) return pipe;
  pipe.reader = Descriptor(near_end);
  pipe.writer = Descriptor(far_end);
  checked(fcntl(near_end, F_SETFL, O_NONBLOCK), "fcntl");
  termios modes{};
  checked(tcgetattr(far_end, &modes), "tcgetattr");
  cfmakeraw(&modes);
  checked(tcsetattr(far_end, TCSANOW, &modes), "tcsetattr");
  return pipe;
}

// Carries upsolve's standard input to a program, no faster than that reads.
class Feeder {
 public:
  explicit Feeder(const LiveStreams& streams) : on_input_(streams.on_input) {
    if (streams.input) {
      pipe_.reader = streams.input->open();
      pipe_.writer = {};
      return;
    }
    checked(fcntl(pipe_.reader.number(), F_SETFL, 0), "fcntl");
    checked(fcntl(pipe_.writer.number(), F_SETFL, O_NONBLOCK), "fcntl");
  }

  [[nodiscard]] int programs_end() const { return pipe_.reader.number(); }

  [[nodiscard]] pollfd awaited() const {
    if (pipe_.writer.number() < 0 || !pending_.empty()) return {pipe_.writer.number(), POLLOUT, 0};
    return {STDIN_FILENO, POLLIN, 0};
  }

  void go_on() {
    if (pending_.empty()) read_more();
    if (pending_.empty()) return;
    const ssize_t count = write(pipe_.writer.number(), pending_.data(), pending_.size());
    if (count > 0) pending_.erase(0, count);
  }

 private:
  void read_more() {
    pending_.resize(64 << 10);
    const ssize_t count = read(STDIN_FILENO, pending_.data(), pending_.size());
    if (count == 0 || (count < 0 && errno != EAGAIN && errno != EINTR)) pipe_.writer = {};
    pending_.resize(std::max<ssize_t>(count, 0));
    if (on_input_) on_input_(pending_);
  }

  const text::Sink& on_input_;
  Pipe pipe_;
  std::string pending_;
};

}  // namespace

Outcome SupervisedSandbox::run_live(Job job, const LiveStreams& streams) {
  job.limits.is_live = true;
  Feeder feeder(streams);
  // The writers stay open, so that a terminal does not hang up on what is still in it.
  Pipe output = outlet(streams.has_terminal);
  Pipe errors;
  const bool is_merged = !streams.on_errors;
  begin(job, {feeder.programs_end(), output.writer.number(),
              (is_merged ? output : errors).writer.number()});

  Outcome outcome;
  std::int64_t passed = 0;
  const auto is_flooded = [&] { return passed > job.limits.output_bytes; };
  const auto pass_on = [&](Descriptor& from, const text::Sink& sink, bool may_tell_of_crash) {
    std::string piece;
    if (is_flooded() || !read_some(from, piece)) return false;
    sink(piece);
    passed += std::ssize(piece);
    if (is_flooded()) stop();
    if (may_tell_of_crash) trim_errors(outcome.errors += piece, false);
    return true;
  };
  for (bool has_ended = false, has_more = true; !has_ended || has_more;) {
    if (!has_ended) {
      std::array<pollfd, 4> waited{{{descriptor(), POLLIN, 0},
                                    feeder.awaited(),
                                    {output.reader.number(), POLLIN, 0},
                                    {errors.reader.number(), POLLIN, 0}}};
      poller_.wait_for(std::span(waited).first(is_flooded() ? 1 : waited.size()), -1);
      has_ended = waited[0].revents != 0;
      if (!has_ended && waited[1].revents != 0) feeder.go_on();
    }
    has_more = pass_on(output.reader, streams.on_output, is_merged);
    has_more |= pass_on(errors.reader, streams.on_errors, true);
  }
  take_record(job.limits, is_flooded(), outcome);
  return outcome;
}

}  // namespace upsolve::sandbox
