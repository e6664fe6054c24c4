// Decides what a search's failures come to. A plain one is blamed at once. An odd one is put aside,
// in the hope of finding one that is beyond question.
#pragma once

#include <map>
#include <optional>

#include "diagnose/inputs.hpp"
#include "diagnose/search.hpp"

namespace upsolve::diagnose {

class Failures {
 public:
  Failures(const judge::Judging& judging, const SearchOptions& options, SearchReport& report)
      : judging_(judging), options_(options), report_(report) {}

  void weigh(MadeInput input, const judge::Comparison& comparison);
  // For an input that is not counted, and on which a reference may fail.
  void try_aside(MadeInput input);
  // Call it once a turn. Whether one that is odd, and yet makes no doubt, has waited long enough.
  bool has_one_waited();
  // At the end of the search: shrinks the doubts, or else blames such a one.
  void settle();

  [[nodiscard]] bool has(judge::Oddity::Kind kind) const { return odd_.contains(kind); }
  [[nodiscard]] std::vector<judge::Doubt> doubts() const;

 private:
  struct Odd {
    // It has oddities.
    MadeInput input;
    judge::Comparison comparison;
  };

  void put_aside(Odd failure);
  void add_near_limit(MadeInput& input, const judge::Trial& trial) const;
  void convict(MadeInput input, const judge::Comparison& comparison);

  const judge::Judging& judging_;
  const SearchOptions& options_;
  SearchReport& report_;
  // By their weightiest oddity, the shortest.
  std::map<judge::Oddity::Kind, Odd> odd_;
  std::optional<int> turns_to_wait_;
};

}  // namespace upsolve::diagnose
