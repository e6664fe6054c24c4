// What is known of a problem's inputs. Its users ask which parts it has, and never what made it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "algo/neighbours.hpp"
#include "algo/odometer.hpp"
#include "algo/random.hpp"
#include "problem/legal_by.hpp"
#include "problem/mutation.hpp"
#include "problem/series.hpp"
#include "problem/sketch.hpp"
#include "text/message.hpp"
#include "text/source.hpp"
#include "text/strings.hpp"

namespace upsolve::problem {

using Cases = std::vector<std::string>;
using CaseSpan = std::span<const std::string>;

// More in one input would gain little.
inline constexpr int kMostCasesInABatch = 100;

// An input is a line with T, and then T cases that have nothing to do with each other.
struct CaseRules {
  // Whether one more case may join these. It is quick, and `allows` has the last word.
  std::function<bool(CaseSpan cases, const std::string& next)> has_room;
  // Whether cases that are legal one by one are so together. There are no more than in a test.
  std::function<bool(CaseSpan cases)> allows = [](CaseSpan /*cases*/) { return true; };
};

// How to make one input.
struct Recipe {
  // How near to `size` the input's lengths come, as far as their own limits let them.
  enum class Fill { any, large, full };

  std::size_t family = 0;
  int size = 1;
  Fill fill = Fill::any;
  int cases = 1;
};

// Makes legal inputs from nothing.
struct InputMaker {
  // The kinds of case, each in the sizes from `min_size` to `max_size`.
  std::size_t families;
  int min_size = 1;
  int max_size;
  int max_cases = 1;
  // One for each recipe. Asking for many at once is quicker.
  std::function<Cases(const std::vector<Recipe>&, algo::Random&)> make_cases;
  // Nothing if it finds no input of so many cases, which never happens for one.
  std::function<std::optional<std::string>(const Recipe&, algo::Random&)> make_input;

  [[nodiscard]] std::string make_case(std::size_t family, algo::Random& random, int size) const {
    return make_cases({{family, size}}, random).front();
  }
};

// What it takes to measure how a program's cost grows with a case.
struct Scaling {
  // What a case is made of, and the power of their number that a passing method's time grows by.
  text::Phrase values{"values", "값"};
  std::optional<double> usual_exponent{};
  int min_size = 1;
  // In one input.
  int most_cases;
  std::function<int(const std::string& one_case)> size_of;
  // A case of the same kind. `size` is at most its own.
  std::function<std::string(const std::string& one_case, int size)> cut_down;
};

// One of the numbers that make an input large, such as N.
struct Extent {
  Message name;
  std::int64_t largest;
  std::int64_t limit;
  bool counts_cases = false;

  [[nodiscard]] bool is_at_limit() const { return largest >= limit; }
};

struct InputModel {
  // It has no parts: an input is one case, which may well be legal.
  static const InputModel& unknown();

  LegalBy legal_by = LegalBy::test;

  // Any of these may be absent.
  std::shared_ptr<const CaseRules> case_rules{};
  std::shared_ptr<const InputMaker> maker{};
  std::shared_ptr<const Scaling> scaling{};
  std::function<algo::Neighbours<std::string>(const std::string& one_case)> smaller{};
  // The next few legal cases in the odometer's order, which may be none.
  std::function<Cases(algo::Odometer&)> next_in_order{};
  // Of a whole input. Nothing if the change cannot be made legal.
  std::function<std::optional<std::string>(const std::string& input, const Mutation&)> mutated{};
  // Each of the cases that an input without T seems to have, as a legal input by itself. They may
  // turn out to depend on each other.
  std::function<Cases(const std::string& input)> cases_alone{};
  // Where all of an input is one repeat that nothing counts, its turns. None of them need be a
  // legal input by itself.
  std::function<Cases(std::string_view input)> turns_of{};

  // These always answer, if only to say that they know nothing.
  //
  // Throws InputError.
  std::function<Cases(text::Source& input)> cases_of = [](text::Source& input) {
    return Cases{input.rest()};
  };
  // The first rule that a whole input breaks. Throws InputError if it cannot be read at all.
  std::function<std::optional<Finding>(const std::string& name, std::string_view input)>
      violation_in =
          [](const std::string& /*name*/, std::string_view /*input*/) { return std::nullopt; };
  // The same ones for every input.
  std::function<std::optional<std::vector<Extent>>(std::string_view input)> extents_of =
      [](std::string_view /*input*/) { return std::nullopt; };
  std::function<std::int64_t(const std::string& one_case)> value_count =
      [](const std::string& one_case) { return std::ssize(one_case); };
  // Its grids and graphs, in their order.
  std::function<std::vector<Sketch>(const std::string& input)> sketches_of =
      [](const std::string& /*input*/) { return std::vector<Sketch>(); };
  // In the order of their first values.
  std::function<std::vector<Series>(const std::string& input)> series_of =
      [](const std::string& /*input*/) { return std::vector<Series>(); };

  [[nodiscard]] bool has_case_count() const { return case_rules != nullptr; }
  [[nodiscard]] bool can_shrink() const { return smaller != nullptr; }
  [[nodiscard]] bool is_inferred() const { return legal_by == LegalBy::inferred; }
  [[nodiscard]] bool has_room(CaseSpan cases, const std::string& next) const {
    return case_rules && case_rules->has_room(cases, next);
  }
  [[nodiscard]] bool allows(CaseSpan cases) const {
    return cases.size() == 1 || (case_rules && case_rules->allows(cases));
  }
  [[nodiscard]] std::string input_of(CaseSpan cases) const;
  [[nodiscard]] Cases cases_in(const std::string& input) const;
};

// With the line of T.
std::string counted_input(CaseSpan cases);

// For the parts of a model.
template <class Part>
std::shared_ptr<const Part> shared(Part part) {
  return std::make_shared<const Part>(std::move(part));
}

}  // namespace upsolve::problem
