#include "input/validator/cases.hpp"

#include "problem/input_model.hpp"
#include "text/characters.hpp"

namespace upsolve::validator {

bool counts_cases(std::span<const Trace> examples, const Habits& habits) {
  const Habit& first = habits.front();
  if (!first.is_known || !first.is_single || first.site.kind != Kind::number) return false;
  const std::string name = text::lower_case(first.site.name.data());
  const auto marks_first_case = [](const Trace& trace) {
    return trace.reads.size() > 1 && trace.reads[1].starts_case;
  };
  return name == "t" || name == "tc" || name == "tt" ||
         text::contains_any(name, {"test", "case", "scenario", "sets"}) ||
         std::ranges::any_of(examples, marks_first_case);
}

Run case_starts_in(const Trace& trace) {
  const std::vector<Read>& reads = trace.reads;
  if (reads.size() < 2 || reads[1].line != 1) return {};
  Run starts;
  for (std::size_t i = 1; i < reads.size(); ++i) {
    const bool is_start =
        reads[1].starts_case ? reads[i].starts_case : reads[i].site == reads[1].site;
    if (is_start && trace.starts_line(i)) starts.push_back(i);
  }
  return std::ssize(starts) == reads.front().value ? starts : Run();
}

std::vector<std::string> cases_in(const Trace& trace) {
  const Run starts = case_starts_in(trace);
  std::vector<std::string> cases(starts.size());
  std::size_t end = trace.text.size();
  for (std::size_t i = starts.size(); i-- > 0;) {
    const std::size_t line = trace.text.rfind('\n', trace.reads[starts[i]].offset - 1) + 1;
    cases[i] = trace.text.substr(line, std::exchange(end, line) - line);
  }
  return cases;
}

bool are_cases_apart(std::span<const Trace> examples, Runner& runner) {
  constexpr int kMostTried = 3;
  const auto is_legal = [&](problem::CaseSpan cases) {
    return runner.read(problem::counted_input(cases)).is_legal();
  };
  int tried = 0;
  for (const Trace& trace : examples) {
    std::vector<std::string> cases = cases_in(trace);
    if (cases.empty() && trace.reads.front().value != 0) return false;
    if (cases.size() < 2 || ++tried > kMostTried) continue;
    std::ranges::reverse(cases);
    if (!is_legal(cases) || !is_legal({cases.data(), 1})) return false;
  }
  return tried > 0;
}

}  // namespace upsolve::validator
