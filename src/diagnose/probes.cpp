#include "diagnose/probes.hpp"

#include <set>

#include "diagnose/minimise.hpp"
#include "text/strings.hpp"

namespace upsolve::diagnose {

using builtin::AnyDefinition;

Cases pool_around(const Subject& subject, const Prober& prober, const Evidence& smallest) {
  const builtin::Facts& facts = subject.problem().facts();
  const int own_size = size_of(subject.problem(), smallest.cases.back());
  const std::size_t most_bytes = 2 * bytes_of(smallest.cases) + 600;
  algo::Random random(1);
  std::set<std::string> pool(prober.witnesses().begin(), prober.witnesses().end());
  for (const int size : {facts.min_size + 1, facts.min_size + 2, 6, 7, 9, 12, own_size,
                         own_size + 1, own_size * 5 / 4}) {
    if (size > facts.test_sets.back().max_size) continue;
    const Cases cases = cases_of_size(subject.model, size, size > 12 ? 1 : 4, random);
    pool.insert(cases.begin(), cases.end());
  }
  std::erase_if(pool, [&](const std::string& one_case) { return one_case.size() > most_bytes; });
  Cases shuffled(pool.begin(), pool.end());
  random.shuffle(shuffled);
  return shuffled;
}

std::string labelled(const AnyDefinition& problem, int number, std::string_view answer) {
  const builtin::Facts& facts = problem.facts();
  if (!facts.has_case_count()) return std::string(answer);
  return text::format("{}{}{}{}\n", facts.label.before, number, facts.label.after, answer);
}

std::string_view last_number(std::string_view line) {
  line = text::trimmed(line);
  return line.substr(line.find_last_not_of("-0123456789") + 1);
}

std::string true_number(const AnyDefinition& problem, const std::string& one_case) {
  return std::string(last_number(answer_of(problem, one_case)));
}

}  // namespace upsolve::diagnose
