// The rows for the commands that are about the user's own problems, tests and attempts.
#include "cli/handlers.hpp"
#include "cli/table/entries.hpp"

namespace upsolve::cli {
namespace {

Parameter problem_or_source() {
  return {.name = "PROBLEM",
          .about = {"A problem as `judge` takes it, or a source that is for it",
                    "`judge`에 주는 문제, 또는 그 문제의 소스 파일"},
          .completion = Completion::problem_or_file};
}

Parameter port_parameter() {
  return {"--port",
          "N",
          {"The port; 0 is any (default: a free one of those that the extension sends to)",
           "포트. 0은 아무 포트 (기본값: 확장 프로그램이 쓰는 포트 중 빈 것)"}};
}

}  // namespace

Command ui_command() {
  return {
      "ui",
      {"Practise in the browser", "브라우저에서 연습합니다"},
      {"Serves a page, on this machine alone, for finding a problem, reading it, judging your code "
       "and seeing why it fails. It also receives problems from Competitive Companion.",
       "문제를 찾아 읽고, 코드를 채점하고, 틀린 이유를 보는 페이지를 이 컴퓨터에서만 엽니다. "
       "Competitive Companion이 보내는 문제도 받습니다."},
      {port_parameter(),
       {.name = "--no-open", .about = {"Only print the address", "주소만 출력합니다"}},
       file_parameter("--into", "FOLDER",
                      {"Where new problems go (default: ~/.local/share/upsolve/problems)",
                       "새 문제를 둘 곳 (기본값: ~/.local/share/upsolve/problems)"})},
      {"upsolve ui"},
      run_ui};
}

Command listen_command() {
  return {
      "listen",
      {"Receive problems from the browser", "브라우저에서 문제를 받아 옵니다"},
      {"Waits for the Competitive Companion extension, and makes a folder for each problem that "
       "it sends, with the samples, the limits and a source from your template. No file that is "
       "there is changed.",
       "Competitive Companion 확장 프로그램이 보내는 문제마다 예제, 제한, 템플릿으로 만든 소스가 "
       "든 "
       "폴더를 만듭니다. 이미 있는 파일은 바꾸지 않습니다."},
      {file_parameter(
           "--into", "FOLDER",
           {"Where the folders go (default: here)", "폴더를 만들 곳 (기본값: 현재 폴더)"}),
       port_parameter(),
       {"--language",
        "ID",
        {"The language of new sources (default: your template's, or cpp)",
         "새 소스의 언어 (기본값: 템플릿의 언어, 없으면 cpp)"}}},
      {"upsolve listen --into contests"},
      run_listen};
}

Command test_command() {
  return {"test",
          {"Add, list or remove tests of your own", "내 테스트를 추가, 조회, 삭제합니다"},
          {"They run before a problem's samples, as do the counterexamples that `judge` has found. "
           "A reference supplies a missing answer; with no answer at all, the output is shown.",
           "내 테스트와 `judge`가 찾은 반례는 예제보다 먼저 실행됩니다. 정답이 없으면 기준 풀이가 "
           "채우고, 기준 풀이도 없으면 출력만 보여 줍니다."},
          {// In the order of TestRequest::Action.
           {.name = "ACTION",
            .about = {"add, list or remove", "add, list, remove 중 하나"},
            .required = true,
            .choices = {"add", "list", "remove"}},
           problem_or_source(),
           file_parameter(
               "INPUT|NUMBER", "",
               {"To add: the input file; - is standard input. To remove: a test's "
                "number, found or all",
                "추가할 때는 입력 파일(-는 표준 입력). 삭제할 때는 테스트 번호, found, all"}),
           file_parameter("ANSWER", "", {"The file with its answer", "정답이 든 파일"})},
          {"upsolve test add {} input.txt", "upsolve test list {}", "upsolve test remove {} 1"},
          run_test};
}

Command history_command() {
  return {
      "history",
      {"Look back on your attempts", "채점 기록을 봅니다"},
      {"Shows the latest attempts, the problems that are still unsolved, and the mistakes that "
       "keep coming back.",
       "최근 시도, 아직 못 푼 문제, 반복되는 실수를 보여 줍니다."},
      {problem_or_source(),
       // In the order of HistoryRequest::By.
       {.name = "--by",
        .value = "WHAT",
        .about = {"A line for each attempt (default), day, problem or mistake",
                  "attempt(기본값), day, problem, mistake 중 한 줄에 보일 단위"},
        .choices = {"attempt", "day", "problem", "mistake"}},
       {.name = "--unsolved", .about = {"Only the unsolved problems", "못 푼 문제만 봅니다"}},
       {"--last",
        "N",
        {"At most N entries (default: 20, or 500 with --json)",
         "N개까지 봅니다 (기본값: 20, --json에서는 500)"}},
       {"--source", "N|last", {"Print the source of that attempt", "그 시도의 소스를 출력합니다"}},
       {"--forget",
        "N|all",
        {"Forget that attempt; or all, or all at PROBLEM",
         "그 시도를 지웁니다. all은 전부, 또는 PROBLEM의 기록 전부"}}},
      {"upsolve history", "upsolve history {} --by day"},
      run_history};
}

Command problem_command() {
  Parameter problem = problem_or_source();
  problem.required = true;
  return {
      "problem",
      {"Set your own reference, checker or limits for a problem",
       "문제에 내 기준 풀이, 체커, 제한을 설정합니다"},
      {"`set` remembers them outside the problem's folder, and shows all that is set; `unset` "
       "forgets them. `judge`, `test add`, `check`, `run` and the page use them, unless an option "
       "says otherwise.",
       "`set`은 문제 폴더 밖에 설정을 기억하고 전체 설정을 보여 주며, `unset`은 지웁니다. 옵션으로 "
       "달리 지정하지 않으면 `judge`, `test add`, `check`, `run`과 페이지가 이 설정을 씁니다."},
      {// In the order of PartsRequest::Action.
       {.name = "ACTION",
        .about = {"set or unset", "set, unset 중 하나"},
        .required = true,
        .choices = {"set", "unset"}},
       problem,
       file_parameter("--against", "SOURCE",
                      {"The reference: a program that you know to be right",
                       "기준 풀이로 쓸, 맞는 것이 확실한 프로그램"}),
       file_parameter("--checker", "SOURCE",
                      {"The checker, for many right answers", "답이 여러 개일 때 쓸 체커"}),
       {.name = "--checker-protocol",
        .value = "P",
        .about = {"How it is called: testlib, kattis or google (default: from its code)",
                  "그 호출 방식: testlib, kattis, google (기본값: 코드로 판단)"},
        .choices = {"testlib", "kattis", "google"}},
       file_parameter(
           "--validator", "SOURCE",
           {"The validator, which says what inputs are legal", "입력이 올바른지 판정할 검증기"}),
       file_parameter("--gen", "SOURCE",
                      {"The generator, which prints an input", "입력을 출력할 생성기"}),
       statement_parameter(),
       {"--time-limit",
        "SECONDS",
        {"CPU time for each test, in any language", "테스트마다의 CPU 시간. 모든 언어에 같음"}},
       {"--memory-limit", "MB", {"Memory, in any language", "메모리. 모든 언어에 같음"}}},
      {"upsolve problem set 12865 --against accepted.cpp", "upsolve problem set {} --time-limit 3",
       "upsolve problem unset {}"},
      run_problem};
}

}  // namespace upsolve::cli
