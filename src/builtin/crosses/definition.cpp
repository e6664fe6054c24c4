// The text of a case and of an answer.
#include "builtin/crosses/crosses.hpp"
#include "builtin/kit/adapter.hpp"

namespace upsolve::crosses {
namespace {

void write_as_lines(const std::vector<std::vector<Cross>>& parts, text::Writer& output) {
  std::int64_t count = 0;
  for (const std::vector<Cross>& part : parts) count += std::ssize(part);
  output.put(count, '\n');
  for (const std::vector<Cross>& part : parts) {
    for (const Cross& cross : part) {
      output.put(cross.row + 1, ' ', cross.col + 1, ' ', cross.size, '\n');
    }
  }
}

void write_as_json(const std::vector<std::vector<Cross>>& parts, text::Writer& output) {
  output.put(R"({"possible":true,"crosses":[)");
  std::string_view comma;
  for (const std::vector<Cross>& part : parts) {
    for (const Cross& cross : part) {
      output.put(std::exchange(comma, ","), R"({"row":)", cross.row + 1, R"(,"column":)",
                 cross.col + 1, R"(,"size":)", cross.size, '}');
    }
  }
  output.put("]}");
}

}  // namespace

// With no spaces between the cells.
void Crosses::write(const Case& stars, text::Writer& output) {
  output.put(stars.rows(), ' ', stars.cols(), '\n');
  for (int row = 0; row < stars.rows(); ++row) {
    for (const int star : stars.row(row)) output.put(kCell.symbols[star]);
    output.put('\n');
  }
}

void Crosses::write_answer(const AnswerInParts& answer, bool as_json, text::Writer& output) {
  if (!answer) return output.put(as_json ? R"({"possible":false})" : "-1\n");
  as_json ? write_as_json(*answer, output) : write_as_lines(*answer, output);
}

void Crosses::write_answer(const Answer& answer, bool as_json, text::Writer& output) {
  write_answer(answer ? AnswerInParts(std::in_place, 1, *answer) : std::nullopt, as_json, output);
}

const builtin::AnyDefinition& definition() { return builtin::kAdapter<Crosses>; }

}  // namespace upsolve::crosses
