#include "builtin/kit/operations.hpp"

#include "builtin/kit/case_feed.hpp"
#include "machine/threads.hpp"
#include "text/window.hpp"

namespace upsolve::builtin {

CheckResult check_output(const AnyDefinition& problem, text::Source& input, text::Source& output,
                         machine::Isa isa) {
  CaseFeed feed(problem, input, problem.facts().solve_limits(), isa);
  text::Window whole_output(output, isa);
  whole_output.fill(kLargestOutput + 1);
  if (whole_output.size() > kLargestOutput) {
    throw InputError(InputError::Kind::out_of_range, {.source = output.name()},
                     text::say("expected at most {} bytes of output",
                               "출력은 {}바이트 이하여야 합니다", kLargestOutput));
  }
  Submission submission(whole_output.excerpt());
  machine::Workspace workspace(machine::available_threads());
  CheckResult result;
  feed.read_rest([&](text::Scanner& scanner, int number) {
    if (result.rejection) return problem.read(scanner, problem.facts().solve_limits());
    submission.set_case(problem.facts().has_case_count() ? number : 0);
    try {
      problem.check(scanner, number, isa, workspace, submission);
      if (number == feed.case_count()) submission.expect_end();
    } catch (const Rejection& rejection) {
      result.rejection = rejection.finding;
    }
  });
  // Beside a real fault they would only distract, and may be its echo.
  if (result.accepted()) result.warnings = submission.warnings();
  return result;
}

}  // namespace upsolve::builtin
