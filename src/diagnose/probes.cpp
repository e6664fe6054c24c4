#include "diagnose/probes.hpp"

#include <set>

#include "diagnose/minimise.hpp"
#include "text/strings.hpp"

namespace upsolve::diagnose {

const Cases& Probes::pool() {
  if (pool_) return *pool_;
  const problem::InputModel& model = subject_.model;
  algo::Random random(1);
  std::set<std::string> found(prober.witnesses().begin(), prober.witnesses().end());
  if (const problem::InputMaker* const maker = model.maker.get()) {
    const int least = maker->min_size;
    const int own = model.scaling ? model.scaling->size_of(smallest.cases.back()) : least;
    for (const int size : {least + 1, least + 2, 6, 7, 9, 12, own, own + 1, own * 5 / 4}) {
      if (size > maker->max_size) continue;
      const int from_each_family = size > 12 || !model.has_case_count() ? 1 : 4;
      const Cases cases = cases_of_size(*maker, size, from_each_family, random);
      found.insert(cases.begin(), cases.end());
    }
  }
  const std::size_t most_bytes = 2 * bytes_of(smallest.cases) + 600;
  std::erase_if(found, [&](const std::string& one_case) { return one_case.size() > most_bytes; });
  Cases shuffled(found.begin(), found.end());
  random.shuffle(shuffled);
  return pool_.emplace(std::move(shuffled));
}

const Cases& Probes::with_different_answers() {
  // Where the answer is YES or NO there never are enough, and each look is a run.
  constexpr std::size_t kMostAsked = 24;
  if (with_different_answers_) return *with_different_answers_;
  Cases chosen;
  std::set<std::string> answers{""};
  for (const std::string& one_case : std::span(pool()).first(std::min(pool().size(), kMostAsked))) {
    prober.require_time();
    if (answers.insert(last_word(subject_.expected({&one_case, 1}))).second) {
      chosen.push_back(one_case);
    }
    if (std::ssize(chosen) == kFewestAgreements) return with_different_answers_.emplace(chosen);
  }
  return with_different_answers_.emplace();
}

const Cases& Probes::passing_alone() {
  if (passing_alone_) return *passing_alone_;
  const problem::InputModel& model = subject_.model;
  const Cases cases =
      model.cases_alone ? model.cases_alone(smallest.cases.front()) : smallest.cases;
  const auto passes = [&](const std::string& one_case) {
    return prober.run({&one_case, 1}).ruling.verdict == judge::Verdict::accepted;
  };
  return passing_alone_.emplace(cases.size() > 1 && std::ranges::all_of(cases, passes) ? cases
                                                                                       : Cases());
}

std::string last_word(std::string_view output) {
  output = text::trimmed(output);
  return std::string(output.substr(output.find_last_of(" \t\n") + 1));
}

}  // namespace upsolve::diagnose
