#include "input/description/model.hpp"

#include <algorithm>
#include <functional>
#include <mutex>
#include <unordered_map>
#include <utility>

#include "input/description/breach.hpp"
#include "input/description/parse.hpp"
#include "input/description/parsed.hpp"
#include "input/description/read.hpp"
#include "input/description/walk.hpp"
#include "input/tree/cut.hpp"
#include "input/tree/mutate.hpp"
#include "input/tree/shrink.hpp"
#include "input/tree/sketches.hpp"
#include "text/plain_text.hpp"

namespace upsolve::description {
namespace {

using problem::Cases;
using problem::CaseSpan;
using problem::Recipe;
using text::say;

// Values grow with the size too, so sizes go this far even where the lengths are short.
constexpr Number kLeastMaxSize = 1000;
constexpr std::size_t kMostRememberedCases = 200'000;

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

std::string first_case(const Description& description) {
  algo::Random random(1);
  Attempt attempt;
  for (const int size : {1, 4, 30}) {
    attempt = attempt_input(description, {static_cast<std::size_t>(Spread::mixed), size}, random);
    if (attempt.input) return case_text(description, *attempt.input);
    if (attempt.needs_room) {
      fail_at(attempt.dead_end, say("every input would have more than {} values",
                                    "어떤 입력이든 값이 {}개를 넘습니다", kMostValues));
    }
  }
  fail_at(attempt.dead_end, say("no input was found that keeps all the limits on this",
                                "여기에 걸린 제한을 모두 만족하는 입력을 찾지 못했습니다"));
}

int size_at_limits(const Description& description) {
  Number size = kLeastMaxSize;
  for (const Variable& variable : description.variables) {
    const Number ceiling = variable.ceiling.value_or(0);
    if (variable.is_size || ceiling <= kMostValues) size = std::max(size, ceiling);
  }
  return static_cast<int>(std::min(size, kMostValues));
}

// The parts of the model are its functions, and share it.
class Engine : public std::enable_shared_from_this<Engine> {
 public:
  explicit Engine(std::string_view text)
      : description_(parsed(text)), some_case_(first_case(description_)) {}

  [[nodiscard]] const Description& description() const { return description_; }

  [[nodiscard]] Cases cases_of(text::Source& input) const {
    return naming_source(input.name(), [&]() -> Cases {
      std::string whole = text::plain_text(input);
      if (description_.has_case_count) return read_turns(description_, whole);
      read_input(description_, whole, Care::layout);
      return {std::move(whole)};
    });
  }

  [[nodiscard]] Cases turns_of(std::string_view input) const {
    const std::vector<Node>& top = description_.root.children;
    if (top.size() != 1 || top[0].kind != Node::Kind::group || !piece_of(input)) return {};
    return read_turns(description_, input);
  }

  [[nodiscard]] std::optional<Finding> violation_in(const std::string& name,
                                                    std::string_view input) const {
    std::optional<Breach> breach;
    try {
      const Piece piece =
          naming_source(name, [&] { return read_input(description_, input, Care::spelling); });
      breach = inspected(description_, piece).breach;
    } catch (const InputError& error) {
      if (error.kind() != InputError::Kind::out_of_range) throw;
      return error.finding();
    }
    if (!breach) return std::nullopt;
    const Position at = Position{}.after(input.substr(0, breach->offset));
    return Finding{{name, at.line, at.column, breach->case_number}, breach->cause};
  }

  [[nodiscard]] int max_cases() const {
    if (!description_.has_case_count) return 1;
    return static_cast<int>(std::min(kMostValues, description_.variables[0].range.high));
  }

  [[nodiscard]] bool allows(CaseSpan cases) const { return keeps_sums(cases, {}); }

  [[nodiscard]] bool has_room(CaseSpan cases, const std::string& next) const {
    return std::ssize(cases) < std::min(problem::kMostCasesInABatch, max_cases()) &&
           keeps_sums(cases, {&next, 1});
  }

  Cases make_cases(const std::vector<Recipe>& recipes, algo::Random& random) const {
    Cases cases;
    for (const Recipe& recipe : recipes) {
      const Attempt attempt = attempt_input(description_, recipe, random);
      cases.push_back(attempt.input ? case_text(description_, *attempt.input) : some_case_);
    }
    return cases;
  }

  std::optional<std::string> make_input(const Recipe& recipe, algo::Random& random) const {
    if (recipe.cases > max_cases()) return std::nullopt;
    const Attempt attempt = attempt_input(description_, recipe, random);
    if (attempt.input) return text_of(description_, description_.root, *attempt.input);
    return recipe.cases == 1 ? std::optional(input_with(some_case_)) : std::nullopt;
  }

