// Runs a program against an interactor, each in a sandbox of its own.
//
// upsolve carries every byte between them. So neither blocks on a full pipe or dies of a closed
// one, and it is known what was said, who ended first, and whether both are waiting.
#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <optional>

#include "sandbox/supervised.hpp"
#include "text/strings.hpp"

namespace upsolve::sandbox {
namespace {

constexpr int kTickMilliseconds = 10;
// Less than this is a runtime's housekeeping, and not work.
constexpr double kBusyCpuSeconds = 0.03;
// For so long all must be still, before two readers count as deadlocked.
constexpr double kDeadlockSeconds = 1;
// And for so long, before an interactor is told that the program has ended: as a reader, or not.
constexpr double kSettledReaderSeconds = 0.03;
constexpr double kSettledSeconds = 0.5;

class Transcript {
 public:
  void add(char mark, std::string_view words) {
    if (words.size() > kKeptBytes) words.remove_prefix(words.size() - kKeptBytes);
    for (; !words.empty(); words = text::after(words, "\n")) {
      if (open_line_ != mark) text_.append(open_line_ != 0 ? "\n" : "").append({mark, ' '});
      const std::string_view line = text::before(words, "\n");
      open_line_ = line.size() == words.size() ? mark : '\0';
      text_.append(line).append(open_line_ != 0 ? "" : "\n");
    }
    if (text_.size() <= 2 * kKeptBytes) return;
    // The line that is cut keeps its mark.
    const std::size_t cut = text_.size() - kKeptBytes;
    const std::size_t line = text_.rfind('\n', cut) + 1;
    text_ = text_.substr(line, 2) + text_.substr(std::max(cut, line + 2));
  }

  [[nodiscard]] const std::string& text() const { return text_; }

 private:
  static constexpr std::size_t kKeptBytes = 32 << 10;

  std::string text_;
  // The mark of a line that has not ended.
  char open_line_ = 0;
};

struct Side {
  Side(SupervisedSandbox& own, const Job& job, char line_mark) : sandbox(own), mark(line_mark) {
    Pipe in;
    Pipe out;
    Pipe complaints;
    checked(fcntl(in.reader.number(), F_SETFL, 0), "fcntl");
    checked(fcntl(in.writer.number(), F_SETFL, O_NONBLOCK), "fcntl");
    sandbox.begin(job, {in.reader.number(), out.writer.number(), complaints.writer.number()});
    input = std::move(in.writer);
    output = std::move(out.reader);
    errors = std::move(complaints.reader);
  }

  // Writes what its pipe has room for. What it will never read is dropped.
  bool feed() {
    if (backlog.empty()) return false;
    const ssize_t count = write(input.number(), backlog.data(), backlog.size());
    if (count < 0 && errno == EAGAIN) return false;
    backlog.erase(0, count < 0 ? backlog.size() : count);
    return count > 0;
  }

  // Returns whether it has done anything.
  bool take_record() {
    const Record record = sandbox.next_record();
    waits_for_input = record.waits_for_input;
    if (record.is_interim && record.cpu_seconds < cpu_when_busy + kBusyCpuSeconds) return false;
    cpu_when_busy = record.cpu_seconds;
    if (record.is_interim) return true;
    has_ended = true;
    outcome.record = record;
    if (stopped_for && record.ending == Ending::output_limit) outcome.record.ending = *stopped_for;
    while (read_some(errors, outcome.errors)) trim_errors(outcome.errors, false);
    trim_errors(outcome.errors, true);
    return true;
  }

  void stop(Ending reason) {
    if (has_ended || stopped_for) return;
    stopped_for = reason;
    sandbox.stop();
  }

  SupervisedSandbox& sandbox;
  char mark;
  Descriptor input;
  Descriptor output;
  Descriptor errors;
  // What the other side has said, and this one has not yet been given.
  std::string backlog;
  Outcome outcome;
  std::optional<Ending> stopped_for;
  double cpu_when_busy = 0;
  bool waits_for_input = false;
  bool has_ended = false;
};

class Relay {
 public:
  Relay(Side& program, Side& interactor, const Limits& limits, const Poller& poller)
      : program_(program), interactor_(interactor), limits_(limits), poller_(poller) {}

