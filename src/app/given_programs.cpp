#include "app/given_programs.hpp"

#include "app/replay.hpp"
#include "catalogue/problem_of.hpp"
#include "checker/guess.hpp"
#include "checker/programs.hpp"
#include "sandbox/folders.hpp"

namespace upsolve::app {
namespace {

using text::say;

checker::ProgramSpec spec_of(const sandbox::Path& source, const GivenPrograms& programs) {
  // So that a misspelt name is the user's slip, and not the checker's failure.
  if (!sandbox::is_folder(source)) text::Source::open(source);
  checker::ProgramSpec spec{.source = source, .folders = programs.folders};
  if (programs.checker_protocol) {
    spec.protocol = checker::protocol_named(*programs.checker_protocol);
    return spec;
  }
  spec.protocol = checker::signs_in(source).likeliest();
  spec.guess = {
      .remedy = say("use --checker-protocol testlib, kattis or google",
                    "--checker-protocol 옵션으로 testlib, kattis, google 중 하나를 고르세요"),
      .answer = {"the reference's own output", "기준 풀이의 출력"}};
  return spec;
}

}  // namespace

void GivenPrograms::require_valid() const {
  if (checker || !checker_protocol) return;
  throw UsageError(say("--checker-protocol needs --checker",
                       "--checker-protocol 옵션은 --checker와 함께 써야 합니다"));
}

void GivenPrograms::put_into(problem::Problem& problem) const {
  require_valid();
  if (reference) problem.set_references({problem::Source::of_user(*reference)});
  const auto tool = [](const std::string& file) {
    problem::Source source = problem::Source::of_user(file);
    source.is_solution = false;
    return source;
  };
  if (validator) problem.validators = {{tool(*validator)}};
  if (generator) problem.generators = {tool(*generator)};
  if (checker) {
    catalogue::check_with(
        checker::by_programs({std::make_shared<const checker::Program>(spec_of(*checker, *this))}),
        problem);
    problem.checker_options =
        option("--checker", checker) + option("--checker-protocol", checker_protocol);
  }
}

}  // namespace upsolve::app
