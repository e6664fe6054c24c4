#include "cli/table/entries.hpp"

namespace upsolve::cli {

Parameter problem_name(bool required) {
  return {.name = "PROBLEM",
          .about = {"An id from `upsolve list`, or the contest's title or number",
                    "`upsolve list`의 id, 또는 대회의 문제 제목이나 번호"},
          .required = required,
          .completion = Completion::problem};
}

Parameter problem_or_folder(bool required) {
  Parameter parameter = problem_name(required);
  parameter.about = {"An id from `upsolve list`, a number, a title, a URL, or a folder",
                     "`upsolve list`의 id, 문제의 번호, 제목, URL, 또는 폴더"};
  return parameter;
}

Parameter with_rest(Parameter parameter) {
  parameter.takes_rest = true;
  return parameter;
}

Parameter input_parameter(bool required) {
  return file_parameter(
      "INPUT", "", {"The input file; - is standard input", "입력 파일. -는 표준 입력"}, required);
}

Parameter file_parameter(std::string_view name, std::string_view value, const text::Phrase& about,
                         bool required) {
  return {name, value, about, required, Completion::file};
}

Parameter statement_parameter() {
  return file_parameter(
      "--statement", "FILE",
      {"The problem's statement, for names and limits: text, Markdown, HTML or TeX",
       "이름과 제한을 읽을 문제 지문. 텍스트, Markdown, HTML, TeX 파일"});
}

}  // namespace upsolve::cli
