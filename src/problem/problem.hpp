// The one model of a problem. A built-in one, a folder and the arguments of `stress` all become
// this value, and what uses it asks what it can supply, never where it came from.
//
// It holds nothing of any one judging, so many may share it, on any threads.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "doc/doc.hpp"
#include "problem/checker.hpp"
#include "problem/grading.hpp"
#include "problem/input_model.hpp"
#include "problem/limits.hpp"
#include "problem/output_model.hpp"
#include "problem/statement.hpp"
#include "problem/test.hpp"

namespace upsolve::problem {

// What gives a right output for any legal input: a function, or a source file to build.
using Solver = std::function<std::string(text::Source& input)>;
using Reference = std::variant<Solver, Source>;

// Why case `number` of an input has its answer, beside what a program printed.
using Pictures = std::function<doc::Blocks(const std::string& input, int number,
                                           std::string_view output, const doc::View&, doc::Depth)>;

// The time limit is the slowest run times `multiplier`, rounded up to a multiple of `resolution`.
struct TimeRule {
  std::vector<sandbox::Path> programs;
  double multiplier;
  double resolution;
  // Changes whenever the tests do.
  std::string tests_stamp{};
  // The one of the problem's warnings that says that no limit is stated.
  Message warning{};
};

// Where a problem's files are.
struct Location {
  // As the user typed it.
  std::string folder;
  // "kattis-legacy".
  std::string layout;
};

// How far the inputs that are made from a function's statement can be trusted.
struct Promises {
  // Sentences that could not be turned into rules. While there are any, no such input is sure.
  std::vector<std::string> unkept{};
  // The values that have no stated limit, and stay within the examples'.
  std::vector<std::string> guessed{};
  // The result fits in 32 bits.
  bool has_small_result = false;

  // A reference that finds no pair for "exactly one pair exists" returns `null` or `[]`.
  [[nodiscard]] bool seem_broken_by(std::string_view answer) const;
};

struct Problem {
  // The same wherever upsolve is run from, and no other problem's. The history goes by it.
  std::string id{};
  // Short, for reports. Two problems may have the same.
  std::string name{};
  // What names it on a command line.
  std::string argument{};
  Message title{};
  // "Kick Start 2021 Round A".
  std::string origin{};
  std::optional<Location> location{};
  // Its page on the web.
  std::string link{};
  std::vector<std::string> tags{};
  // "Silver I".
  std::string level{};
  // The collection that its programs came with, if it has any.
  std::string programs_from{};

  Limits limits{};
  // The samples come first.
  std::vector<Group> groups{};
  // What the user has added, and earlier counterexamples. They run first, earn nothing, and are
  // trusted for nothing else.
  Group own_tests{};
  // Without one, the first failure ends the judging, and each group earns all or nothing.
  std::optional<Grading> grading{};
  // For an input that is no test's. Never null.
  std::shared_ptr<const Checker> checker{};
  // The options that name it, if it is the user's.
  std::string checker_options{};
  // Where many answers are right and `checker` only compares with one: any words that say so.
  std::optional<std::string> many_answers{};
  // A group with a user's input as its one test, which may have no answer. Throws InputError.
  std::function<Group(text::Source& input)> group_for{};

  // Any of these may be absent.
  std::optional<Reference> reference{};
  // Further right programs, to stand in for the reference or to check it.
  std::vector<Source> other_references{};
  // Programs with which the user, or the owner of an archive, has solved it. They may be wrong too.
  std::vector<Source> solved_programs{};
  // Each prints an input. It is given a seed, and some also a size.
  std::vector<Source> generators{};
  // All of them must pass an input.
  std::vector<Validator> validators{};
  // Programs that a judging is meant to catch.
  std::vector<Source> wrong_programs{};
  // Right programs to work the time limit out from, where the problem states none.
  std::optional<TimeRule> time_rule{};
  std::shared_ptr<const InputModel> inputs{};
  // The same without the rules that were only guessed from the tests.
  std::shared_ptr<const InputModel> loose_inputs{};
  Promises promises{};
  std::optional<OutputModel> outputs{};
  std::vector<Mistake> mistakes{};
  Pictures pictures{};
  // These two throw InputError.
  std::function<Statement(Language)> statement{};
  std::function<std::vector<Section>(Language)> editorial{};
  std::vector<Message> hints{};

  // What had to be guessed or left aside.
  std::vector<Message> warnings{};
  // One of them names files that may be its tests, and are not judged.
  bool leaves_out_tests = false;
  // Why upsolve cannot judge it.
  std::optional<Message> refusal{};

  [[nodiscard]] bool is_interactive() const { return checker->as_interactor() != nullptr; }
  // The reference if it is a program, and then the others.
  [[nodiscard]] std::vector<Source> reference_sources() const;
  void set_references(std::vector<Source> sources);
  // Empty unless the reference is a program that the user has named.
  [[nodiscard]] sandbox::Path users_reference() const;
  [[nodiscard]] bool has_users_program() const;
  // These throw UsageError.
  void require_judgeable() const;
  [[nodiscard]] const Test& test_named(std::string_view wanted) const;
};

}  // namespace upsolve::problem
