// One input of a search: making it, and trying the program on it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "judge/judging.hpp"

namespace upsolve::diagnose {

// What kind of input to make.
struct Slot {
  // A later family has larger values.
  std::size_t family = 0;
  int size = 1;
  problem::Recipe::Fill fill = problem::Recipe::Fill::any;
  bool has_many_cases = false;

  [[nodiscard]] bool is_large() const { return fill != problem::Recipe::Fill::any; }
};

struct MadeInput {
  std::string text;
  Slot slot{};
  std::uint64_t seed = 0;
  // What its maker was told; 0 if it takes no size.
  int size = 0;
  // If a generator made it, or failed to.
  std::optional<judge::Trial> making{};
  judge::Helper* generator = nullptr;
  bool may_be_illegal = false;
  // False if it was too much for the reference, and the program was run by itself.
  bool is_compared = true;
  // Of the failure on it, if there is one.
  judge::Oddities oddities{};

  [[nodiscard]] bool is_yet_to_be_made() const { return generator != nullptr && !making; }
  [[nodiscard]] bool is_made() const {
    return !making || making->ruling.verdict == judge::Verdict::accepted;
  }
};

// The model has a maker. It gives several cases where it has them: they test more in one run, and
// show what one case leaves behind for the next.
MadeInput modelled_input(const problem::InputModel& model, const Slot& slot, std::uint64_t seed);

// Safe on any thread. If the quick path fails, the input is left for `generated_input` to make.
MadeInput quickly_generated_input(judge::Helper& generator, const Slot& slot, std::uint64_t seed);
MadeInput generated_input(judge::Helper& generator, const Slot& slot, std::uint64_t seed);

judge::Comparison compare_on(const MadeInput& input, const judge::Judging& judging);
// For a run whose output has no answer to be held against.
judge::Comparison without_reference(const MadeInput& input, judge::Trial trial,
                                    const judge::Judging& judging);
// The crash or the broken limit of such a run. No amount of output is known to be too much.
std::optional<judge::Ruling> fault_without_answer(const judge::Trial& trial,
                                                  const judge::Judging& judging);

}  // namespace upsolve::diagnose
