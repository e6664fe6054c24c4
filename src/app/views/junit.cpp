#include <algorithm>
#include <array>
#include <utility>

#include "app/views/views.hpp"
#include "text/characters.hpp"
#include "text/strings.hpp"

namespace upsolve::app {
namespace {

using judge::Verdict;

// XML cannot hold control characters, U+FFFE or U+FFFF in any form, so those are spelled out.
std::string xml(std::string_view words) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 7> kSpellings{
      {{"&", "&amp;"},
       {"<", "&lt;"},
       {">", "&gt;"},
       {"\"", "&quot;"},
       {"\\x0A", "&#10;"},
       {"\xEF\xBF\xBE", "U+FFFE"},
       {"\xEF\xBF\xBF", "U+FFFF"}}};
  std::string safe = text::escaped(words);
  for (const auto& [plain, spelled] : kSpellings) safe = text::replaced(safe, plain, spelled);
  return safe;
}

class Suite {
 public:
  explicit Suite(std::string name) : name_(std::move(name)) {}

  void add(std::string_view test, double seconds, Verdict verdict, std::string_view message,
           std::string_view details) {
    if (verdict == Verdict::accepted) return add_case(test, seconds, "");
    const bool is_error = verdict == Verdict::judge_error;
    ++(is_error ? errors_ : failures_);
    add_case(
        test, seconds,
        text::format(R"(<{0} type="{1}" message="{2}">{3}</{0}>)", is_error ? "error" : "failure",
                     code_of(verdict), xml(message), xml(details)));
  }

  void skip(std::string_view test, std::string_view reason) {
    ++skipped_;
    add_case(
        test, 0,
        reason.empty() ? "<skipped/>" : text::format(R"(<skipped message="{}"/>)", xml(reason)));
  }

  [[nodiscard]] std::string element() const {
    return text::format(
        "  <testsuite name=\"{}\" tests=\"{}\" failures=\"{}\" errors=\"{}\" skipped=\"{}\" "
        "time=\"{:.3f}\">\n{}  </testsuite>\n",
        xml(name_), tests_, failures_, errors_, skipped_, seconds_, cases_);
  }

 private:
  void add_case(std::string_view test, double seconds, std::string_view content) {
    ++tests_;
    seconds_ += seconds;
    cases_ +=
        text::format("    <testcase classname=\"{}\" name=\"{}\" time=\"{:.3f}\">{}</testcase>\n",
                     xml(name_), xml(test), seconds, content);
  }

  std::string name_;
  std::string cases_;
  int tests_ = 0;
  int failures_ = 0;
  int errors_ = 0;
  int skipped_ = 0;
  double seconds_ = 0;
};

}  // namespace

std::string junit_report(const JudgeResult& judged, Language language) {
  const judge::Report& report = judged.report;
  std::string suites;
  if (report.verdict != Verdict::accepted && !report.failure) {
    Suite build(judged.problem_name + ".build");
    build.add(report.has_run() ? "grade" : "compile", 0, report.verdict,
              report.message.in(language), report.compiler_output);
    suites += build.element();
  }
  for (const judge::GroupResult& result : report.groups) {
    Suite suite(text::format("{}.{}", judged.problem_name, result.name));
    for (const judge::TestResult& test : result.tests) {
      if (!test.counts) {
        suite.skip(test.name,
                   text::say("{}, which does not count: {}", "{}, 결과에는 넣지 않음: {}",
                             code_of(test.verdict), test.message)
                       .in(language));
        continue;
      }
      const bool is_the_failure = report.failure && report.failure->name == test.name;
      suite.add(test.name, test.record.cpu_seconds, test.verdict, test.message.in(language),
                is_the_failure ? report.failure->errors : "");
    }
    for (const std::string& name : result.test_names) {
      if (std::ranges::count(result.tests, name, &judge::TestResult::name) > 0) continue;
      const auto unjudged = std::ranges::find(result.unjudged, name, &judge::Unjudged::name);
      suite.skip(name, unjudged == result.unjudged.end() ? "" : unjudged->reason.in(language));
    }
    suites += suite.element();
  }
  return text::format(
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"{}\">\n{}</testsuites>\n",
      xml(judged.problem_name), suites);
}

}  // namespace upsolve::app
