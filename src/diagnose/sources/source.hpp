// Where the inputs of a search come from.
#pragma once

#include <memory>

#include "diagnose/inputs.hpp"
#include "diagnose/watch.hpp"

namespace upsolve::diagnose {

struct Turn {
  // From 0.
  std::size_t number = 0;
  // In seconds, since the search began.
  double now = 0;
  // So much of its time has gone that the limits might never be reached.
  bool is_late = false;
  // Every legal input has been drawn, or none has been new for a long time.
  bool is_exhausted = false;
};

// An input that is yet to be made.
struct Draw {
  // Is called on any thread, while its source is not in use. It may come to nothing.
  std::function<std::optional<MadeInput>()> make;
  Slot slot{};
  // It is for the Watch, even if it has been compared before.
  bool is_watched = false;
};

// What came of a draw.
struct Result {
  Slot slot{};
  // In seconds: all that it took, and the generator's and the reference's part if it was compared.
  double whole = 0;
  std::optional<double> helpers{};
  // These are for one that was watched, and passed.
  std::string watched_input{};
  bool is_new = false;
  std::int64_t work = 0;
};

class InputSource {
 public:
  // A turn goes to the highest claim, and among equals to the one that has waited longest.
  enum class Claim { spare, extra, large, usual, urgent };

  virtual ~InputSource() = default;

  [[nodiscard]] virtual Claim claim(const Turn& turn) const = 0;
  // Whether it has done its share of a round, or has no more to give.
  [[nodiscard]] virtual bool is_done(const Turn& turn) const = 0;
  // Several are drawn before any result is known. Nothing if it has to wait for those.
  virtual std::optional<Draw> next(const Turn& turn) = 0;
  // In the order of its draws.
  virtual void note(const Turn& turn, const Result& result) = 0;
  // Whether it has drawn every legal input.
  [[nodiscard]] virtual bool has_drawn_all() const { return false; }
  // Whether it goes up to the limits, and has yet to hear of an input there.
  [[nodiscard]] virtual bool is_short_of_limits() const { return false; }
};

using InputSources = std::vector<std::unique_ptr<InputSource>>;

// What a source is made from.
struct Supply {
  const judge::Judging& judging;
  const SearchOptions& options;
  Watch& watch;
};

// Those that the problem has the parts for.
InputSources sources_for(const Supply& supply);

// A source's share of a round: at least so many draws, and more while they are cheap.
struct Share {
  static constexpr std::size_t kEndless = SIZE_MAX;
  static constexpr double kSeconds = 1;

  std::size_t least = kEndless;
  std::size_t most = kEndless;
  std::size_t drawn = 0;
  double seconds = 0;

  static Share of(const SearchOptions& options, std::size_t least, std::size_t most) {
    return options.ends_after_round ? Share{least, most} : Share{};
  }
  [[nodiscard]] InputSource::Claim claim() const {
    return drawn < least ? InputSource::Claim::usual : InputSource::Claim::extra;
  }
  [[nodiscard]] bool is_done() const {
    return drawn >= most || (drawn >= least && seconds > kSeconds);
  }
};

// The inputs of some kinds and sizes, and how to make one.
struct InputSpace {
  std::size_t families;
  int max_size;
  // Safe on any thread. A source counts its own draws from 0.
  std::function<MadeInput(const Slot& slot, std::uint64_t draw)> make;
};

// The model has a maker.
InputSpace space_of(const problem::InputModel& model, std::uint64_t seed);

// Small and middling inputs, in sweeps from the smallest up, so that the first failure is a small
// one. `period` is 1 for an equal share of the turns, or else it has one in so many.
std::unique_ptr<InputSource> sweep_of(InputSpace space, Share share, std::size_t period = 1);

// Large inputs. They are few, so they go straight up to the limits, and then stay mostly there.
// Null if no input is large.
std::unique_ptr<InputSource> climb_of(InputSpace space, bool ends_after_round);

// Every input in turn, the plainest first.
std::unique_ptr<InputSource> inputs_in_order(const Supply& supply);

// Watches some inputs of the space, keeps those that do something new, and mutates them.
std::unique_ptr<InputSource> corpus_of(InputSpace space, const Supply& supply);

// Counts the program's work on a middling input in each shape, and makes the worst at the limits.
std::unique_ptr<InputSource> worst_shape_of(InputSpace space, const Supply& supply);

}  // namespace upsolve::diagnose
