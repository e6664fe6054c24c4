#include "builtin/kit/cases.hpp"

#include "builtin/kit/case_feed.hpp"
#include "text/characters.hpp"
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

algo::Neighbours<std::string> smaller_cases(const AnyDefinition& problem,
                                            const std::string& one_case) {
  text::Scanner input = scanner_of(one_case);
  return problem.smaller(input);
}

std::string answer_of(const AnyDefinition& problem, const std::string& one_case) {
  text::Scanner input = scanner_of(one_case);
  machine::Workspace workspace(1);
  text::Writer output;
  problem.answer(input, 1, {.method = Method::readable}, workspace, output);
  return std::string(output.text());
}

std::string gist_of(const AnyDefinition& problem, const std::string& one_case,
                    std::string_view output) {
  text::Scanner input = scanner_of(one_case);
  return problem.gist(input, output)
      .value_or(text::lower_case(text::joined(text::words_of(output), " ")));
}

std::string input_of(const AnyDefinition& problem, std::span<const std::string> cases) {
  return (problem.facts().has_case_count() ? text::format("{}\n", cases.size()) : "") +
         text::joined(cases, "");
}

Cases cases_of(const AnyDefinition& problem, text::Source& input) {
  Cases cases;
  CaseFeed feed(problem, input, problem.facts().contest_limits(), machine::fastest_isa());
  feed.read_rest([&](text::Scanner& scanner, int /*number*/) {
    text::Writer writer;
    problem.copy(scanner, writer);
    cases.emplace_back(writer.text());
  });
  return cases;
}

}  // namespace upsolve::builtin
