// The rows for the commands that are about problems, their inputs and their outputs.
#include "cli/handlers.hpp"
#include "cli/table/entries.hpp"

namespace upsolve::cli {

Command list_command() {
  return {"list",
          {"List the problems", "문제 목록을 봅니다"},
          {"With a problem, shows its names, test sets and families of inputs. With a folder, "
           "lists the problems under it. With a number, a link or some words, searches the "
           "collections.",
           "문제를 지정하면 다른 이름, 테스트 세트, 입력 유형을 보여 줍니다. 폴더를 지정하면 그 "
           "아래의 문제를 나열합니다. 번호, 링크, 검색어를 주면 컬렉션에서 찾습니다."},
          {with_rest(problem_or_folder(false)),
           {"--name",
            "TEXT",
            {"Only a folder's or the collections' problems with this in their name",
             "폴더나 컬렉션의 문제 중 이름에 이 말이 들어간 것만"}},
           {"--year", "YEAR", {"Only those of this year", "이 연도의 문제만"}},
           {"--round",
            "TEXT",
            {"Only those of this round, such as 1a or qualification",
             "이 라운드의 문제만. 예: 1a, qualification"}},
           {"--tag",
            "TAG",
            {"Only those with this tag, such as bfs", "이 태그가 붙은 문제만. 예: bfs"}},
           {"--level",
            "LEVEL",
            {"Only those of this level, such as silver, gold4, 2 or easy",
             "이 난이도의 문제만. 예: silver, gold4, 2, easy"}},
           {"--collection", "NAME", {"Only those of this collection", "이 컬렉션의 문제만"}},
           {.name = "--unsolved",
            .about = {"Only those that you have not solved in upsolve",
                      "upsolve에서 아직 풀지 않은 문제만"}}},
          {"upsolve list", "upsolve list {}"},
          run_list};
}

Command show_command() {
  return {
      "show",
      {"Show a problem's statement, hints or editorial", "문제의 지문, 힌트, 해설을 봅니다"},
      {"Shows the statement with its limits and examples. For a problem that has none, it shows "
       "the form of the input and two small examples.",
       "지문을 제한, 예제와 함께 보여 줍니다. 지문이 없는 문제는 입력 형식과 작은 예제 두 개를 "
       "보여 줍니다."},
      {problem_or_folder(),
       {"--hint",
        "N",
        {"Only hint N; they go from a nudge to the method",
         "N번째 힌트만 봅니다. 뒤로 갈수록 풀이에 가깝습니다"}},
       {.name = "--editorial",
        .about = {"The method, why it is right, its cost and its code",
                  "풀이, 증명, 시간 복잡도, 코드를 봅니다"}},
       {.name = "--solution", .about = {"The source of a reference", "기준 풀이의 소스를 봅니다"}}},
      {"upsolve show {}", "upsolve show {} --hint 1"},
      run_show};
}

Command explain_command() {
  return {"explain",
          {"Show in pictures why the answer is what it is", "답이 왜 그런지 그림으로 보여 줍니다"},
          {"Draws what proves the answer to one case, and the steps that lead there. Of a large "
           "case it draws the part that matters. Without INPUT, reads standard input.",
           "케이스 하나의 답을 확인할 수 있는 근거와 그 과정을 그립니다. 큰 케이스는 중요한 부분만 "
           "그립니다. INPUT이 없으면 표준 입력을 읽습니다."},
          {problem_name(),
           input_parameter(),
           {"--case", "K", {"Which case (default: 1)", "설명할 케이스 (기본값: 1)"}},
           file_parameter("--html", "FILE",
                          {"Also write a page that plays the steps",
                           "단계를 재생할 수 있는 HTML 페이지도 씁니다"}),
           {"--example",
            "N",
            {"Instead of INPUT, example N of `upsolve show`",
             "INPUT 대신 `upsolve show`의 N번째 예제를 씁니다"}},
           {"--at",
            "R,C",
            {"In a large case, draw the part round row R, column C",
             "큰 케이스에서 R행 C열 주변을 그립니다"}},
           {"--steps",
            "N",
            {"Print at most N steps (default: 12)", "단계를 N개까지 출력합니다 (기본값: 12)"}}},
          {"upsolve explain {} --example 1", "upsolve explain {} input.txt --html why.html"},
          run_explain};
}

Command solve_command() {
  return {
      "solve",
      {"Print the answers", "답을 출력합니다"},
      {"Prints the reference's answers; for a built-in problem, also for sizes far past the "
       "contest's. Without INPUT, reads standard input.",
       "기준 풀이의 답을 출력합니다. 내장 문제는 대회 제한보다 훨씬 큰 입력도 받습니다. INPUT이 "
       "없으면 표준 입력을 읽습니다."},
      {problem_or_folder(),
       input_parameter(),
       {"--threads",
        "N",
        {"Use at most N threads (default: all processors)",
         "스레드를 N개까지 씁니다 (기본값: 모든 프로세서)"}},
       {.name = "--method",
        .value = "M",
        .about = {"tuned (default), readable or naive", "tuned(기본값), readable, naive 중 하나"},
        .choices = {"tuned", "readable", "naive"}}},
      {"upsolve solve {} input.txt", "upsolve gen {} | upsolve solve {} --json"},
      run_solve};
}

Command validate_command() {
  return {"validate",
          {"Tell whether an input keeps the contest's limits",
           "입력이 대회 제한을 지키는지 검증합니다"},
          {"Names the test sets that the input fits, or the first limit that it breaks. Without "
           "INPUT, reads standard input.",
           "입력이 들어맞는 테스트 세트나, 처음으로 어긴 제한을 알려 줍니다. INPUT이 없으면 표준 "
           "입력을 읽습니다."},
          {problem_or_folder(false), input_parameter(),
           file_parameter("--format", "FILE",
                          {"Instead of PROBLEM, a description of the input",
                           "PROBLEM 대신 쓸 입력 형식 설명"})},
          {"upsolve validate {} input.txt"},
          run_validate};
}

Command check_command() {
  return {"check",
          {"Tell whether an output is right", "출력이 맞는지 채점합니다"},
          {"Accepts any right answer, and says where and why a wrong one fails. Like the contests' "
           "judges it ignores letter case and spacing, but warns of them.",
           "맞는 답은 모두 인정하고, 틀린 답은 어디가 왜 틀렸는지 알려 줍니다. 대회 채점기처럼 "
           "대소문자와 공백의 차이는 무시하되 경고합니다."},
          {problem_or_folder(), input_parameter(true),
           file_parameter(
               "OUTPUT", "",
               {"The output to check; - is standard input", "채점할 출력. -는 표준 입력"}, true)},
          {"upsolve check {} input.txt output.txt",
           "./mine < input.txt | upsolve check {} input.txt -"},
          run_check};
}

Command gen_command() {
  return {"gen",
          {"Print an input", "입력을 만듭니다"},
          {"The same options give the same bytes on every machine. The input keeps the contest's "
           "limits unless --size or --cases asks for more.",
           "옵션이 같으면 어느 컴퓨터에서나 같은 입력이 나옵니다. --size나 --cases로 더 크게 "
           "요청하지 않는 한 대회 제한을 지킵니다."},
          {problem_or_folder(false),
           file_parameter("--format", "FILE",
                          {"Instead of PROBLEM, a description of the input",
                           "PROBLEM 대신 쓸 입력 형식 설명"}),
           {"--seed",
            "S",
            {"A whole number that picks the input (default: 1)", "입력을 정하는 정수 (기본값: 1)"}},
           {.name = "--family",
            .value = "F",
            .about = {"tiny, random (default), largest, or one from `upsolve list PROBLEM`",
                      "tiny, random(기본값), largest, 또는 `upsolve list PROBLEM`에 나오는 유형"},
            .completion = Completion::family},
           {"--size", "N", {"N, or the longer side of a grid", "N, 또는 격자의 긴 변"}},
           {"--cases", "T", {"The number of cases", "케이스의 수"}},
           {"--test",
            "NAME",
            {"Instead, the input of one of the judge's tests",
             "대신 judge가 쓰는 테스트의 입력을 출력합니다"}}},
          {"upsolve gen {} --family tiny --seed 7", "upsolve gen {} --family largest > largest.txt",
           "upsolve gen {} --test sample/1"},
          run_gen};
}

Command infer_command() {
  return {
      "infer",
      {"Work out the input's format from tests and a statement",
       "테스트와 지문을 보고 입력 형식을 알아냅니다"},
      {"Prints a description that --format takes, with what had to be guessed as comments. Saved "
       "as format.txt in a problem's folder, it is used from then on.",
       "--format에 줄 수 있는 형식 설명을 출력하고, 추정한 내용은 주석으로 덧붙입니다. 문제 폴더에 "
       "format.txt로 저장하면 그다음부터 그 파일을 씁니다."},
      {file_parameter(
           "PROBLEM|INPUT...", "",
           {"A problem, or files with an input each", "문제, 또는 입력이 하나씩 든 파일들"}, true),
       statement_parameter()},
      {"upsolve infer sample.in --statement statement.txt",
       "upsolve infer tests > tests/format.txt"},
      run_infer};
}

Command collection_command() {
  return {"collection",
          {"Add, list, update or remove collections of problems",
           "문제 컬렉션을 추가, 조회, 갱신, 삭제합니다"},
          {"A collection is a folder of problems, which is remembered where it is, or a git "
           "repository, which is cloned. Its problems can then be named by number, title or URL. "
           "testcase-ac has Baekjoon's. Removing one never deletes a folder of yours.",
           "컬렉션은 문제가 든 폴더나 git 저장소입니다. 폴더는 위치만 기억하고 저장소는 "
           "내려받습니다. 그 뒤로는 문제를 번호, 제목, URL로 부를 수 있습니다. 백준 문제는 "
           "testcase-ac에 있습니다. 컬렉션을 빼도 내 폴더는 지우지 않습니다."},
          {// In the order of CollectionRequest::Action.
           {.name = "ACTION",
            .about = {"add, list, update or remove", "add, list, update, remove 중 하나"},
            .required = true,
            .choices = {"add", "list", "update", "remove"}},
           file_parameter("SOURCE|NAME", "",
                          {"To add: testcase-ac, library-checker, google, a git URL or a folder. "
                           "Otherwise a collection's name",
                           "추가할 때는 testcase-ac, library-checker, google, git URL, 폴더 중 "
                           "하나. 그 밖에는 컬렉션 이름"}),
           {"--name",
            "NAME",
            {"What to call it (default: the end of its path)",
             "컬렉션에 붙일 이름 (기본값: 경로의 끝)"}}},
          {"upsolve collection list"},
          run_collection};
}

Command verify_command() {
  return {
      "verify",
      {"Tell whether the problems in a folder can be judged",
       "폴더의 문제를 채점할 수 있는지 검사합니다"},
      {"For one package or a whole tree: whether each loads, has all its data, accepts its own "
       "answers and rejects spoiled ones, or why not. In a collection it also tries the "
       "references, the validators and the wrong programs.",
       "패키지 하나 또는 폴더 아래의 모든 패키지가 읽히는지, 데이터가 온전한지, 자기 정답은 "
       "인정하고 망가뜨린 답은 거르는지 확인하고, 아니라면 이유를 알려 줍니다. 컬렉션에서는 기준 "
       "풀이, 검증기, 틀린 풀이도 실행해 봅니다."},
      {file_parameter("FOLDER", "",
                      {"A problem's folder, one that has many under it, or a collection's name",
                       "문제의 폴더, 그 아래에 여러 문제가 있는 폴더, 또는 컬렉션 이름"},
                      true),
       {"--sample",
        "N",
        {"Only N of its problems, drawn at random", "무작위로 고른 문제 N개만 검사합니다"}},
       {"--seed",
        "S",
        {"A whole number that picks the sample (default: 1)", "표본을 정하는 정수 (기본값: 1)"}}},
      {"upsolve verify ."},
      run_verify};
}

}  // namespace upsolve::cli
