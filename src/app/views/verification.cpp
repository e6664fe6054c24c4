#include <algorithm>
#include <array>

#include "app/views/views.hpp"
#include "text/characters.hpp"
#include "text/strings.hpp"

namespace upsolve::app {
namespace {

using text::say;
using State = VerifiedFolder::State;

struct StateLook {
  // In English it is also the code in JSON.
  text::Phrase name;
  doc::Role role;
};

StateLook look_of(State state) {
  constexpr auto kLooks = std::to_array<StateLook>({{{"ok", "정상"}, doc::Role::chosen},
                                                    {{"unproven", "미확인"}, doc::Role::focus},
                                                    {{"partial", "일부"}, doc::Role::focus},
                                                    {{"failed", "실패"}, doc::Role::fault}});
  return kLooks[static_cast<std::size_t>(state)];
}

// So many went well, of those that were tried.
struct Tally {
  const char* key;
  text::Phrase title;
  int good = 0;
  int tried = 0;

  void add(std::optional<bool> has_gone_well) {
    good += has_gone_well == true ? 1 : 0;
    tried += has_gone_well ? 1 : 0;
  }
};

std::vector<Tally> tallies_of(const std::vector<VerifiedFolder>& folders) {
  std::vector<Tally> tallies{
      {"small_inputs", {"validators give small inputs", "작은 입력을 만든 검증기"}},
      {"reached_limits", {"validators give inputs at all their limits", "모든 상한에 닿은 검증기"}},
      {"second_reference_accepted", {"second references get AC", "AC를 받은 두 번째 기준 풀이"}},
      {"wrong_programs_caught", {"wrong programs are caught", "잡아낸 틀린 풀이"}}};
  for (const VerifiedFolder& folder : folders) {
    const SelfTest self_test = folder.self_test.value_or(SelfTest{});
    tallies[0].add(self_test.makes_small_inputs);
    tallies[1].add(self_test.reaches_limits);
    if (const auto& second = self_test.second_reference) {
      tallies[2].add(second->verdict == judge::Verdict::accepted);
    }
    for (const SelfTest::Attempt& wrong : self_test.wrong_programs) {
      tallies[3].add(wrong.is_caught());
    }
  }
  std::erase_if(tallies, [](const Tally& tally) { return tally.tried == 0; });
  return tallies;
}

void add_self_test(const SelfTest& self_test, Json& fields) {
  const auto json_of = [](const SelfTest::Attempt& one) {
    return Json{{"file", one.file}, {"verdict", code_of(one.verdict)}};
  };
  if (self_test.makes_small_inputs) fields["small_inputs"] = *self_test.makes_small_inputs;
  if (self_test.reaches_limits) fields["reached_limits"] = *self_test.reaches_limits;
  if (self_test.second_reference) fields["second_reference"] = json_of(*self_test.second_reference);
  for (const SelfTest::Attempt& wrong : self_test.wrong_programs) {
    fields["wrong_programs"].push_back(json_of(wrong));
  }
}

struct Totals {
  explicit Totals(const std::vector<VerifiedFolder>& folders) {
    for (const VerifiedFolder& folder : folders) {
      const judge::Verification& result = folder.result;
      const bool is_complete = result.loads && result.missing.empty();
      loaded += result.loads ? 1 : 0;
      complete += is_complete ? 1 : 0;
      complete_and_judgeable += is_complete && !result.fault ? 1 : 0;
      ++states[static_cast<std::size_t>(folder.state())];
    }
  }

  [[nodiscard]] int count(State state) const { return states[static_cast<std::size_t>(state)]; }

