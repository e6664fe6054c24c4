#include "diagnose/mistakes.hpp"

#include <algorithm>
#include <functional>

#include "diagnose/probes.hpp"
#include "text/characters.hpp"
#include "text/strings.hpp"

namespace upsolve::diagnose {
namespace {

using builtin::AnyDefinition;
using judge::Verdict;
using text::say;

struct Suspect {
  NamedMistake name;
  // Whether a program with this mistake could print `output` for these cases.
  std::function<bool(CaseSpan cases, std::string_view output)> predicts;
  // Whether it fails on this case.
  std::function<bool(const std::string& one_case)> shows_on;
};

// What is printed for a case with this number.
using WrongSolver = std::function<std::string(const std::string& one_case, int number)>;

Suspect suspect_of(const AnyDefinition& problem, NamedMistake name, const WrongSolver& solver) {
  const auto predicts = [&problem, solver](CaseSpan cases, std::string_view output) {
    std::string predicted;
    for (int number = 0; const std::string& one_case : cases) {
      predicted += solver(one_case, ++number);
    }
    return gist_of(problem, cases.front(), predicted) == gist_of(problem, cases.front(), output);
  };
  return {std::move(name), predicts, [&problem, predicts](const std::string& one_case) {
            return !predicts({&one_case, 1}, answer_of(problem, one_case));
          }};
}

template <class Narrow>
Suspect overflow_suspect(const AnyDefinition& problem) {
  const Message explanation =
      say("The answers wrap round at 32 bits: they overflow an int. Work out how large the sum can "
          "get.",
          "답이 32비트에서 넘칩니다(int 오버플로). 합이 얼마나 커질 수 있는지 계산해 보세요.");
  return suspect_of(problem, {"int32-overflow", explanation},
                    [&problem](const std::string& one_case, int number) {
                      const long long answer = std::stoll(true_number(problem, one_case));
                      return labelled(
                          problem, number,
                          std::to_string(answer < 0 ? answer : static_cast<Narrow>(answer)));
                    });
}

void add_label_suspects(const AnyDefinition& problem, std::vector<Suspect>& suspects) {
  const Suspect from_zero = suspect_of(
      problem,
      {"case-from-zero",
       say("The answers are right, but the cases are numbered from 0. The first is case 1.",
           "답은 맞지만 케이스 번호가 0부터 시작합니다. 첫 케이스는 1번입니다.")},
      [&problem](const std::string& one_case, int number) {
        return labelled(problem, number - 1, true_number(problem, one_case));
      });
  const auto has_right_numbers = [&problem, from_zero](CaseSpan cases, std::string_view output) {
    std::vector<std::string_view> lines = text::lines_of(output);
    std::erase_if(lines, [](std::string_view line) { return text::trimmed(line).empty(); });
    const auto truth = [&](const std::string& one_case) { return true_number(problem, one_case); };
    return std::ranges::equal(lines, cases, {}, last_number, truth) &&
           !from_zero.predicts(cases, output);
  };
  const std::string second = text::quoted(text::trimmed(labelled(problem, 2, "7")));
  const Message explanation = say(
      "The answers are right, but the label before them is not. An answer of 7 in case 2 is {}.",
      "답은 맞지만 그 앞에 붙는 표시가 다릅니다. 케이스 2의 답이 7이면 {}입니다.", second);
  suspects.push_back(from_zero);
  suspects.push_back(
      {{"wrong-label", explanation}, has_right_numbers, [](const std::string&) { return true; }});
}

std::vector<Suspect> all_suspects(const AnyDefinition& problem) {
  std::vector<Suspect> suspects;
  if (problem.facts().has_case_count()) {
    suspects = {overflow_suspect<std::int32_t>(problem), overflow_suspect<std::uint32_t>(problem)};
    add_label_suspects(problem, suspects);
  }
  for (std::size_t index = 0; const builtin::MistakeFacts& mistake : problem.mistakes()) {
    for (int variant = 0; variant < mistake.variants; ++variant) {
      const auto solver = [&problem, index, variant](const std::string& one_case, int number) {
        text::Scanner input = builtin::scanner_of(one_case);
        return labelled(problem, number, problem.answer_mistakenly(input, index, variant));
      };
      suspects.push_back(
          suspect_of(problem, {std::string(mistake.id), mistake.explanation.message()}, solver));
    }
    ++index;
  }
  return suspects;
}

// Up to `most` cases that `wanted` picks, and fewer if they are large.
template <class Wanted>
int add_probes(const Cases& pool, int most, const Wanted& wanted, Cases& probes) {
  int count = 0;
  for (std::size_t bytes = 0; const std::string& one_case : pool) {
    if (count == most || (count >= kFewestAgreements && bytes > 8 << 10)) break;
    if (!wanted(one_case)) continue;
    ++count;
    bytes += one_case.size();
    if (std::ranges::count(probes, one_case) == 0) probes.push_back(one_case);
  }
  return count;
}

// Calls `visit(cases, trial)` for batches of the probes, for as long as it returns true.
template <class Visit>
void run_probes(Prober& prober, CaseSpan probes, const Visit& visit) {
  for (std::size_t count = 0; !probes.empty(); probes = probes.subspan(count)) {
    for (count = 1; count < probes.size() && prober.has_room(probes.first(count), probes[count]);) {
      ++count;
    }
    if (!visit(probes.first(count), prober.run(probes.first(count)))) return;
  }
}

std::optional<NamedMistake> name_debug_output(const Subject& subject, Prober& prober,
                                              const Evidence& smallest, const Cases& pool) {
  const auto stray_line = [&](CaseSpan cases, const judge::Trial& trial) {
    const sandbox::MemoryFile input(subject.model.input_of(cases));
    return judge::debug_print_in(*subject.built_in, input, trial.outcome.output,
                                 judge::answer(*subject.built_in, input));
  };
  const std::optional<std::string> line = stray_line(smallest.cases, smallest.trial);
  if (!line) return std::nullopt;
  Cases probes;
  add_probes(
      prober.witnesses(), kFewestAgreements, [](const std::string&) { return true; }, probes);
  add_probes(
      pool, 8, [](const std::string&) { return true; }, probes);
  int agreements = 0;
  for (const std::string& probe : probes) {
    const judge::Trial trial = prober.run({&probe, 1});
    if (trial.ruling.verdict == Verdict::accepted) continue;
    if (!stray_line({&probe, 1}, trial)) return std::nullopt;
    if (++agreements > kFewestAgreements) break;
  }
  if (agreements < kFewestAgreements) return std::nullopt;
  return NamedMistake{
      "debug-output",
      say("The answers are right, but debug output such as {} is mixed in. Print that to standard "
          "error.",
          "답은 맞지만 {} 같은 디버그 출력이 섞여 있습니다. 디버그 출력은 표준 오류로 보내세요.",
          text::quoted(*line))};
}

}  // namespace

std::optional<NamedMistake> name_mistake(const Subject& subject, Prober& prober,
                                         const Evidence& smallest) {
  const Cases pool = pool_around(subject, prober, smallest);
  if (std::optional<NamedMistake> debug = name_debug_output(subject, prober, smallest, pool)) {
    return debug;
  }

  const int most = prober.is_batching() ? 30 : 5;
  std::vector<Suspect> suspects = all_suspects(subject.problem());
  Cases probes;
  std::erase_if(suspects, [&](const Suspect& suspect) {
    if (!suspect.predicts(smallest.cases, smallest.trial.outcome.output)) return true;
    if (add_probes(pool, most, suspect.shows_on, probes) < kFewestAgreements) return true;
    add_probes(pool, most / 2 + 1, std::not_fn(suspect.shows_on), probes);
    return false;
  });
  if (suspects.empty()) return std::nullopt;
  run_probes(prober, probes, [&](CaseSpan cases, const judge::Trial& trial) {
    std::erase_if(suspects, [&](const Suspect& suspect) {
      return !suspect.predicts(cases, trial.outcome.output);
    });
    return !suspects.empty();
  });
  const auto is_another = [&](const Suspect& suspect) {
    return suspect.name.id != suspects.front().name.id;
  };
  if (suspects.empty() || std::ranges::any_of(suspects, is_another)) return std::nullopt;
  return suspects.front().name;
}

}  // namespace upsolve::diagnose
