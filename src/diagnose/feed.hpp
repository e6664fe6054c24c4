// Gives a search its inputs, one by one and always in the same order. They are drawn from the
// sources in batches, and made and screened on every processor.
#pragma once

#include <deque>
#include <unordered_set>

#include "diagnose/sources/source.hpp"

namespace upsolve::diagnose {

struct Candidate {
  InputSource* source;
  Draw draw;
  // Those that are not for the quick path are checked against it, or teach what it cannot.
  bool may_be_screened;
  // Nothing if the draw came to nothing.
  std::optional<MadeInput> input{};
  std::optional<judge::Screening> screening{};
  double seconds = 0;
};

class Feed {
 public:
  // `is_wanted` says whether an input is worth screening. It is called on any thread, and only from
  // within `next`.
  using IsWanted = std::function<bool(const MadeInput& input, bool is_watched)>;

  Feed(const Supply& supply, IsWanted is_wanted);

  // Nothing once the sources are done. It draws no more than `most_ahead` at a time.
  std::optional<Candidate> next(Turn turn, std::size_t most_ahead);
  // Whether every legal input has been handed out.
  [[nodiscard]] bool has_given_all() const { return is_exhausted_ && ahead_.empty(); }
  [[nodiscard]] bool is_short_of_limits() const;

 private:
  void draw_batch(Turn turn, std::size_t most);
  void prepare_some();
  void prepare(Candidate& candidate, const judge::StandIns& stand_ins) const;

  const judge::Judging& judging_;
  Watch& watch_;
  IsWanted is_wanted_;
  InputSources sources_;
  // Null where an output can be checked only in the ordinary way.
  judge::Screen* screen_;
  std::size_t turns_ = 0;
  bool is_exhausted_ = false;
  bool screens_large_ = true;
  std::deque<Candidate> ahead_;
  // The first so many of those have been prepared.
  std::size_t prepared_ = 0;
};

}  // namespace upsolve::diagnose
