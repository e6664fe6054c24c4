#include "catalogue/test_files.hpp"

#include <algorithm>
#include <set>

#include "text/characters.hpp"
#include "text/strings.hpp"

namespace upsolve::catalogue {
namespace {

// "1.in" for "1.in.part03".
Path whole_of(const Path& file) {
  const std::string extension = file.extension();
  return text::leading_number(text::after(extension, ".part")) ? Path(file).replace_extension()
                                                               : file;
}

std::string extension_of(const Path& file) { return text::lower_case(file.extension().string()); }

bool is_there(const Path& file) { return is_file(file) || is_file(file.string() + ".part00"); }

}  // namespace

std::vector<TestFiles> tests_in(const Path& folder, const std::string& prefix) {
  std::set<std::string> stems;
  for (const Path& entry : entries_of(folder)) {
    const Path file = whole_of(entry);
    if (file.extension() == ".in" || file.extension() == ".ans") stems.insert(file.stem());
  }
  std::vector<TestFiles> tests;
  tests.reserve(stems.size());
  for (const std::string& stem : stems) {
    tests.push_back({prefix + stem, DataFile::at(folder / (stem + ".in")),
                     DataFile::at(folder / (stem + ".ans"))});
  }
  return tests;
}

Path answer_beside(const Path& input) {
  std::string name = input.filename();
  const std::size_t word = text::lower_case(name).rfind("input");
  if (extension_of(input) == ".txt" && word != std::string::npos) {
    return input.parent_path() / name.replace(word, 2, name[word] == 'I' ? "Out" : "out");
  }
  if (extension_of(input) != ".in") return {};
  for (const char* extension : {".ans", ".out", ".ANS", ".OUT"}) {
    if (Path answer = Path(input).replace_extension(extension); is_there(answer)) return answer;
  }
  return Path(input).replace_extension(".ans");
}

std::vector<TestFiles> plain_tests_in(const Path& folder, const std::string& prefix) {
  std::set<Path> files;
  for (const Path& entry : entries_of(folder)) {
    if (!is_folder(entry)) files.insert(whole_of(entry));
  }
  std::vector<TestFiles> tests;
  std::set<std::string> stems;
  for (const Path& file : files) {
    const Path answer = answer_beside(file);
    if (answer.empty()) continue;
    const std::string name = stems.insert(file.stem()).second ? file.stem() : file.filename();
    tests.push_back({prefix + name, DataFile::at(file), DataFile::at(answer)});
  }
  for (const Path& file : files) {
    // a.out is what a compiler leaves.
    const bool is_answer =
        extension_of(file) == ".ans" || (extension_of(file) == ".out" && file.stem() != "a");
    if (!is_answer || !stems.insert(file.stem()).second) continue;
    tests.push_back({prefix + file.stem().string(),
                     DataFile::at(Path(file).replace_extension(".in")), DataFile::at(file)});
  }
  std::ranges::sort(tests, is_naturally_before, &TestFiles::name);
  return tests;
}

}  // namespace upsolve::catalogue
