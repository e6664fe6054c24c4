#include "builtin/kit/cases.hpp"

#include "builtin/kit/case_feed.hpp"
#include "text/strings.hpp"

namespace upsolve::builtin {

std::string make_case(const AnyDefinition& problem, std::size_t family, algo::Random& random,
                      int size) {
  text::Writer writer;
  problem.generate(family, random, size, writer);
  return std::string(writer.text());
}

int size_of(const AnyDefinition& problem, const std::string& one_case) {
  text::Scanner input = scanner_of(one_case);
  return problem.inspect(input);
}

std::int64_t value_count(const AnyDefinition& problem, const std::string& one_case) {
  text::Scanner input = scanner_of(one_case);
  return problem.extent(input, problem.facts().solve_limits()).count;
}

std::string input_of(const AnyDefinition& problem, std::span<const std::string> cases) {
  return (problem.facts().has_case_count() ? text::format("{}\n", cases.size()) : "") +
         text::joined(cases, "");
}

Cases cases_of(const AnyDefinition& problem, text::Source& input) {
  Cases cases;
  CaseFeed feed(problem, input, problem.facts().contest_limits(), machine::fastest_isa());
  feed.read_rest(
      [&](text::Scanner& scanner, int /*number*/) { cases.push_back(problem.copy(scanner)); });
  return cases;
}

}  // namespace upsolve::builtin
