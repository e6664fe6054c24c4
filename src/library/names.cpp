#include "library/names.hpp"

#include <algorithm>
#include <climits>
#include <cstdlib>

#include "algo/edit_distance.hpp"
#include "text/characters.hpp"

namespace upsolve::library {
namespace {

constexpr int kFar = INT_MAX;

std::string plain(std::string_view name) {
  std::string key = text::lower_case(name);
  std::erase_if(
      key, [](char byte) { return std::string_view(" -_.").find(byte) != std::string_view::npos; });
  return key;
}

// A part of a name, such as "rabbit", counts as one slip.
int distance(const std::string& typed, const std::string& name) {
  if (typed == name) return 0;
  if (typed.size() >= 3 && name.find(typed) != std::string::npos) return 1;
  const int allowed = std::max(1, static_cast<int>(name.size() + 1) / 3);
  if (typed.size() > name.size() + allowed) return kFar;
  const int edits = algo::edit_distance(typed, name);
  return edits <= allowed ? edits : kFar;
}

}  // namespace

std::size_t choose(const text::Phrase& kind, std::string_view typed,
                   const std::vector<Choice>& choices) {
  const std::string key = plain(typed);
  const auto matches = [&](const std::string& name) { return plain(name) == key; };
  for (std::size_t i = 0; i < choices.size(); ++i) {
    if (matches(choices[i].name) || std::ranges::any_of(choices[i].aliases, matches)) return i;
  }
  throw UsageError(unknown_name(kind, typed, choices));
}

Message unknown_name(const text::Phrase& kind, std::string_view typed,
                     const std::vector<Choice>& choices) {
  const std::string key = plain(typed);
  std::string nearest;
  std::string all;
  int least = kFar;
  for (const Choice& choice : choices) {
    int slips = distance(key, plain(choice.name));
    for (const std::string& alias : choice.aliases) {
      slips = std::min(slips, distance(key, plain(alias)));
    }
    if (slips < least) nearest = choice.name;
    least = std::min(least, slips);
    all += (all.empty() ? "" : ", ") + choice.name;
  }
  const Message advice = nearest.empty()
                             ? text::say("choose from {}", "다음 중에서 고르세요: {}", all)
                             : text::say("did you mean {}?", "혹시 {}인가요?", nearest);
  return text::say("unknown {} {}; {}", "알 수 없는 {} {}. {}", kind, text::quoted(typed), advice);
}

machine::Isa isa_named(std::string_view name) {
  const char* const forced = std::getenv("UPSOLVE_ISA");
  const bool from_variable = name.empty() && forced != nullptr;
  if (from_variable) name = forced;
  if (name.empty()) return machine::fastest_isa();
  std::vector<Choice> choices;
  choices.reserve(machine::kIsas.size());
  for (const machine::Isa isa : machine::kIsas) {
    choices.push_back({std::string(machine::name_of(isa))});
  }
  const text::Phrase kind = from_variable ? text::Phrase{"UPSOLVE_ISA", "UPSOLVE_ISA"}
                                          : text::Phrase{"instruction set", "명령어 집합"};
  const machine::Isa isa = machine::kIsas[choose(kind, name, choices)];
  if (machine::runs_here(isa)) return isa;
  throw UsageError(text::say("{} is {}, which this processor cannot run; its best is {}",
                             "{}: 이 프로세서는 {} 명령어를 실행할 수 없습니다. 가능한 최선: {}",
                             kind, machine::name_of(isa),
                             machine::name_of(machine::fastest_isa())));
}

}  // namespace upsolve::library
