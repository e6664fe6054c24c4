// problem.yaml in the Kattis format's version 2025-09.
#include "catalogue/layouts.hpp"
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
  problem.warn_of_others({"problem_format_version", "type", "name", "uuid", "version", "credits",
                          "source", "license", "rights_owner", "embargo_until", "limits",
                          "keywords", "languages", "allow_file_writing", "constants"},
                         package.warnings);
  for (const std::string& type : problem.words("type").value_or(Words{})) {
    package.has_scores |= type == "scoring";
    package.is_interactive |= type == "interactive";
    if (type == "scoring" || type == "interactive" || type == "pass-fail") continue;
    package.unsupported.push_back(say("the type {}", "{} 유형", text::escaped(type)));
  }
  if (const Words only = problem.words("languages").value_or(Words{"all"}); only != Words{"all"}) {
    package.warnings.push_back(
        say("the package allows only these languages, and upsolve does not hold you to that: {}",
            "패키지는 다음 언어만 허용하지만 upsolve는 이를 검사하지 않습니다: {}",
            text::escaped(text::joined(only, ", "))));
  }
  package.constants = constants_in(problem.map("constants"));
  const Path& folder = package.entry.folder;
  if (!entries_of(folder / "output_validator").empty()) {
    package.checkers = {folder / "output_validator"};
  } else if (!entries_of(folder / "output_validators").empty()) {
    package.unsupported.push_back(say("output_validators/ (version 2025-09 has output_validator/)",
                                      "output_validators/ (2025-09 버전은 output_validator/)"));
  } else if (package.is_interactive && package.unsupported.empty()) {
    problem.fail("type", say("it is interactive, and output_validator/ has no program",
                             "interactive인데 output_validator/에 프로그램이 없습니다"));
  }
  package.checker_gives_scores = package.has_scores;
  read_groups_2025(package);
}

}  // namespace upsolve::catalogue