  Dialogue run(const LetsFinish& lets_finish) {
    while (!program_.has_ended || !interactor_.has_ended) {
      const bool had_ended = interactor_.has_ended;
      carry();
      if (interactor_.has_ended && !had_ended && !lets_finish(interactor_.outcome)) {
        program_.stop(Ending::signalled);
      }
      if (is_full(interactor_)) program_.stop(Ending::output_limit);
      pass_on_endings();
      end_if_stuck();
    }
    return {std::move(program_.outcome), std::move(interactor_.outcome), transcript_.text(),
            interactor_saw_end_, was_deadlocked_};
  }

 private:
  [[nodiscard]] bool is_full(const Side& side) const {
    return std::ssize(side.backlog) > limits_.output_bytes;
  }

  [[nodiscard]] std::array<pollfd, 4> events_of(const Side& side, const Side& other) const {
    return {{{side.has_ended ? -1 : side.sandbox.descriptor(), POLLIN, 0},
             {is_full(other) ? -1 : side.output.number(), POLLIN, 0},
             {side.errors.number(), POLLIN, 0},
             {side.backlog.empty() ? -1 : side.input.number(), POLLOUT, 0}}};
  }

  void carry() {
    std::array<pollfd, 8> events{};
    std::ranges::copy(events_of(interactor_, program_), events.begin());
    std::ranges::copy(events_of(program_, interactor_), events.begin() + 4);
    poller_.wait_for(events, kTickMilliseconds);
    const bool interactor_moved = tend(interactor_, program_, std::span(events).first(4));
    const bool program_moved = tend(program_, interactor_, std::span(events).last(4));
    if (interactor_moved || program_moved) stillness_ = {};
  }

  bool tend(Side& side, Side& other, std::span<const pollfd> events) {
    bool has_moved = events[0].revents != 0 && side.take_record();
    if (events[1].revents != 0 || events[0].revents != 0) has_moved |= listen(side, other);
    if (events[2].revents != 0) read_some(side.errors, side.outcome.errors);
    trim_errors(side.outcome.errors, false);
    if (events[3].revents != 0) has_moved |= side.feed();
    return has_moved;
  }

  bool listen(Side& side, Side& other) {
    bool has_heard = false;
    // A side that has ended is heard out, so that its last words come before its end.
    for (std::string words; read_some(side.output, words); words.clear()) {
      has_heard = true;
      // What the interactor says of a program that has gone was never part of their talk.
      if (&side == &program_ || !program_.has_ended) transcript_.add(side.mark, words);
      other.backlog += words;
      other.feed();
      if (!side.has_ended) break;
    }
    return has_heard;
  }

  // An interactor first gets the time to reject what it has been told. A program that fails just
  // after that has failed because of it.
  void pass_on_endings() {
    if (interactor_.has_ended && program_.backlog.empty()) program_.input = {};
    if (!program_.has_ended || interactor_.has_ended || interactor_saw_end_) return;
    if (program_.stopped_for) interactor_.backlog.clear();
    const bool has_read_all = interactor_.waits_for_input && interactor_.backlog.empty();
    if (stillness_.seconds() < (has_read_all ? kSettledReaderSeconds : kSettledSeconds)) return;
    if (!interactor_.backlog.empty()) return;
    interactor_.input = {};
    interactor_saw_end_ = true;
  }

  void end_if_stuck() {
    const bool both_read = program_.waits_for_input && interactor_.waits_for_input;
    if (stillness_.seconds() < (both_read ? kDeadlockSeconds : limits_.idle_seconds())) return;
    was_deadlocked_ |= both_read;
    const bool is_interactors_turn = program_.has_ended || (program_.waits_for_input && !both_read);
    (is_interactors_turn && !interactor_.has_ended ? interactor_ : program_)
        .stop(Ending::idle_limit);
    stillness_ = {};
  }

  Side& program_;
  Side& interactor_;
  const Limits& limits_;
  const Poller& poller_;
  Transcript transcript_;
  // Since either side last spoke, read or worked.
  Stopwatch stillness_;
  bool interactor_saw_end_ = false;
  bool was_deadlocked_ = false;
};

}  // namespace

Dialogue SupervisedSandbox::converse(Job program, Sandbox& partner, Job interactor,
                                     const LetsFinish& lets_finish) {
  program.limits.partner_seconds = interactor.limits.cpu_seconds;
  interactor.limits.partner_seconds = 2 * program.limits.wall_seconds();
  Side interactors_side(dynamic_cast<SupervisedSandbox&>(partner), interactor, '<');
  Side programs_side(*this, program, '>');
  return Relay(programs_side, interactors_side, program.limits, poller_).run(lets_finish);
}

}  // namespace upsolve::sandbox
