#include "app/views/wording.hpp"

#include <cmath>

namespace upsolve::app {

using text::say;

doc::Table table_of(const problem::Facts& facts) {
  doc::Table table;
  for (const auto& [name, value] : facts) table.rows.push_back({{name}, {value}});
  return table;
}

std::string score_text(double score) {
  return text::format("{:.10g}", std::round(score * 1e6) / 1e6);
}

std::string out_of(double score, double most) {
  return std::isinf(most) ? score_text(score)
                          : text::format("{}/{}", score_text(score), score_text(most));
}

Message spelled_out(judge::Verdict verdict) {
  return say("{}: {}", "{}: {}", code_of(verdict), name_of(verdict));
}

Message summary_of(const judge::Report& report) {
  Message summary = spelled_out(report.verdict);
  if (report.leaves_out_sets && report.verdict == judge::Verdict::accepted) {
    summary =
        say("{}, but the test sets were not run", "{} (테스트 세트는 채점하지 않음)", summary);
  } else if (report.has_run() && std::isinf(report.max_score)) {
    summary = say("{}, {} points", "{}, {}점", summary, score_text(report.score));
  } else if (report.has_run() && report.max_score > 0) {
    summary = say("{}, {} of {} points", "{}, {}점 / {}점", summary, score_text(report.score),
                  score_text(report.max_score));
  }
  if (!report.is_partial()) return summary;
  return say("{}; a partial result, as some tests could not be judged",
             "{}. 채점하지 못한 테스트가 있어 일부만의 결과입니다", summary);
}

}  // namespace upsolve::app