  [[nodiscard]] std::optional<std::vector<problem::Extent>> extents_of(
      std::string_view input) const {
    const std::optional<Piece> piece = piece_of(input);
    if (!piece) return std::nullopt;
    const std::vector<Variable>& variables = description_.variables;
    std::vector<Number> largest(variables.size());
    for_each_value(description_.root, *piece,
                   [&](int id, Number value) { largest[id] = std::max(largest[id], value); });
    std::vector<problem::Extent> extents;
    for (std::size_t id = 0; id < variables.size(); ++id) {
      if (const std::optional<Number> ceiling = variables[id].ceiling) {
        extents.push_back(
            {variables[id].title(), largest[id], *ceiling, id == 0 && description_.has_case_count});
      }
    }
    return extents;
  }

  [[nodiscard]] std::int64_t value_count(const std::string& one_case) const {
    const std::optional<Piece> input = piece_of(input_with(one_case));
    if (!input) return std::ssize(one_case);
    std::int64_t count = 0;
    for_each_value(description_.root, *input, [&](int /*variable*/, Number /*value*/) { ++count; });
    return count;
  }

  [[nodiscard]] int size_of(const std::string& one_case) const {
    const std::optional<Piece> input = piece_of(input_with(one_case));
    return input ? static_cast<int>(tree::largest_size_in(tree_of(description_, *input))) : 1;
  }

  [[nodiscard]] std::string cut_down(const std::string& one_case, int size) const {
    std::optional<Piece> input = piece_of(input_with(one_case));
    if (input) {
      input = mended(description_, *input, tree::scaled(tree_of(description_, *input), size));
    }
    if (input) return case_text(description_, *input);
    algo::Random random(size);
    const Recipe anew{static_cast<std::size_t>(Spread::mixed), size, Recipe::Fill::large};
    return make_cases({anew}, random).front();
  }

  [[nodiscard]] algo::Neighbours<std::string> smaller(const std::string& one_case) const {
    std::optional<Piece> input = piece_of(input_with(one_case));
    if (!input) return {};
    const auto original = std::make_shared<const Original>(
        Original{tree_of(description_, *input), std::move(*input), one_case.size()});
    algo::Neighbours<std::string> passes;
    algo::add_converted(passes, tree::passes_over(original->tree),
                        std::bind_front(&Engine::smaller_by, shared_from_this(), original));
    return passes;
  }

  Cases next_in_order(algo::Odometer& odometer) const {
    constexpr int kRowsAtOnce = 64;
    Cases cases;
    for (int row = 0; row < kRowsAtOnce && !odometer.is_done; ++row, odometer.advance()) {
      const std::optional<Piece> input = chosen_by(description_, odometer);
      if (input && odometer.is_new()) cases.push_back(case_text(description_, *input));
    }
    return cases;
  }

  [[nodiscard]] std::optional<std::string> mutated(const std::string& input,
                                                   const problem::Mutation& mutation) const {
    std::optional<Piece> piece = piece_of(input);
    if (piece) {
      piece =
          mended(description_, *piece, tree::mutation_of(tree_of(description_, *piece), mutation));
    }
    return piece ? std::optional(text_of(description_, description_.root, *piece)) : std::nullopt;
  }

  [[nodiscard]] std::vector<problem::Sketch> sketches_of(const std::string& input) const {
    return spelled(input, tree::sketches_in);
  }

  [[nodiscard]] std::vector<problem::Series> series_of(const std::string& input) const {
    return spelled(input, tree::series_in);
  }

 private:
  // A case, held for as long as any of its neighbours may be asked for.
  struct Original {
    tree::Tree tree;
    Piece input;
    std::size_t bytes;
  };

  template <class Part>
  [[nodiscard]] std::vector<Part> spelled(
      const std::string& input,
      std::vector<Part> (*parts_in)(const tree::Tree&, const tree::Spelling&)) const {
    const std::optional<Piece> piece = piece_of(input);
    if (!piece) return {};
    const tree::Tree tree = tree_of(description_, *piece);
    return parts_in(tree, [&](tree::Index at) {
      const tree::Value& value = tree.values[at];
      const Variable& variable = description_.variables[value.field];
      const bool is_written =
          variable.role != Variable::Role::length && value.role != tree::Value::Role::fixed;
      return is_written ? variable.spelling_of(value.number) : "";
    });
  }

