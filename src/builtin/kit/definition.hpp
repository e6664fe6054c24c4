// What a problem supplies. docs/architecture.md walks through adding one.
#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "algo/neighbours.hpp"
#include "builtin/kit/explainer.hpp"
#include "builtin/kit/facts.hpp"
#include "builtin/kit/family.hpp"
#include "builtin/kit/submission.hpp"
#include "machine/isa.hpp"
#include "machine/workspace.hpp"
#include "text/message.hpp"
#include "text/scanner.hpp"
#include "text/skim.hpp"
#include "text/writer.hpp"
#include "upsolve/errors.hpp"

namespace upsolve::builtin {

// A problem in our own words, and the way to its solution. Each part is one paragraph. Sizes and
// times are not repeated here; they are in the facts.
struct Story {
  Message statement;
  // Of one case.
  Message input;
  Message output;
  // Why the first sample has its answers.
  Message sample_note;
  // From a nudge to the method.
  std::vector<Message> hints;
  Message method;
  Message proof;
  Message cost;
};

inline Message range_of(const text::Field& field) {
  return text::say("{} to {}", "{}~{}", field.min, field.max);
}

// A usual mistake, as a solver that makes it on purpose.
struct MistakeFacts {
  std::string_view id;
  // What is wrong, without giving the solution away.
  text::Phrase explanation;
  // The ways to make it that give different answers.
  int variants = 1;
};

// Where a problem has a checker, `Result` is the whole output as text.
template <class Case, class Result = std::int64_t>
struct Mistake {
  MistakeFacts facts;
  Result (*solve)(const Case& one_case, int variant);
};

// How much of a case follows its header.
struct Extent {
  text::Unit unit;
  std::int64_t count;
  // The symbols are one word, so they can be jumped over unseen.
  bool unbroken = false;
};

template <class P>
concept Definition = requires(const typename P::Case& one_case, text::Scanner& scanner,
                              const Bounds& limits, text::Writer& writer) {
  { P::kFacts } -> std::same_as<const Facts&>;
  { P::story() } -> std::same_as<Story>;
  // Reads only the header.
  { P::extent(scanner, limits) } -> std::same_as<Extent>;
  { P::read(scanner, limits) } -> std::same_as<typename P::Case>;
  {P::write(one_case, writer)};
  { P::size(one_case) } -> std::same_as<int>;
  { P::solve(one_case) } -> std::same_as<typename P::Answer>;
  { P::naive(one_case) } -> std::same_as<typename P::Answer>;
  { P::explain(one_case) } -> std::same_as<Explainer>;
  { P::families() } -> std::same_as<std::span<const Family<typename P::Case>>>;
  // Both keep a legal case legal.
  { P::smaller(one_case) } -> std::same_as<algo::Neighbours<typename P::Case>>;
  { P::cut_down(one_case, 1) } -> std::same_as<typename P::Case>;
  {P::mistakes()[0].solve(one_case, 0)};
};

// Reads a case, with every check that `read` makes, and solves it. The result is an Answer, or
// whatever else `write_answer` takes.
template <class P>
concept HasKernel = requires(text::Scanner& scanner, machine::Workspace& workspace) {
  P::template tuned<machine::Isa::scalar>(scanner, workspace);
};

// The contest promises more than ranges. Gives the reason if a case breaks that promise.
template <class P>
concept HasPromise = requires(const typename P::Case& one_case) {
  { P::broken_promise(one_case) } -> std::same_as<std::optional<Message>>;
};

// The answer is more than a number, and there may be many right ones.
template <class P>
concept HasChecker = requires(const typename P::Case& one_case, const typename P::Answer& answer,
                              Submission& submission, text::Writer& writer) {
  {P::check(one_case, submission)};
  // The same text for outputs that are right, or wrong, in the same way.
  { P::gist(one_case, "") } -> std::same_as<std::string>;
  {P::write_answer(answer, /*as_json=*/true, writer)};
};

}  // namespace upsolve::builtin
