#include <algorithm>
#include <set>

#include "catalogue/layouts/layouts.hpp"
#include "language/source_file.hpp"
#include "text/characters.hpp"
#include "text/strings.hpp"

namespace upsolve::catalogue {
namespace {

// The other sets are pretests, and tests of the checker and the validator.
constexpr std::string_view kMainTestset = "<testset name=\"tests\">";

std::string main_testset(const Path& folder) {
  const std::string whole = language::read_text(folder / "problem.xml").text;
  return std::string(text::before(text::after(whole, kMainTestset), "</testset>"));
}

double amount_after(std::string_view testset, std::string_view tag) {
  const std::string_view digits = text::before(text::after(testset, tag), "<");
  return static_cast<double>(std::clamp(text::number_in(digits).value_or(0), 0.0L, 1e12L));
}

}  // namespace

bool is_polygons(const Path& folder) {
  constexpr std::size_t kEnoughToTell = 64 << 10;
  const Path file = folder / "problem.xml";
  return is_file(file) &&
         text::contains(sandbox::read_file(file, kEnoughToTell).value_or(""), kMainTestset);
}

Words read_polygon(const Settings& problem, std::vector<TestFiles>& tests, Package& package) {
  const Path& folder = package.entry.folder;
  const std::string testset = main_testset(folder);
  const Settings limits = problem.map("limits");
  const double seconds = amount_after(testset, "<time-limit>") / 1000;
  const auto megabytes = static_cast<int>(amount_after(testset, "<memory-limit>") / (1 << 20));
  if (seconds > 0 && !limits.has("time_limit")) package.seconds = seconds;
  if (megabytes > 0 && !limits.has("memory")) package.memory_mb = megabytes;

  std::set<std::string> held;
  for (const TestFiles& test : tests) held.insert(test.name);
  Words samples;
  std::string_view rest = testset;
  for (int number = 1; !(rest = text::after(rest, "<test ")).empty(); ++number) {
    const std::string name = text::format("tests/{:02}", number);
    if (text::contains(text::before(rest, "\n"), "sample=\"true\"")) samples.push_back(name);
    if (held.contains(name)) continue;
    tests.push_back(
        {name, DataFile::lacking(
                   text::say("{} is missing; Polygon's full package has the generated tests",
                             "{} 파일이 없습니다. 생성된 테스트는 Polygon의 full 패키지에 있습니다",
                             text::escaped((folder / name).string())))});
  }
  std::ranges::sort(tests, is_naturally_before, &TestFiles::name);
  return samples;
}

}  // namespace upsolve::catalogue