  [[nodiscard]] std::optional<std::string> smaller_by(
      const std::shared_ptr<const Original>& original, const tree::Edit& edit) const {
    const std::optional<Piece> legal = mended(description_, original->input, edit);
    if (!legal) return std::nullopt;
    std::string text = case_text(description_, *legal);
    const bool is_smaller = text.size() == original->bytes
                                ? tree::is_plainer(tree_of(description_, *legal), original->tree)
                                : text.size() < original->bytes;
    return is_smaller ? std::optional(std::move(text)) : std::nullopt;
  }

  [[nodiscard]] std::string input_with(const std::string& one_case) const {
    return description_.has_case_count ? problem::counted_input({&one_case, 1}) : one_case;
  }

  // Nothing for a text that can be read in another way than it was written, and then does not fit.
  [[nodiscard]] std::optional<Piece> piece_of(std::string_view input) const {
    try {
      return read_input(description_, input, Care::layout);
    } catch (const InputError&) {
      return std::nullopt;
    }
  }

  // What the case adds to each sum.
  [[nodiscard]] std::vector<Real> shares_of(const std::string& one_case) const {
    const std::scoped_lock lock(shares_lock_);
    if (shares_.size() == kMostRememberedCases) shares_.clear();
    const auto [known, is_new] = shares_.try_emplace(std::hash<std::string>()(one_case));
    if (!is_new) return known->second;
    const std::optional<Piece> input = piece_of(input_with(one_case));
    const Inspected whole = input ? inspected(description_, *input) : Inspected{};
    known->second = whole.totals;
    if (!input || whole.breach) known->second.assign(description_.sums.size(), kInfinity);
    return known->second;
  }

  [[nodiscard]] bool keeps_sums(CaseSpan cases, CaseSpan more) const {
    const std::vector<Sum>& sums = description_.sums;
    if (std::ranges::count(sums, 0, &Sum::repeat) == 0) return true;
    std::vector<Real> totals(sums.size());
    for (const CaseSpan some : {cases, more}) {
      for (const std::string& one_case : some) {
        std::ranges::transform(totals, shares_of(one_case), totals.begin(), std::plus());
      }
    }
    return std::ranges::all_of(sums, [&](const Sum& sum) {
      return sum.repeat != 0 ||
             holds(totals[sum.total], sum.comparison, sum.limit.value(Values(0)));
    });
  }

  Description description_;
  // For when luck runs out.
  std::string some_case_;
  // By a case's hash, so that each of a batch is read once however often the batch grows.
  mutable std::unordered_map<std::size_t, std::vector<Real>> shares_;
  mutable std::mutex shares_lock_;
};

}  // namespace

problem::InputModel model_of(const std::string& name, std::string_view description,
                             std::optional<int> max_size, Origin origin) {
  const auto engine = naming_source(name, [&] { return std::make_shared<Engine>(description); });
  const auto its = [&](auto function) { return std::bind_front(function, engine); };
  const Description& own = engine->description();
  problem::InputModel model{
      .legal_by = origin == Origin::user ? problem::LegalBy::format : problem::LegalBy::inferred,
      .maker =
          problem::shared<problem::InputMaker>({.families = kSpreads,
                                                .max_size = max_size.value_or(size_at_limits(own)),
                                                .max_cases = engine->max_cases(),
                                                .make_cases = its(&Engine::make_cases),
                                                .make_input = its(&Engine::make_input)}),
      .smaller = its(&Engine::smaller),
      .next_in_order = its(&Engine::next_in_order),
      .mutated = its(&Engine::mutated),
      .turns_of = its(&Engine::turns_of),
      .cases_of = its(&Engine::cases_of),
      .violation_in = its(&Engine::violation_in),
      .value_count = its(&Engine::value_count),
      .sketches_of = its(&Engine::sketches_of),
      .series_of = its(&Engine::series_of)};
  if (origin != Origin::tests) model.extents_of = its(&Engine::extents_of);
  if (own.has_case_count) {
    model.case_rules =
        problem::shared<problem::CaseRules>({its(&Engine::has_room), its(&Engine::allows)});
  }
  const std::span<const Variable> in_case =
      std::span(own.variables).subspan(own.has_case_count ? 1 : 0);
  if (std::ranges::any_of(in_case, &Variable::is_size)) {
    model.scaling = problem::shared<problem::Scaling>(
        {.most_cases = std::min(engine->max_cases(), problem::kMostCasesInABatch),
         .size_of = its(&Engine::size_of),
         .cut_down = its(&Engine::cut_down)});
  }
  return model;
}

}  // namespace upsolve::description
