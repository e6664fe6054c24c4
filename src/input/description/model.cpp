#include "input/description/model.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "input/description/analysis.hpp"
#include "input/description/constraints.hpp"
#include "input/description/edits.hpp"
#include "input/description/layout.hpp"
#include "input/description/read.hpp"
#include "input/description/walk.hpp"
#include "text/plain_text.hpp"

namespace upsolve::description {
namespace {

using text::say;

constexpr int kAttempts = 40;
constexpr Number kLeastRoom = 2000;
constexpr Number kFewPlaces = 3;
constexpr Number kManyPlaces = 128;
// More would gain little, and a batch is checked each time that it grows.
constexpr Number kMostCasesInABatch = 100;

template <class Work>
auto naming_source(const std::string& name, const Work& work) {
  try {
    return work();
  } catch (const InputError& error) {
    Place place = error.finding().place;
    place.source = name;
    throw InputError(error.kind(), place, error.finding().cause);
  }
}

Description parsed(std::string_view text) {
  const Lines lines = lines_of(text);
  Draft draft;
  add_layout(lines.layout, draft);
  for (const Constraint& constraint : lines.constraints) add_constraint(constraint, draft);
  return analysed(std::move(draft));
}

// Later attempts are freer, for rules that small sizes or few values cannot keep.
Attempt attempt_case(const Description& description, Spread spread, algo::Random& random,
                     int size) {
  Number room = std::min(kMostValues, kLeastRoom + 100 * Number{size});
  Attempt attempt;
  int cramped = 0;
  for (int failures = 0; failures < kAttempts && !attempt.input; ++failures) {
    const int stretched = std::max(size, 1 << failures / 7);
    Dice dice(description, random, failures < 5 ? spread : Spread::mixed,
              attempt.needs_room ? std::max(1, size >> cramped) : stretched);
    attempt = generate(description, dice, room);
    cramped += attempt.needs_room && cramped < 30 ? 1 : 0;
  }
  // More room is given only to a description that seems to have no small input.
  attempt.needs_room = cramped > kAttempts / 2;
  while (!attempt.input && attempt.needs_room && room < kMostValues) {
    room = std::min(kMostValues, 10 * room);
    Dice dice(description, random, spread, size);
    attempt = generate(description, dice, room);
  }
  return attempt;
}

std::string first_case(const Description& description) {
  algo::Random random(1);
  Attempt attempt;
  for (const int size : {1, 4, 30}) {
    attempt = attempt_case(description, Spread::mixed, random, size);
    if (attempt.input) return case_text(description, *attempt.input);
    if (attempt.needs_room) {
      fail_at(attempt.dead_end, say("every input would have more than {} values",
                                    "어떤 입력이든 값이 {}개를 넘습니다", kMostValues));
    }
  }
  fail_at(attempt.dead_end, say("no input was found that keeps all the limits on this",
                                "여기에 걸린 제한을 모두 만족하는 입력을 찾지 못했습니다"));
}

// Of two texts of one length, the one whose values are nearer to 0 where they first differ.
std::vector<Real> distances_in(const Description& description, const Piece& input) {
  std::vector<Real> distances;
  for_each_value(description.root, input, [&](int /*variable*/, Number value) {
    distances.push_back(std::abs(static_cast<Real>(value)));
  });
  return distances;
}

// A case, held for as long as any of its neighbours may be asked for.
struct Original {
  Original(std::shared_ptr<const Description> shared, Piece piece, std::size_t length)
      : description(std::move(shared)),
        input(std::move(piece)),
        sites(*description, input),
        bytes(length),
        distances(distances_in(*description, input)) {}

  [[nodiscard]] std::optional<std::string> after(const Edit& edit) const {
    if (!edit) return std::nullopt;
    Piece wish = input;
    edit(Sites(*description, wish));
    const std::optional<Piece> legal = repaired(*description, wish);
    if (!legal) return std::nullopt;
    std::string text = case_text(*description, *legal);
    const bool is_simpler = text.size() < bytes || (text.size() == bytes &&
                                                    distances_in(*description, *legal) < distances);
    return is_simpler ? std::optional(std::move(text)) : std::nullopt;
  }

  std::shared_ptr<const Description> description;
  Piece input;
  Sites sites;
  std::size_t bytes;
  std::vector<Real> distances;
};

// Nothing for a text that can be read in another way than it was written, and then does not fit.
std::optional<Piece> piece_of(const Description& description, const std::string& input) {
  try {
    return read_input(description, input);
  } catch (const InputError&) {
    return std::nullopt;
  }
}

}  // namespace

Model::Model(const std::string& name, std::string_view description, int max_size)
    : description_(naming_source(
          name, [&] { return std::make_shared<const Description>(parsed(description)); })),
      max_size_(max_size),
      some_case_(naming_source(name, [&] { return first_case(*description_); })) {}

problem::Cases Model::cases_of(text::Source& input) const {
  return naming_source(input.name(),
                       [&] { return read_cases(*description_, text::plain_text(input)); });
}

bool Model::allows(problem::CaseSpan cases) const {
  if (cases.size() == 1 || std::ranges::count(description_->sums, 0, &Sum::repeat) == 0) {
    return true;
  }
  const std::optional<Piece> input = piece_of(*description_, input_of(cases));
  const std::optional<Piece> legal = input ? repaired(*description_, *input) : std::nullopt;
  return input && legal && case_text(*description_, *legal) == case_text(*description_, *input);
}

bool Model::has_room(problem::CaseSpan cases, const std::string& next) const {
  if (!has_case_count() ||
      std::ssize(cases) >= std::min(kMostCasesInABatch, description_->variables[0].range.high)) {
    return false;
  }
  if (description_->sums.empty()) return true;
  problem::Cases more(cases.begin(), cases.end());
  more.push_back(next);
  return allows(more);
}

std::size_t Model::family_count() const { return kSpreads; }

std::string Model::make_case(std::size_t family, algo::Random& random, int size) const {
  const Attempt attempt = attempt_case(*description_, static_cast<Spread>(family), random, size);
  return attempt.input ? case_text(*description_, *attempt.input) : some_case_;
}

std::int64_t Model::value_count(const std::string& one_case) const {
  const std::optional<Piece> input = piece_of(*description_, input_of({&one_case, 1}));
  return input ? std::ssize(distances_in(*description_, *input)) : std::ssize(one_case);
}

algo::Neighbours<std::string> Model::smaller(const std::string& one_case) const {
  std::optional<Piece> input = piece_of(*description_, input_of({&one_case, 1}));
  if (!input) return {};
  const auto original =
      std::make_shared<const Original>(description_, std::move(*input), one_case.size());
  const Description& description = *description_;
  const Sites& sites = original->sites;
  algo::Neighbours<std::string> all;
  const auto add = [&](Edits edits) {
    all.push_back({edits.count, [original, at = std::move(edits.at)](std::size_t index) {
                     return original->after(at(index));
                   }});
  };
  // Few places first: an input that has to be long is made plain before every cut is tried on it.
  for (const int step : algo::kSteps) add(cuts(description, sites, step, kFewPlaces));
  add(blanks(description, sites, (sites.values.size() + 1) / 2));
  add(rescalings(description, sites));
  for (const int step : algo::kSteps) add(cuts(description, sites, step, kManyPlaces));
  for (const int step : algo::kSteps) add(blanks(description, sites, step));
  add(lowerings(description, sites, true));
  add(lowerings(description, sites, false));
  add(pair_lowerings(description, sites));
  return all;
}

}  // namespace upsolve::description
