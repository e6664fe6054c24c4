#include "catalogue/find.hpp"

#include "builtin/model/problem_of.hpp"
#include "catalogue/problem_of.hpp"
#include "catalogue/search.hpp"
#include "library/names.hpp"
#include "library/problem_info.hpp"
#include "text/characters.hpp"
#include "text/strings.hpp"

namespace upsolve::catalogue {

using text::say;

bool is_built_in(const std::string& name) {
  try {
    library::problem_named(name);
    return true;
  } catch (const UsageError&) {
    return false;
  }
}

problem::Problem open_problem(const std::string& name) {
  const std::optional<Path> folder = folder_named(name);
  if (!folder) return builtin::problem_of(library::problem_named(name), library::isa_named({}));
  const std::size_t count = is_problem(*folder) ? 0 : problems_under(*folder).size();
  if (count == 0) return problem_of(load(*folder));
  throw UsageError(say("{} is not a problem, but has {} under it: {} list {}",
                       "{}은(는) 문제가 아니고, 그 아래에 문제가 {}개 있습니다: {} list {}",
                       text::escaped(name), count, text::shell_word(sandbox::own_name()),
                       text::shell_word(name)));
}

std::optional<Path> folder_named(const std::string& name) {
  if (is_folder(name)) return is_built_in(name) ? std::nullopt : std::optional<Path>(name);
  if (is_file(name) && (name.ends_with(".zip") || name.ends_with(".kpp"))) {
    throw UsageError(say("{}: a zipped package is not supported; unzip it, and give the folder",
                         "{}: 압축된 패키지는 지원하지 않습니다. 압축을 풀고 폴더를 지정하세요",
                         text::escaped(name)));
  }
  if (!text::contains(name, "/") || is_built_in(name)) return std::nullopt;
  throw UsageError(say("{} is not a folder", "{}은(는) 폴더가 아닙니다", text::escaped(name)));
}

}  // namespace upsolve::catalogue
