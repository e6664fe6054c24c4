// What has been read so far, as far as it tells which Events a value would be.
#pragma once

#include <unordered_map>
#include <unordered_set>

#include "input/validator/habits.hpp"

namespace upsolve::validator {

class Recall {
 public:
  // Remembering costs time, so only the `watched` events of each site are noticed.
  Recall(const Habits& habits, const std::array<Events, kMostSites>& watched);

  // Comes before the rest, for each read.
  void approach(const Read& read);
  // A word's `identity` is its hash, and a number's is itself.
  [[nodiscard]] Events events_of(const Read& read, Number identity);
  void note(const Read& read, Number identity);

  [[nodiscard]] SiteSet sites_read() const { return sites_read_; }
  [[nodiscard]] Number last(int site) const { return states_[site].last; }
  [[nodiscard]] Number in_all(int site) const { return states_[site].in_all; }
  [[nodiscard]] Number in_block(int site) const { return states_[site].in_block; }
  [[nodiscard]] Number in_line(int site) const { return states_[site].in_line; }
  [[nodiscard]] Number so_far(int site, bool is_in_line) const {
    return is_in_line ? in_line(site) : in_block(site);
  }
  // From 0, of the lines that it has in its block.
  [[nodiscard]] Number row(int site) const { return states_[site].rows - 1; }
  // The value across the diagonal from the next one, if that is known.
  [[nodiscard]] std::optional<Number> mirrored(int site) const;
  // The read before, if it is on the same line.
  [[nodiscard]] const Read* neighbour() const { return has_neighbour_ ? &previous_ : nullptr; }

 private:
  using Values = std::unordered_set<Number>;

  struct State {
    Number last = 0;
    Number in_all = 0;
    Number in_block = 0;
    Number in_line = 0;
    Number rows = 0;
    // The head's `in_all`, and the line, when it was last read.
    Number block = -1;
    Number line = -1;
    Values in_this_block;
    Values in_this_line;
    Values pairs;
    std::unordered_map<Number, Number> parents;
    std::vector<std::vector<Number>> grid;
    // As a head.
    Values kin;
    bool has_watched_kin = false;
  };

  State& head_of(int site);
  [[nodiscard]] Events pair_events(State& state, Number identity, Events watched) const;
  static Number root_of(State& state, Number vertex);

  const Habits& habits_;
  std::array<Events, kMostSites> watched_;
  // The last is the head of those that have none.
  std::vector<State> states_;
  SiteSet sites_read_ = 0;
  Read previous_;
  Number previous_identity_ = 0;
  bool has_neighbour_ = false;
};

Number identity_of(const Read& read, std::string_view text);

}  // namespace upsolve::validator
