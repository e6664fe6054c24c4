#include <set>

#include "app/views/views.hpp"
#include "app/views/wording.hpp"

namespace upsolve::app {
namespace {

// The steps of one run of a line share a row.
doc::Blocks blocks_of(const std::vector<code::Step>& steps, const judge::SourceText& source) {
  constexpr std::size_t kLongestCode = 40;
  const std::vector<std::string_view> lines = text::lines_of(source.text);
  doc::Table table{{text::say("line", "줄"), text::say("code", "코드"), text::say("values", "값")}};
  for (auto step = steps.begin(); step != steps.end();) {
    const int line = step->line;
    std::set<std::string_view> names;
    std::vector<std::string> values;
    for (; step != steps.end() && step->line == line &&
           names.insert(text::before(step->name, "[")).second;
         ++step) {
      values.push_back(text::format("{} = {}", step->name, step->value));
    }
    const std::string_view code =
        line >= 1 && line <= std::ssize(lines) ? text::trimmed(lines[line - 1]) : "";
    table.rows.push_back(
        {{doc::untranslated(std::to_string(line)), doc::Role::blank},
         {doc::untranslated(text::shortened(text::replaced(code, "\t", " "), kLongestCode)),
          doc::Role::blank},
         {doc::untranslated(text::joined(values, ", "))}});
  }
  return {doc::Heading{text::say("What each line assigned", "각 줄이 대입한 값")}, table,
          doc::Line{}};
}

}  // namespace

doc::Blocks blocks_of(const RunResult& result) {
  doc::Blocks blocks{doc::Verbatim{result.compiler_output, kMostCompilerLines}};
  if (result.steps) doc::append(blocks, blocks_of(*result.steps, result.source));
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
  if (result.steps) {
    Json& steps = object["steps"] = Json::array();
    for (const code::Step& step : *result.steps) {
      steps.push_back({{"line", step.line}, {"name", step.name}, {"value", step.value}});
    }
  }
  if (result.record) object.update(usage_json(*result.record));
  object["warnings"] = to_json(result.warnings, language);
  return object;
}

}  // namespace upsolve::app
