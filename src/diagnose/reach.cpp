#include "diagnose/reach.hpp"

#include <unordered_set>

#include "algo/hash.hpp"
#include "diagnose/sources/source.hpp"

namespace upsolve::diagnose {

Reach reach_of(const problem::InputModel& model,
               const std::function<bool(const std::string&)>& is_legal) {
  constexpr std::size_t kSmallInputs = 24;
  Reach reach;
  if (!model.maker) return reach;
  std::unordered_set<std::uint64_t> seen;
  const auto is_new_and_legal = [&](const MadeInput& input) {
    if (!seen.insert(algo::hash_of(input.text)).second) return false;
    if (!is_legal(input.text)) {
      ++reach.illegal_inputs;
      return false;
    }
    reach.coverage.add(input.text, model);
    return true;
  };
  const InputSpace space = space_of(model, 1);
  for (std::size_t turn = 0; turn < kSmallInputs; ++turn) {
    const Slot slot{turn % space.families, static_cast<int>(turn / 3) + 1};
    reach.small_inputs += is_new_and_legal(space.make(slot, turn)) ? 1 : 0;
  }
  const std::unique_ptr<InputSource> climb = climb_of(space, true);
  while (climb && !climb->is_done({}) && !reach.coverage.has_reached_limits) {
    const std::optional<Draw> draw = climb->next({});
    if (const auto input = draw ? draw->make() : std::nullopt) is_new_and_legal(*input);
  }
  return reach;
}

}  // namespace upsolve::diagnose
