#include "catalogue/files/test_files.hpp"

#include <algorithm>
#include <set>

#include "catalogue/files/test_names.hpp"
#include "text/characters.hpp"
#include "text/strings.hpp"

namespace upsolve::catalogue {
namespace {

using text::say;

bool has_extension(const Path& file, std::string_view extension) {
  return text::lower_case(file.extension().string()) == extension;
}

std::vector<Path> file_names_in(const Path& folder) {
  std::vector<Path> names;
  for (const Path& entry : entries_of(folder)) {
    if (!is_folder(entry)) names.push_back(entry.filename());
  }
  return names;
}

DataFile answer_of(const NamedTest& test, const Path& folder, PlainTests& found) {
  const Path input = folder / test.input;
  if (test.answers.empty()) {
    if (has_extension(input, ".in")) return DataFile::at(Path(input).replace_extension(".ans"));
    return DataFile::lacking(say("no answer was found for {}", "{}의 정답 파일이 없습니다",
                                 text::escaped(input.string())));
  }
  std::vector<Path> answers;
  for (const Path& answer : test.answers) {
    if (!is_compiled(folder / answer)) answers.push_back(folder / answer);
  }
  if (answers.empty()) {
    return DataFile::lacking(say("{} is a compiled program, and not an answer",
                                 "{} 파일은 정답이 아니라 컴파일된 프로그램입니다",
                                 text::escaped((folder / test.answers.front()).string())));
  }
  if (answers.size() > 1) found.preferred.push_back(answers.front());
  found.passed_over.insert(found.passed_over.end(), answers.begin() + 1, answers.end());
  return DataFile::at(answers.front());
}

}  // namespace

std::vector<TestFiles> tests_in(const Path& folder, const std::string& prefix) {
  std::set<std::string> stems;
  for (const Path& entry : entries_of(folder)) {
    const Path file = whole_of(entry);
    if (file.extension() == ".in" || file.extension() == ".ans") stems.insert(file.stem());
  }
  std::vector<TestFiles> tests;
  for (const std::string& stem : stems) {
    TestFiles test{prefix + stem, DataFile::at(folder / (stem + ".in")),
                   DataFile::at(folder / (stem + ".ans"))};
    const bool is_only_shown = prefix.starts_with("sample/") &&
                               (test.input.parts().empty() || test.answer.parts().empty()) &&
                               is_file(folder / (stem + ".interaction"));
    if (!is_only_shown) tests.push_back(std::move(test));
  }
  return tests;
}

PlainTests plain_tests_among(const Path& folder, const std::vector<Path>& files) {
  const Pairing pairing = paired(files);
  PlainTests found;
  std::set<std::string> names;
  const auto add = [&](const NamedTest& test, DataFile input, DataFile answer) {
    std::string name = names.contains(test.name()) ? test.input.string() : test.name();
    while (!names.insert(name).second) name += '\'';
    found.tests.push_back({name, std::move(input), std::move(answer)});
  };
  for (const NamedTest& test : pairing.tests) {
    if (is_compiled(folder / test.input)) continue;
    if (test.answers.empty() && is_file(folder / (test.name() + ".interaction"))) continue;
    add(test, DataFile::at(folder / test.input), answer_of(test, folder, found));
  }
  for (const Path& answer : pairing.strays) {
    if (is_compiled(folder / answer) || answer.filename() == "a.out") continue;
    if (has_extension(answer, ".ans") || has_extension(answer, ".out")) {
      const Path input = Path(answer).replace_extension(".in");
      if (!names.contains(NamedTest{input}.name())) {
        add({input}, DataFile::at(folder / input), DataFile::at(folder / answer));
        continue;
      }
    }
    found.strays.push_back(folder / answer);
  }
  std::ranges::sort(found.tests, is_naturally_before, &TestFiles::name);
  return found;
}

std::vector<TestFiles> plain_tests_in(const Path& folder) {
  return plain_tests_among(folder, file_names_in(folder)).tests;
}

Path answer_beside(const Path& input) {
  if (!is_file(input)) return {};
  const Path folder = absolute(input).parent_path();
  for (const NamedTest& test : paired(file_names_in(folder)).tests) {
    if (test.input != input.filename()) continue;
    for (const Path& answer : test.answers) {
      if (!is_compiled(folder / answer)) return input.parent_path() / answer;
    }
  }
  return {};
}

}  // namespace upsolve::catalogue
