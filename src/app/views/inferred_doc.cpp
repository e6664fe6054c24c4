#include "app/replay.hpp"
#include "app/views/report_parts.hpp"

namespace upsolve::app {

using text::say;

std::string file_of(const InferredFormat& inferred, Language language) {
  std::string file = inferred.format;
  if (inferred.guessed.empty()) return file;
  file += '\n';
  for (const Message& guess : inferred.guessed) file += "# " + guess.in(language) + '\n';
  return file;
}

Json to_json(const InferredFormat& inferred, Language language) {
  return {{"format", inferred.format},
          {"has_cases", inferred.has_cases},
          {"guessed", to_json(inferred.guessed, language)}};
}

doc::Blocks inferred_blocks(const InferredFormat& inferred) {
  constexpr std::size_t kMostLines = 30;
  doc::Blocks blocks{
      doc::Heading{say("The input's format was inferred", "입력 형식은 추정한 것입니다")},
      doc::Verbatim{inferred.format, kMostLines, true}};
  for (const Message& guess : inferred.guessed) blocks.emplace_back(doc::Paragraph{guess});
  const bool is_found = !inferred.saved_as.empty();
  blocks.emplace_back(
      doc::Paragraph{is_found ? say("The problem may forbid an input that this allows. To correct "
                                    "it, save it and edit the file, which is used from then on:",
                                    "문제가 허용하지 않는 입력이 나올 수 있습니다. 고치려면 저장한 "
                                    "뒤 파일을 편집하세요. 그다음부터는 그 파일을 씁니다:")
                              : say("The problem may forbid an input that this allows. To correct "
                                    "it, save it, edit the file, and give that to --format:",
                                    "문제가 허용하지 않는 입력이 나올 수 있습니다. 고치려면 저장한 "
                                    "뒤 파일을 편집해서 --format에 주세요:")});
  blocks.emplace_back(doc::Command{
      upsolve_command(text::format("infer {} > {}", inferred.arguments,
                                   is_found ? path_word(inferred.saved_as) : "format.txt"))});
  return blocks;
}

}  // namespace upsolve::app