  int loaded = 0;
  int complete = 0;
  int complete_and_judgeable = 0;
  std::array<int, 4> states{};
};

std::vector<Message> notes_on(const judge::Verification& result) {
  constexpr std::size_t kMostNotes = 5;
  std::vector<Message> notes = result.notes;
  if (result.fault) {
    notes.insert(notes.begin(), *result.fault);
  } else if (result.is_interactive) {
    notes.push_back(
        say("interactive: only a right program can show that it accepts one",
            "인터랙티브 문제여서, 정답을 인정하는지는 맞는 프로그램으로만 알 수 있습니다"));
  }
  if (notes.size() <= kMostNotes) return notes;
  notes[kMostNotes] = say("and {} more, which --json gives", "그 밖의 {}개는 --json으로 보세요",
                          notes.size() - kMostNotes);
  notes.resize(kMostNotes + 1);
  return notes;
}

Json fields_of(const VerifiedFolder& folder, Language language) {
  const judge::Verification& result = folder.result;
  Json fields{{"folder", folder.folder},
              {"status", look_of(folder.state()).name.english},
              {"loads", result.loads},
              {"judgeable", !result.fault}};
  if (result.loads) {
    fields.update({{"format", folder.layout},
                   {"interactive", result.is_interactive},
                   {"complete", result.missing.empty()}});
  }
  if (!result.missing.empty()) fields["missing"] = result.missing;
  if (result.accepts_answers) fields["accepts_answers"] = *result.accepts_answers;
  if (result.rejects_spoiled) fields["rejects_spoiled"] = *result.rejects_spoiled;
  if (folder.self_test) add_self_test(*folder.self_test, fields);
  if (result.fault) fields["message"] = result.fault->in(language);
  if (!result.notes.empty()) fields["notes"] = to_json(result.notes, language);
  return fields;
}

}  // namespace

doc::Blocks blocks_of(const VerifiedFolder& folder) {
  constexpr int kColumn = 10;
  const StateLook look = look_of(folder.state());
  const Message state{text::padded(look.name.english, kColumn),
                      text::padded(look.name.korean, kColumn)};
  doc::Blocks lines{
      doc::Line{{{state, look.role}, {doc::untranslated(text::shell_word(folder.folder))}}}};
  for (const Message& note : notes_on(folder.result)) {
    lines.emplace_back(doc::Line{.spans = {{note}}, .indent = kColumn, .wraps = true});
  }
  return lines;
}

doc::Blocks blocks_of(const std::vector<VerifiedFolder>& folders) {
  const Totals totals(folders);
  doc::Blocks lines{
      doc::Line{},
      doc::Line{{{say("{} of {} load: {} ok, {} unproven, {} partial, {} failed",
                      "{1}개 중 {0}개를 읽었습니다: 정상 {2}, 미확인 {3}, 일부 {4}, 실패 {5}",
                      totals.loaded, folders.size(), totals.count(State::ok),
                      totals.count(State::unproven), totals.count(State::partial),
                      totals.count(State::failed))}}},
      doc::Line{{{say("{} have all their data, and {} of those can be judged",
                      "데이터가 온전한 {}개 중 {}개를 채점할 수 있습니다", totals.complete,
                      totals.complete_and_judgeable)}}}};
  for (const Tally& tally : tallies_of(folders)) {
    lines.emplace_back(doc::Line{
        {{say("{0} of {1} {2}", "{2}: {1}개 중 {0}개", tally.good, tally.tried, tally.title)}}});
  }
  return lines;
}

Json to_json(const std::vector<VerifiedFolder>& folders, Language language) {
  const Totals totals(folders);
  Json summary{{"packages", folders.size()},
               {"loaded", totals.loaded},
               {"complete", totals.complete},
               {"complete_and_judgeable", totals.complete_and_judgeable}};
  for (const State state : {State::failed, State::ok, State::partial, State::unproven}) {
    summary[std::string(look_of(state).name.english)] = totals.count(state);
  }
  for (const Tally& tally : tallies_of(folders)) {
    summary[tally.key] = {{"count", tally.good}, {"of", tally.tried}};
  }
  Json packages = Json::array();
  for (const VerifiedFolder& folder : folders) packages.push_back(fields_of(folder, language));
  return {{"summary", summary}, {"packages", packages}};
}

}  // namespace upsolve::app
