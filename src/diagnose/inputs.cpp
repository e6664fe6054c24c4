#include "diagnose/inputs.hpp"

#include <algorithm>

namespace upsolve::diagnose {

MadeInput modelled_input(const problem::InputModel& model, const Slot& slot, std::uint64_t seed) {
  constexpr int kMostCases = 10;
  constexpr int kMostSizeInAll = 60;
  const problem::InputMaker& maker = *model.maker;
  algo::Random random(seed);
  problem::Recipe recipe{slot.family, slot.size, slot.fill};
  if (slot.has_many_cases) recipe.cases = std::min(slot.size, maker.max_cases);
  for (; slot.is_large(); recipe.cases = std::max(1, recipe.cases / 10)) {
    if (std::optional<std::string> input = maker.make_input(recipe, random)) {
      return {std::move(*input), slot, seed, slot.size};
    }
  }
  const int most = std::clamp(kMostSizeInAll / slot.size, 1, kMostCases);
  const int count = model.has_case_count() ? random.between(1, most) : 1;
  problem::Cases cases;
  for (std::string& next : maker.make_cases(std::vector(count, recipe), random)) {
    if (cases.empty() || model.has_room(cases, next)) cases.push_back(std::move(next));
  }
  if (!model.allows(cases)) cases.resize(1);
  return {model.input_of(cases), slot, seed, slot.size};
}

MadeInput quickly_generated_input(judge::Helper& generator, const Slot& slot, std::uint64_t seed) {
  MadeInput input{"", slot, seed, generator.origin().takes_size ? slot.size : 0, {}, &generator};
  std::optional<sandbox::Served> served = generator.generate_quickly(seed, slot.size);
  if (!served || served->output.empty()) return input;
  input.text = std::exchange(served->output, "");
  input.making = judge::trial_of(*served);
  return input;
}

MadeInput generated_input(judge::Helper& generator, const Slot& slot, std::uint64_t seed) {
  judge::Trial trial = generator.generate(seed, slot.size);
  if (trial.ruling.verdict == judge::Verdict::accepted && trial.outcome.output.empty()) {
    trial.ruling = {judge::Verdict::wrong_answer,
                    text::say("it printed nothing", "아무것도 출력하지 않았습니다")};
  }
  std::string text = std::move(trial.outcome.output);
  const int size = generator.origin().takes_size ? slot.size : 0;
  return {std::move(text), slot, seed, size, std::move(trial), &generator};
}

judge::Comparison compare_on(const MadeInput& input, const judge::Judging& judging) {
  const sandbox::MemoryFile file(input.text);
  if (judging.reference() != nullptr && input.is_compared) {
    return judging.reference()->compare(judging.program(), *judging.problem().checker, file,
                                        judging.limits());
  }
  return without_reference(input, judge::try_unchecked(judging.program(), file, judging.limits()),
                           judging);
}

judge::Comparison without_reference(const MadeInput& input, judge::Trial trial,
                                    const judge::Judging& judging) {
  const sandbox::MemoryFile file(input.text);
  std::optional<judge::Ruling> ruling = fault_without_answer(trial, judging);
  if (!ruling && trial.outcome.record.succeeded()) {
    ruling = judge::ruling_without_answer(*judging.problem().checker, judging.host(), file,
                                          trial.outcome.output);
  }
  trial.ruling = ruling.value_or(judge::Ruling{});
  judge::Comparison comparison{.program = std::move(trial), .is_checked = ruling.has_value()};
  judge::Validation* const validation = judging.helpers().validation();
  if (validation == nullptr || comparison.program.ruling.verdict == judge::Verdict::accepted) {
    return comparison;
  }
  if (const std::optional<Message> objection = validation->objection_to(file)) {
    comparison.drop = {judge::Drop::Kind::illegal, *objection};
  }
  return comparison;
}

std::optional<judge::Ruling> fault_without_answer(const judge::Trial& trial,
                                                  const judge::Judging& judging) {
  const sandbox::Outcome& outcome = trial.outcome;
  if (outcome.record.ending == sandbox::Ending::output_limit) return std::nullopt;
  return judge::ruling_on_run(judging.program(), outcome, judging.limits(), outcome.output.size());
}

}  // namespace upsolve::diagnose
