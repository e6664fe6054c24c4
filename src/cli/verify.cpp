#include "cli/verify.hpp"

#include <map>
#include <nlohmann/json.hpp>

#include "catalogue/search.hpp"
#include "cli/console.hpp"
#include "cli/terminal.hpp"
#include "judge/verify.hpp"
#include "sandbox/interrupt.hpp"
#include "sandbox/supervised.hpp"
#include "text/strings.hpp"

namespace upsolve::cli {
namespace {

using catalogue::Verification;
using text::say;

constexpr std::size_t kMostNotes = 5;

struct State {
  std::string_view code;
  text::Phrase name;
  Style style;
};

State state_of(const Verification& result) {
  if (result.fault) return {"failed", {"failed", "실패"}, Style::bad};
  if (!result.missing.empty()) return {"partial", {"partial", "일부"}, Style::wary};
  if (result.accepts_answers != true || result.rejects_spoiled != true) {
    return {"unproven", {"unproven", "미확인"}, Style::wary};
  }
  return {"ok", {"ok", "정상"}, Style::good};
}

struct Tally {
  int packages = 0;
  int loaded = 0;
  int complete = 0;
  int complete_and_judgeable = 0;
  std::map<std::string_view, int> states{{"ok", 0}, {"unproven", 0}, {"partial", 0}, {"failed", 0}};

  void add(const Verification& result) {
    const bool is_complete = result.loads && result.missing.empty();
    ++packages;
    loaded += result.loads ? 1 : 0;
    complete += is_complete ? 1 : 0;
    complete_and_judgeable += is_complete && !result.fault ? 1 : 0;
    ++states[state_of(result).code];
  }

  [[nodiscard]] Message message() const {
    return say(
        "\n{} of {} load: {} ok, {} unproven, {} partial, {} failed\n"
        "{} have all their data, and {} of those can be judged",
        "\n{1}개 중 {0}개를 읽었습니다: 정상 {2}, 미확인 {3}, 일부 {4}, 실패 {5}\n"
        "데이터가 온전한 {6}개 중 {7}개를 채점할 수 있습니다",
        loaded, packages, states.at("ok"), states.at("unproven"), states.at("partial"),
        states.at("failed"), complete, complete_and_judgeable);
  }

  [[nodiscard]] Json to_json() const {
    Json fields{{"packages", packages},
                {"loaded", loaded},
                {"complete", complete},
                {"complete_and_judgeable", complete_and_judgeable}};
    for (const auto& state : states) fields[std::string(state.first)] = state.second;
    return fields;
  }
};

Json to_json(const catalogue::Path& folder, const Verification& result, Language language) {
  Json fields{{"folder", folder.string()},
              {"status", state_of(result).code},
              {"loads", result.loads},
              {"judgeable", !result.fault}};
  if (result.layout) {
    fields.update({{"format", name_of(*result.layout)},
                   {"interactive", result.is_interactive},
                   {"complete", result.missing.empty()}});
  }
  if (!result.missing.empty()) fields["missing"] = result.missing;
  if (result.accepts_answers) fields["accepts_answers"] = *result.accepts_answers;
  if (result.rejects_spoiled) fields["rejects_spoiled"] = *result.rejects_spoiled;
  if (result.fault) fields["message"] = result.fault->in(language);
  for (const Message& note : result.notes) fields["notes"].push_back(note.in(language));
  return fields;
}

std::string text_of(const catalogue::Path& folder, const Verification& result, Language language) {
  constexpr int kColumn = 10;
  const State state = state_of(result);
  const std::string_view name = state.name.in(language);
  std::string lines = text::format("{}{}{}\n", styled(state.style, name),
                                   std::string(kColumn - text::display_width(name), ' '),
                                   text::shell_word(folder.string()));
  std::vector<Message> notes = result.notes;
  if (result.fault) {
    notes.insert(notes.begin(), *result.fault);
  } else if (result.is_interactive) {
    notes.push_back(
        say("interactive: only a right program can show that it accepts one",
            "인터랙티브 문제여서, 정답을 인정하는지는 맞는 프로그램으로만 알 수 있습니다"));
  }
  for (std::size_t i = 0; i < std::min(notes.size(), kMostNotes); ++i) {
    lines += screen().indented(notes[i].in(language), kColumn);
  }
  if (notes.size() <= kMostNotes) return lines;
  return lines +
         screen().indented(say("and {} more, which --json gives",
                               "그 밖의 {}개는 --json으로 보세요", notes.size() - kMostNotes)
                               .in(language),
                           kColumn);
}

Status run_verify(const Arguments& arguments, Console& console) {
  const catalogue::Path root = arguments.text("FOLDER");
  if (!catalogue::is_folder(root)) {
    throw UsageError(
        say("{} is not a folder", "{}은(는) 폴더가 아닙니다", text::escaped(root.string())));
  }
  std::vector<catalogue::Path> folders = catalogue::problems_under(root);
  if (folders.empty()) folders = {root};  // Then its failure says what a problem looks like.
  sandbox::catch_signals();
  Tally tally;
  Json entries = Json::array();
  Progress progress;
  for (const catalogue::Path& folder : folders) {
    progress.show(text::format("{}/{} {}", tally.packages + 1, folders.size(),
                               text::escaped(catalogue::folder_name(folder))));
    const Verification result = catalogue::verify(folder);
    progress.clear();
    tally.add(result);
    entries.push_back(to_json(folder, result, console.language()));
    if (!console.wants_json()) print(text_of(folder, result, console.language()));
  }
  if (const std::optional<Message> shortfall = sandbox::Sandbox::shortfall()) {
    console.tell(say("warning: {}", "경고: {}", *shortfall));
  }
  console.wants_json() ? print_json({{"summary", tally.to_json()}, {"packages", entries}})
                       : console.print_line(tally.message());
  return tally.states.at("failed") == 0 ? Status::done : Status::rejected;
}

}  // namespace

Command verify_command() {
  return {"verify",
          {"Tell whether the problems in a folder can be judged",
           "폴더의 문제를 채점할 수 있는지 검사합니다"},
          {"For one package or a whole tree: whether each loads, has all its data, accepts its own "
           "answers and rejects spoiled ones, or why not.",
           "패키지 하나 또는 폴더 아래의 모든 패키지가 읽히는지, 데이터가 온전한지, 자기 정답은 "
           "인정하고 망가뜨린 답은 거르는지 확인하고, 아니라면 이유를 알려 줍니다."},
          {{.name = "FOLDER",
            .about = {"A problem's folder, or one that has many under it",
                      "문제의 폴더, 또는 그 아래에 여러 문제가 있는 폴더"},
            .required = true,
            .completion = Completion::file}},
          {"upsolve verify ."},
          run_verify};
}

}  // namespace upsolve::cli
