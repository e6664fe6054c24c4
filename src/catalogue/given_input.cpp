#include "catalogue/given_input.hpp"

#include "catalogue/files/test_files.hpp"
#include "checker/tokens.hpp"
#include "text/characters.hpp"
#include "text/plain_text.hpp"

namespace upsolve::catalogue {
namespace {

using text::say;

FileGroup like(const FileGroup& set) {
  return {set.name, set.title, {}, set.is_sample, set.seconds};
}

}  // namespace

// Copies of an input often differ in their spacing.
bool has_input(const TestFiles& test, std::string_view input) {
  const std::size_t bytes = test.input.bytes();
  const bool is_near = bytes <= 4 * input.size() + 64 && input.size() <= 4 * bytes + 64;
  if (test.maker || test.input.fault() || !is_near) return false;
  return checker::has_same_words(test.input.read(), input);
}

MatchedTest match_for(const Package& package, text::Source& source) {
  if (package.is_interactive) {
    throw UsageError(say("{} is interactive, so it has no input or output to give; judge a program",
                         "{}: 인터랙티브 문제여서 입력과 출력을 따로 줄 수 없습니다. "
                         "프로그램을 채점하세요",
                         text::escaped(package.entry.folder.string())));
  }
  std::string input = text::typed_text(text::plain_text(source));
  std::optional<MatchedTest> found;
  for (const FileGroup& set : package.sets) {
    for (const TestFiles& test : set.tests) {
      std::error_code ignored;
      const std::vector<Path>& parts = test.input.parts();
      // Two tests may have one input, and differ in their flags.
      const bool is_its_file = parts.size() == 1 && equivalent(parts[0], source.name(), ignored);
      if (is_its_file || (!found && has_input(test, input))) found = {like(set), test};
    }
  }
  if (found) return *found;
  const Path answer = answer_beside(source.name());
  // It is checked as the last test is.
  MatchedTest own = package.sets.empty()
                        ? MatchedTest{}
                        : MatchedTest{like(package.sets.back()), package.sets.back().tests.back()};
  own.test.name = "input";
  own.test.input = DataFile::of_text(std::move(input));
  own.test.maker.reset();
  own.test.has_answer = !answer.empty();
  own.test.answer = answer.empty() ? DataFile() : DataFile::at(answer);
  own.test.is_example = false;
  return own;
}

}  // namespace upsolve::catalogue
