#include "cli/stress.hpp"

namespace upsolve::cli {
namespace {

Parameter file(std::string_view name, std::string_view value, const text::Phrase& about,
               bool required = false) {
  return {name, value, about, required, Completion::file};
}

}  // namespace

Command stress_command() {
  return {
      "stress",
      {"Find a small input on which two programs differ",
       "두 프로그램의 출력이 다른 작은 반례를 찾습니다"},
      {"Runs both on many inputs, the small ones first, and shrinks the first that fails. The "
       "inputs "
       "come from --gen or from --format, which is a few lines such as `N in 1..10^5` and `A[N] in "
       "1..10^9`; docs/stress.md has the language.",
       "작은 입력부터 두 프로그램을 실행해 비교하고, 처음 찾은 반례를 줄입니다. 입력은 --gen이나 "
       "--format으로 만듭니다. 형식 설명은 `N in 1..10^5`, `A[N] in 1..10^9` 같은 몇 줄이면 되고, "
       "문법은 docs/stress.md에 있습니다."},
      {file("SOURCE", "", {"The program to test", "검사할 프로그램"}, true),
       file("--against", "SOURCE",
            {"A program that is right, however slow", "느려도 답은 맞는 기준 풀이"}, true),
       file("--format", "FILE", {"A description of the input", "입력 형식 설명"}),
       file("--gen", "SOURCE",
            {"A program that prints an input, given a seed and a size as its arguments",
             "시드와 크기를 인자로 받아 입력을 출력하는 생성기"}),
       file(
           "--input", "FILE",
           {"Compare only on this input, and shrink it if there is a --format; - is standard input",
            "이 입력만 비교하고, --format이 있으면 줄입니다. -는 표준 입력"}),
       file("--checker", "SOURCE",
            {"For many right answers: is given the files of the input, the output and the "
             "reference's output, and exits with 0 to accept or 1 to reject",
             "답이 여러 개일 때 쓰는 체커. 입력, 출력, 기준 풀이의 출력 파일을 인자로 받아 맞으면 "
             "0, "
             "틀리면 1로 종료합니다"}),
       {"--tolerance",
        "X",
        {"The absolute or relative error that any number may have (default: 1e-6, only for "
         "decimals)",
         "모든 수에 허용할 절대 또는 상대 오차 (기본값: 소수에만 1e-6)"}},
       {"--for",
        "SECONDS",
        {"Search for this long (default: 10)", "반례를 찾는 시간 (기본값: 10초)"}},
       {"--runs", "N", {"Search through this many inputs", "비교할 입력의 수"}},
       {"--seed", "S", {"The first seed (default: 1)", "첫 시드 (기본값: 1)"}},
       {"--size",
        "N",
        {"The largest size to try (default: 1000, or 100 with --gen)",
         "시도할 최대 크기 (기본값: 1000, --gen에서는 100)"}},
       {"--time-limit",
        "SECONDS",
        {"The program's CPU time (default: 2)", "프로그램의 CPU 시간 (기본값: 2초)"}},
       {"--memory-limit", "MB", {"Memory (default: 1024)", "메모리 (기본값: 1024)"}},
       {"--language",
        "ID",
        {"The program's language, from `upsolve doctor` (default: by the file's name)",
         "프로그램의 언어. `upsolve doctor`에 나오는 id (기본값: 파일 이름으로 판단)"}},
       {.name = "--no-diagnose",
        .about = {"Show the first failing input as it is", "처음 찾은 반례를 줄이지 않고 봅니다"}},
       {"--diagnose-for",
        "SECONDS",
        {"Shrink it for this long (default: 15)", "반례를 줄이는 시간 (기본값: 15초)"}}},
      {"upsolve stress mine.cpp --against brute.cpp --format format.txt",
       "upsolve stress mine.cpp --against brute.cpp --gen gen.cpp --runs 100"},
      run_stress};
}

}  // namespace upsolve::cli
