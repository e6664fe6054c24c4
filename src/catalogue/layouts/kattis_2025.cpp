// problem.yaml in the Kattis format's version 2025-09, and in its drafts, which were called
// 2023-07.
#include "catalogue/layouts/layouts.hpp"
#include "text/characters.hpp"
#include "text/strings.hpp"

namespace upsolve::catalogue {
namespace {

using text::say;

Constants constants_in(const Settings& map) {
  Constants constants;
  for (const std::string& name : map.keys()) {
    if (!map.has_map(name)) {
      constants[name] = constants[name + ".value"] = map.text(name).value_or("");
      continue;
    }
    const Settings variants = map.map(name);
    for (const std::string& variant : variants.keys()) {
      constants[text::format("{}.{}", name, variant)] = variants.text(variant).value_or("");
    }
    constants[name] = variants.text("value").value_or("");
  }
  return constants;
}

}  // namespace

void read_kattis_2025(const Settings& problem, Package& package) {
  warn_of_other_keys(problem, package);
  if (const Words only = problem.words("languages").value_or(Words{"all"}); only != Words{"all"}) {
    package.warnings.push_back(
        say("the package allows only these languages, and upsolve does not hold you to that: {}",
            "패키지는 다음 언어만 허용하지만 upsolve는 이를 검사하지 않습니다: {}",
            text::escaped(text::joined(only, ", "))));
  }
  package.constants = constants_in(problem.map("constants"));
  const Words flags = read_validation(problem, package);
  package.checker_gives_scores = package.has_scores && !package.checkers.empty();
  // problemtools takes the new problem.yaml with the old groups.
  if (has_legacy_grading(package.entry.folder / "data", package)) {
    return read_legacy_groups(flags, package);
  }
  read_groups_2025(flags, problem.text("problem_format_version") != "2025-09", package);
}

}  // namespace upsolve::catalogue
