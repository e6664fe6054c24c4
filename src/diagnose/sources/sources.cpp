#include <algorithm>
#include <limits>

#include "diagnose/sources/source.hpp"

namespace upsolve::diagnose {
namespace {

using Source = std::unique_ptr<InputSource>;

constexpr int kUsualGeneratorSize = 100;
constexpr std::size_t kSmallInARound = 100;
constexpr std::size_t kMostGeneratorsInARound = 4;
constexpr std::size_t kTurnsForALooseInput = 4;
// Most faults show on a tiny input, and are easier to shrink from there.
constexpr std::size_t kTurnsBeforeClimbing = 48;

// Each generator in turn, with the seeds in their order.
InputSpace generators_space(const judge::Judging& judging, const SearchOptions& options) {
  const auto& generators = judging.helpers().generators();
  const bool has_own_sizes = options.max_size && !judging.input_model().maker;
  return {1, has_own_sizes ? *options.max_size : kUsualGeneratorSize,
          [&generators, first = options.seed, turns = std::size_t{0}](
              const Slot& slot, std::uint64_t /*seed*/) mutable {
            const std::size_t turn = turns++;
            return generated_input(*generators[turn % generators.size()], slot,
                                   first + turn / generators.size());
          }};
}

InputSpace models_space(const judge::Judging& judging, const SearchOptions& options) {
  InputSpace space = space_of(judging.input_model());
  space.max_size = options.max_size.value_or(space.max_size);
  return space;
}

Source generated_inputs(const judge::Judging& judging, const SearchOptions& options) {
  const std::size_t count =
      std::min(judging.helpers().generators().size(), kMostGeneratorsInARound);
  if (count == 0) return nullptr;
  return sweep_of(generators_space(judging, options), count * kSmallInARound);
}

Source small_inputs(const judge::Judging& judging, const SearchOptions& options) {
  if (!judging.input_model().maker) return nullptr;
  return sweep_of(models_space(judging, options), kSmallInARound);
}

// They break rules that were only guessed from the tests.
Source loose_inputs(const judge::Judging& judging, const SearchOptions& /*options*/) {
  if (!judging.problem().loose_inputs) return nullptr;
  InputSpace space = space_of(*judging.problem().loose_inputs);
  space.make = [make = space.make](const Slot& slot, std::uint64_t seed) {
    MadeInput input = make(slot, seed);
    input.may_be_illegal = true;
    return input;
  };
  return sweep_of(space, kSmallInARound / (kTurnsForALooseInput - 1), kTurnsForALooseInput);
}

Source large_inputs(const judge::Judging& judging, const SearchOptions& options) {
  // A round has time for all its small inputs first.
  const std::size_t first_turn =
      options.ends_after_round ? std::numeric_limits<std::size_t>::max() : kTurnsBeforeClimbing;
  if (judging.input_model().maker) return climb_of(models_space(judging, options), first_turn);
  const bool can_size =
      std::ranges::any_of(judging.problem().generators, &problem::Source::takes_size);
  if (!can_size || judging.helpers().generators().empty()) return nullptr;
  return climb_of(generators_space(judging, options), first_turn);
}

constexpr std::array kSources{generated_inputs, small_inputs, loose_inputs, large_inputs};

}  // namespace

InputSpace space_of(const problem::InputModel& model) {
  return {model.maker->families, model.maker->max_size,
          std::bind_front(modelled_input, std::cref(model))};
}

InputSources sources_for(const judge::Judging& judging, const SearchOptions& options) {
  InputSources sources;
  for (const auto make : kSources) {
    if (Source source = make(judging, options)) sources.push_back(std::move(source));
  }
  return sources;
}

}  // namespace upsolve::diagnose
