#include <algorithm>

#include "diagnose/sources/source.hpp"

namespace upsolve::diagnose {
namespace {

using Source = std::unique_ptr<InputSource>;

constexpr int kUsualGeneratorSize = 100;
constexpr std::size_t kFewestInARound = 100;
constexpr std::size_t kMostInARound = 500;
constexpr std::size_t kMostGeneratorsInARound = 4;
constexpr std::size_t kTurnsForALooseInput = 4;

// Each generator in turn, with the seeds in their order.
InputSpace generators_space(const Supply& supply) {
  const auto& generators = supply.judging.helpers().generators();
  const std::optional<int>& max_size = supply.options.max_size;
  return {1, max_size && !supply.judging.input_model().maker ? *max_size : kUsualGeneratorSize,
          [&generators, first = supply.options.seed](const Slot& slot, std::uint64_t draw) {
            return quickly_generated_input(*generators[draw % generators.size()], slot,
                                           first + draw / generators.size());
          }};
}

InputSpace models_space(const Supply& supply) {
  InputSpace space = space_of(supply.judging.input_model(), supply.options.seed);
  space.max_size = supply.options.max_size.value_or(space.max_size);
  return space;
}

Source generated_inputs(const Supply& supply) {
  const std::size_t least =
      std::min(supply.judging.helpers().generators().size(), kMostGeneratorsInARound) *
      kFewestInARound;
  if (least == 0) return nullptr;
  return sweep_of(generators_space(supply), Share::of(supply.options, least, kMostInARound));
}

Source small_inputs(const Supply& supply) {
  if (!supply.judging.input_model().maker) return nullptr;
  return sweep_of(models_space(supply), Share::of(supply.options, kFewestInARound, kMostInARound));
}

// They break rules that were only guessed from the tests.
Source loose_inputs(const Supply& supply) {
  const auto& model = supply.judging.problem().loose_inputs;
  if (!model) return nullptr;
  InputSpace space = space_of(*model, supply.options.seed);
  space.make = [make = space.make](const Slot& slot, std::uint64_t draw) {
    MadeInput input = make(slot, draw);
    input.may_be_illegal = true;
    return input;
  };
  return sweep_of(space, Share::of(supply.options, kFewestInARound / 3, kFewestInARound),
                  kTurnsForALooseInput);
}

Source large_inputs(const Supply& supply) {
  const judge::Judging& judging = supply.judging;
  const bool is_round = supply.options.ends_after_round;
  if (judging.input_model().maker) return climb_of(models_space(supply), is_round);
  const bool can_size =
      std::ranges::any_of(judging.problem().generators, &problem::Source::takes_size);
  if (!can_size || judging.helpers().generators().empty()) return nullptr;
  return climb_of(generators_space(supply), is_round);
}

Source mutated_inputs(const Supply& supply) {
  if (supply.judging.input_model().maker) return corpus_of(models_space(supply), supply);
  if (supply.judging.helpers().generators().empty()) return nullptr;
  return corpus_of(generators_space(supply), supply);
}

Source shaped_inputs(const Supply& supply) {
  const problem::InputModel& model = supply.judging.input_model();
  return model.mutated && model.scaling ? worst_shape_of(models_space(supply), supply) : nullptr;
}

constexpr std::array kSources{generated_inputs, small_inputs,   inputs_in_order, loose_inputs,
                              large_inputs,     mutated_inputs, shaped_inputs};

}  // namespace

InputSpace space_of(const problem::InputModel& model, std::uint64_t seed) {
  return {model.maker->families, model.maker->max_size,
          [&model, seed](const Slot& slot, std::uint64_t draw) {
            return modelled_input(model, slot, seed + draw);
          }};
}

InputSources sources_for(const Supply& supply) {
  InputSources sources;
  for (const auto make : kSources) {
    if (Source source = make(supply)) sources.push_back(std::move(source));
  }
  return sources;
}

}  // namespace upsolve::diagnose
