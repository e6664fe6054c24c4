#include "cli/task.hpp"

#include <unistd.h>

#include "judge/suite.hpp"
#include "library/names.hpp"
#include "library/problem_info.hpp"

namespace upsolve::cli {

problem::Task task_of(const Arguments& arguments) {
  problem::Task task =
      judge::task_of(library::problem_named(arguments.text("PROBLEM")), library::isa_named({}));
  if (!arguments.has("--input")) return task;
  const std::string file = arguments.text("--input");
  text::Source input = file == "-" ? text::Source::from_descriptor("<stdin>", STDIN_FILENO)
                                   : text::Source::open(file);
  judge::replace_tests(task, input);
  return task;
}

}  // namespace upsolve::cli
