// Makes legal inputs, by trying plans and drawing again from where the validator objects.
#pragma once

#include "input/validator/runner.hpp"
#include "problem/input_model.hpp"

namespace upsolve::validator {

// The most values in an input that is made.
inline constexpr Number kMostValues = 3'200'000;

// The top of a site that makes an input large: a size, a word's length, or a number that comes
// once.
std::optional<Number> ceiling_of(const Habits& habits, int site);
// The sizes that have others within them, such as the number of cases.
SiteSet outer_sizes(const Habits& habits);

class Maker {
 public:
  Maker(Runner& runner, const Habits& habits, std::uint64_t seed, bool is_one_case = false)
      : runner_(runner), habits_(habits), dice_(seed), is_one_case_(is_one_case) {}

  // It is smaller than the recipe asks if that is all that can be found.
  std::optional<Trace> make(const problem::Recipe& recipe);
  // One of the examples, with a few of its values changed.
  std::optional<Trace> vary(const Trace& example);

  // After each rejection, so many times, keeps all but the last values and draws the rest again.
  Trace attempt(Plan plan, int repairs);
  // The further the `round`, the more sites leave the family's manner.
  Plan plan_for(Manner family, Number size, int round);

 private:
  std::optional<Trace> make_small(Manner family, Number size);
  std::optional<Trace> make_large(const problem::Recipe& recipe, Number size, int round);
  std::optional<Plan> sound_plan(Manner family, int first_round);
  bool starts_well(Plan plan);
  void fit_caps(Plan& plan);

  Runner& runner_;
  const Habits& habits_;
  Dice dice_;
  // The first site then counts cases, and is always 1.
  bool is_one_case_;
};

}  // namespace upsolve::validator
