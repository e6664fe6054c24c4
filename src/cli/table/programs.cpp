// The rows for the commands that build and run programs.
#include "cli/handlers.hpp"
#include "cli/table/entries.hpp"

namespace upsolve::cli {
namespace {

Parameter folders_parameter() {
  return file_parameter("-I", "FOLDER",
                        {"Also look here for headers and Python modules; may be repeated",
                         "헤더와 Python 모듈을 이 폴더에서도 찾습니다. 여러 번 쓸 수 있습니다"});
}

Parameter macros_parameter() {
  return {"-D",
          "MACRO",
          {"Define a macro for C and C++, as in -DLOCAL or -DN=100; may be repeated",
           "C와 C++의 매크로를 정의합니다. 예: -DLOCAL, -DN=100. 여러 번 쓸 수 있습니다"}};
}

Parameter language_parameter() {
  return {"--language",
          "ID",
          {"An id from `upsolve doctor`, such as pypy (default: by the file's name)",
           "`upsolve doctor`에 나오는 id. 예: pypy (기본값: 파일 이름으로 판단)"}};
}

Parameter source_parameter() {
  return file_parameter("SOURCE", "", {"The program's source file", "프로그램의 소스 파일"}, true);
}

Parameter quickfix_parameter() {
  return {.name = "--quickfix",
          .about = {"Print the findings as file:line: message, for an editor",
                    "결과를 편집기가 읽는 파일:줄: 메시지 꼴로 출력합니다"}};
}

Parameter reference_parameter() {
  return file_parameter("--against", "SOURCE",
                        {"A program that is right, however slow", "느려도 답은 맞는 기준 풀이"});
}

Parameter validator_parameter() {
  return file_parameter(
      "--validator", "SOURCE",
      {"A program that exits with 0 for a legal input; one that reads with testlib also makes "
       "inputs",
       "올바른 입력이면 0으로 종료하는 검증기. testlib으로 읽는 검증기라면 입력도 만듭니다"});
}

Parameter generator_parameter() {
  return file_parameter("--gen", "SOURCE",
                        {"A program that prints an input, given a seed and a size as its arguments",
                         "시드와 크기를 인자로 받아 입력을 출력하는 생성기"});
}

Parameter checker_parameter() {
  return file_parameter(
      "--checker", "SOURCE",
      {"For many right answers: is given the files of the input, the output and any right answer, "
       "and exits with 0 to accept or 1 to reject",
       "답이 여러 개일 때 쓰는 체커. 입력, 출력, 정답 파일을 인자로 받아 맞으면 0, 틀리면 1로 "
       "종료합니다"});
}

Parameter checker_protocol_parameter() {
  return {.name = "--checker-protocol",
          .value = "P",
          .about = {"How the checker is called: testlib, kattis or google (default: from its code)",
                    "체커를 호출하는 방식: testlib, kattis, google (기본값: 코드로 판단)"},
          .choices = {"testlib", "kattis", "google"}};
}

Parameter explaining_time_parameter() {
  return {"--explain-for",
          "SECONDS",
          {"Then look for the condition, the line and the edit for this long, or with 0 not at all "
           "(default: 10)",
           "이어서 틀리는 조건, 줄, 수정 방법을 찾는 시간. 0이면 찾지 않습니다 (기본값: 10초)"}};
}

Parameter fix_parameter() {
  return {.name = "--fix",
          .about = {"Show the edit that mends the program; the source is not changed",
                    "프로그램을 고치는 방법을 보여 줍니다. 소스 파일은 바꾸지 않습니다"}};
}

Parameter first_seed_parameter() {
  return {"--seed", "S", {"The first seed (default: 1)", "첫 시드 (기본값: 1)"}};
}

}  // namespace

Command run_command() {
  return {
      "run",
      {"Build a program and run it once", "프로그램을 빌드해서 한 번 실행합니다"},
      {"Runs it in the sandbox on a file, a pipe or what you type. What it prints appears as it "
       "comes, and its time and memory follow on standard error. A crash gets its line.",
       "샌드박스에서 파일, 파이프, 키보드 입력으로 실행합니다. 출력은 나오는 대로 보여 주고, "
       "시간과 "
       "메모리는 표준 오류에 덧붙입니다. 런타임 에러가 나면 그 줄을 찾습니다."},
      {source_parameter(),
       input_parameter(),
       {.name = "--trace",
        .about = {"List the values that each line assigns, for up to 1000 steps",
                  "각 줄이 대입하는 값을 1000단계까지 보여 줍니다"}},
       {.name = "--debug",
        .about = {"Build C and C++ with the sanitizers and -DLOCAL",
                  "C와 C++를 새니타이저와 -DLOCAL로 빌드합니다"}},
       {"--time-limit", "SECONDS", {"CPU time (default: 10)", "CPU 시간 (기본값: 10초)"}},
       {"--memory-limit", "MB", {"Memory (default: 1024)", "메모리 (기본값: 1024)"}},
       language_parameter(),
       folders_parameter(),
       macros_parameter(),
       quickfix_parameter()},
      {"upsolve run mine.cpp input.txt", "upsolve run mine.cpp --debug < input.txt"},
      run_run};
}

Command judge_command() {
  return {
      "judge",
      {"Build, run and judge a program", "프로그램을 빌드하고 실행해서 채점합니다"},
      {"Runs it in a sandbox under the contest's limits: first the samples, then each test set, "
       "until a test fails. If the problem has a reference, and a generator or a validator, a "
       "search for a counterexample follows. After a failure it looks for the smallest input that "
       "fails, the mistake, or the "
       "slow lines. The source is never changed.",
       "샌드박스에서 대회와 같은 제한으로 실행합니다. 예제부터 시작해 테스트 세트를 차례로, 틀린 "
       "테스트가 나올 때까지 채점합니다. 기준 풀이와 생성기나 검증기가 있으면 이어서 반례를 "
       "찾습니다. 틀리면 가장 작은 반례, 실수의 종류, 느린 줄을 찾습니다. "
       "소스 파일은 바꾸지 않습니다."},
      {{.name = "PROBLEM",
        .about =
            {"An id from `upsolve list`, a number, a title, a URL, or a folder (default: found "
             "from SOURCE)",
             "`upsolve list`의 id, 문제의 번호, 제목, URL, 또는 폴더 (기본값: SOURCE를 보고 찾음)"},
        .completion = Completion::problem_or_file},
       with_rest(file_parameter(
           "SOURCE", "",
           {"The program's source file. Several, or a folder of them, are judged into one table",
            "프로그램의 소스 파일. 여러 개나 폴더를 주면 한 표로 채점합니다"},
           true)),
       {.name = "--all",
        .about = {"Run every test, also after a failure",
                  "틀린 테스트가 나와도 모든 테스트를 실행합니다"}},
       {.name = "--samples", .about = {"Run only the samples", "예제만 채점합니다"}},
       file_parameter(
           "--input", "FILE",
           {"Run only this input; - is standard input", "이 입력만 채점합니다. -는 표준 입력"}),
       {"--time-limit",
        "SECONDS",
        {"CPU time for each test (default: the contest's)",
         "테스트마다의 CPU 시간 (기본값: 대회와 같음)"}},
       {"--memory-limit",
        "MB",
        {"Memory (default: the contest's)", "메모리 (기본값: 대회와 같음)"}},
       language_parameter(),
       folders_parameter(),
       macros_parameter(),
       {.name = "--no-diagnose",
        .about = {"Stop at the verdict, without looking for the cause",
                  "원인을 찾지 않고 결과만 봅니다"}},
       {"--diagnose-for",
        "SECONDS",
        {"Look for the cause for this long (default: 4, or 17 for a slow program)",
         "원인을 찾는 시간 (기본값: 4초, 느린 프로그램은 17초)"}},
       explaining_time_parameter(),
       fix_parameter(),
       file_parameter("--format", "FILE",
                      {"For a folder: a description of the input (default: its format.txt, or an "
                       "inferred one)",
                       "폴더용: 입력 형식 설명 (기본값: 폴더의 format.txt, 없으면 추정한 형식)"}),
       reference_parameter(),
       checker_parameter(),
       checker_protocol_parameter(),
       validator_parameter(),
       generator_parameter(),
       {"--for",
        "SECONDS",
        {"After the tests, search for this long (default: one round, of at most 20)",
         "테스트가 끝난 뒤 반례를 찾는 시간 (기본값: 한 바퀴, 최대 20초)"}},
       first_seed_parameter(),
       {.name = "--no-history",
        .about = {"Neither keep nor use what earlier judgings found",
                  "기록을 남기지 않고, 전에 찾은 반례도 쓰지 않습니다"}},
       quickfix_parameter(),
       {.name = "--watch", .about = {"Judge again on each save", "저장할 때마다 다시 채점합니다"}},
       file_parameter("--html", "FILE",
                      {"Also write the report as a page", "HTML 보고서도 씁니다"}),
       file_parameter("--junit", "FILE",
                      {"Also write a JUnit XML report", "JUnit XML 보고서도 씁니다"})},
      {"upsolve judge {} mine.cpp", "upsolve judge mine.cpp --all",
       "upsolve judge {} mine.cpp --samples --junit report.xml"},
      run_judge};
}

Command stress_command() {
  return {
      "stress",
      {"Find a small input on which two programs differ",
       "두 프로그램의 출력이 다른 작은 반례를 찾습니다"},
      {"Runs both on many inputs, the small ones first, and shrinks the first that fails. The "
       "inputs are --like a sample, or come from --gen, from --validator, or from --format, which "
       "is a few lines such as "
       "`N in 1..10^5` and `A[N] in "
       "1..10^9`; docs/descriptions.md has the language. Without --against it looks for crashes "
       "and broken limits.",
       "작은 입력부터 두 프로그램을 실행해 비교하고, 처음 찾은 반례를 줄입니다. 입력은 --like, "
       "--gen, "
       "--validator, "
       "--format으로 만듭니다. 형식 설명은 `N in 1..10^5`, `A[N] in 1..10^9` 같은 몇 줄이면 되고, "
       "문법은 docs/descriptions.md에 있습니다. --against가 없으면 런타임 에러와 제한 초과만 "
       "찾습니다."},
      {file_parameter("SOURCE", "", {"The program to test", "검사할 프로그램"}, true),
       reference_parameter(),
       file_parameter("--like", "INPUT",
                      {"Make inputs like this one, or like those of this problem",
                       "이 입력이나 이 문제의 입력과 같은 형식으로 입력을 만듭니다"}),
       statement_parameter(),
       file_parameter("--format", "FILE", {"A description of the input", "입력 형식 설명"}),
       generator_parameter(),
       validator_parameter(),
       file_parameter(
           "--input", "FILE",
           {"Compare only on this input, and shrink it if there is a --format; - is standard input",
            "이 입력만 비교하고, --format이 있으면 줄입니다. -는 표준 입력"}),
       checker_parameter(),
       checker_protocol_parameter(),
       {"--tolerance",
        "X",
        {"The absolute or relative error that a decimal may have (default: 1e-6)",
         "실수에 허용할 절대 또는 상대 오차 (기본값: 1e-6)"}},
       {.name = "--ignore-case",
        .about = {"Let letter case differ", "대소문자를 구별하지 않습니다"}},
       {.name = "--exact-lines",
        .about = {"Refuse other spacing than the reference has, except at the ends of lines",
                  "줄 끝을 뺀 공백과 줄바꿈도 기준 풀이와 같아야 합니다"}},
       {"--for",
        "SECONDS",
        {"Search for this long (default: 10)", "반례를 찾는 시간 (기본값: 10초)"}},
       {"--runs", "N", {"Search through this many inputs", "비교할 입력의 수"}},
       first_seed_parameter(),
       {"--size",
        "N",
        {"The largest size to try (default: the description's limits, or 100 with --gen)",
         "시도할 최대 크기 (기본값: 형식 설명의 제한, --gen에서는 100)"}},
       {"--time-limit",
        "SECONDS",
        {"The program's CPU time (default: 2)", "프로그램의 CPU 시간 (기본값: 2초)"}},
       {"--memory-limit", "MB", {"Memory (default: 1024)", "메모리 (기본값: 1024)"}},
       {"--language",
        "ID",
        {"The program's language, from `upsolve doctor` (default: by the file's name)",
         "프로그램의 언어. `upsolve doctor`에 나오는 id (기본값: 파일 이름으로 판단)"}},
       folders_parameter(),
       macros_parameter(),
       {.name = "--no-diagnose",
        .about = {"Show the first failing input as it is", "처음 찾은 반례를 줄이지 않고 봅니다"}},
       {"--diagnose-for",
        "SECONDS",
        {"Shrink it for this long (default: 15)", "반례를 줄이는 시간 (기본값: 15초)"}},
       explaining_time_parameter(),
       fix_parameter()},
      {"upsolve stress mine.cpp --against brute.cpp --like sample.in",
       "upsolve stress mine.cpp --against brute.cpp --format format.txt",
       "upsolve stress mine.cpp --against brute.cpp --gen gen.cpp --runs 100"},
      run_stress};
}

Command doctor_command() {
  return {
      "doctor",
      {"Show which languages work here", "이 컴퓨터에서 쓸 수 있는 언어를 봅니다"},
      {"Builds and runs a small program in each language, and says what to install for the rest.",
       "언어마다 작은 프로그램을 빌드해 실행해 보고, 안 되는 언어는 무엇을 설치할지 알려 줍니다."},
      {},
      {"upsolve doctor"},
      run_doctor};
}

}  // namespace upsolve::cli
