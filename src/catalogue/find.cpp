#include "catalogue/find.hpp"

#include <unistd.h>

#include "app/replay.hpp"
#include "builtin/model/suite.hpp"
#include "catalogue/problem_of.hpp"
#include "catalogue/search.hpp"
#include "library/names.hpp"
#include "library/problem_info.hpp"
#include "text/strings.hpp"

namespace upsolve::cli {
namespace {

using text::say;

bool is_built_in(const std::string& name) {
  try {
    library::problem_named(name);
    return true;
  } catch (const UsageError&) {
    return false;
  }
}

}  // namespace

std::optional<catalogue::Path> folder_of(const Arguments& arguments) {
  const std::string name = arguments.text("PROBLEM");
  if (catalogue::is_folder(name)) {
    return is_built_in(name) ? std::nullopt : std::optional<catalogue::Path>(name);
  }
  if (catalogue::is_file(name) && (name.ends_with(".zip") || name.ends_with(".kpp"))) {
    throw UsageError(say("{}: a zipped package is not supported; unzip it, and give the folder",
                         "{}: 압축된 패키지는 지원하지 않습니다. 압축을 풀고 폴더를 지정하세요",
                         text::escaped(name)));
  }
  if (!text::contains(name, "/") || is_built_in(name)) return std::nullopt;
  throw UsageError(say("{} is not a folder", "{}은(는) 폴더가 아닙니다", text::escaped(name)));
}

const std::string& problem_of(const Arguments& arguments) {
  const std::string name = arguments.text("PROBLEM");
  if (is_built_in(name) || !catalogue::is_problem(name)) return find_problem(name).id;
  throw UsageError(say("{} is a folder, and `{}` works only for the problems of `upsolve list`",
                       "{}은(는) 폴더입니다. `{}` 명령은 `upsolve list`의 문제에만 쓸 수 있습니다",
                       text::escaped(name), arguments.command()->name));
}

catalogue::Package package_in(const catalogue::Path& folder) {
  const std::size_t count =
      catalogue::is_problem(folder) ? 0 : catalogue::problems_under(folder).size();
  if (count == 0) return catalogue::load(folder);
  throw UsageError(say("{} is not a problem, but has {} under it: {} list {}",
                       "{}은(는) 문제가 아니고, 그 아래에 문제가 {}개 있습니다: {} list {}",
                       text::escaped(folder.string()), count, own_name(),
                       text::shell_word(folder.string())));
}

text::Source source_named(const std::string& file) {
  return file == "-" ? text::Source::from_descriptor("<stdin>", STDIN_FILENO)
                     : text::Source::open(file);
}

problem::Task task_of(const Arguments& arguments) {
  if (const std::optional<catalogue::Path> folder = folder_of(arguments)) {
    const catalogue::Package package = package_in(*folder);
    if (!arguments.has("--input")) return catalogue::task_of(package);
    text::Source input = source_named(arguments.text("--input"));
    return catalogue::task_of(catalogue::with_only(package, input));
  }
  problem::Task task =
      builtin::task_of(library::problem_named(arguments.text("PROBLEM")), library::isa_named({}));
  if (!arguments.has("--input")) return task;
  text::Source input = source_named(arguments.text("--input"));
  builtin::replace_tests(task, input);
  return task;
}

}  // namespace upsolve::cli
