#include "app/views/views.hpp"
#include "app/views/wording.hpp"

namespace upsolve::app {

doc::Blocks blocks_of(const RunResult& result) {
  doc::Blocks blocks{doc::Verbatim{result.compiler_output, kMostCompilerLines}};
  if (result.verdict != judge::Verdict::accepted) {
    blocks.emplace_back(
        doc::Line{{{text::say("{}: ", "{}: ", code_of(result.verdict)), doc::Role::fault, true},
                   {result.message}}});
  }
  if (result.line) {
    blocks.emplace_back(doc::Listing{result.source.path, result.source.text, {{*result.line}}});
  }
  if (const std::optional<sandbox::Record>& record = result.record) {
    const double megabytes = static_cast<double>(record->peak_memory_bytes) / sandbox::kMegabyte;
    blocks.emplace_back(doc::Line{
        {{text::say("{:.2f} s, {:.0f} MB", "{:.2f}초, {:.0f} MB", record->cpu_seconds, megabytes),
          doc::Role::blank}}});
  }
  return blocks;
}

Json to_json(const RunResult& result, Language language) {
  const bool is_ok = result.verdict == judge::Verdict::accepted;
  Json object{{"ok", is_ok}};
  if (!is_ok) {
    object.update({{"verdict", code_of(result.verdict)}, {"message", result.message.in(language)}});
  }
  if (result.line) object["location"] = {{"file", result.source.path}, {"line", *result.line}};
  if (!result.compiler_output.empty()) object["compiler_output"] = result.compiler_output;
  if (result.record) object.update(usage_json(*result.record));
  object["warnings"] = to_json(result.warnings, language);
  return object;
}

}  // namespace upsolve::app
