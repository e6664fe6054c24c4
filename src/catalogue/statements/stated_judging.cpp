#include "catalogue/statements/stated_judging.hpp"

#include <algorithm>

#include "catalogue/calls.hpp"
#include "catalogue/imports/bundle.hpp"
#include "catalogue/layouts/layouts.hpp"
#include "catalogue/problem_of.hpp"
#include "catalogue/statements/plain_tex.hpp"
#include "catalogue/statements/statement.hpp"
#include "checker/tokens.hpp"
#include "text/strings.hpp"

namespace upsolve::catalogue {
namespace {

// A page that was saved as Markdown has each formula as MathJax drew it, and last as TeX.
std::string without_drawn_formulas(std::string_view words) {
  constexpr std::string_view kEnd = "</mjx-container>";
  std::string plain;
  while (text::contains(text::after(words, "<mjx-container"), kEnd)) {
    plain += text::before(words, "<mjx-container");
    words = text::after(words, "<mjx-container");
    const std::string_view tex = text::after(text::before(words, kEnd), "mjx-copytext\">");
    plain += plain_tex(text::before(tex, "</span>"));
    words = text::after(words, kEnd);
  }
  return plain.append(words);
}

// Format blocks and pasted text still have their TeX.
Passages with_plain_tex(Passages passages) {
  for (Passage& passage : passages) {
    passage.text = without_drawn_formulas(passage.text);
    std::vector<std::string> lines;
    for (const std::string_view line : text::lines_of(passage.text)) {
      lines.push_back(text::contains(line, "\\") ? plain_tex(line) : std::string(line));
    }
    passage.text = text::joined(lines, "\n");
  }
  return passages;
}

// Text that is pasted into a Markdown file has no headings, and needs its line breaks.
Passages as_pasted(Passages passages, const Path& file) {
  if (file.extension() == ".md" && !file.stem().string().starts_with("README") &&
      std::ranges::none_of(passages, &Passage::is_heading)) {
    passages = {{Passage::Kind::prose, std::string(text::trimmed(DataFile::at(file).read()))}};
  }
  return with_plain_tex(std::move(passages));
}

void drop_what_is_set(const problem::Location& location, StatedJudging& stated) {
  if (location.layout != name_of(Layout::plain)) {
    stated.seconds.reset();
    stated.memory_mb.reset();
    return;
  }
  const Path folder = unpacked(location.folder).value_or(location.folder);
  const Settings settings(settings_file(folder));
  const Settings limits = settings.map("limits");
  const bool has_other_settings = is_polygons(folder);
  if (limits.has("time_limit") || has_other_settings || is_file(folder / ".timelimit") ||
      Settings::of_ini(folder / "domjudge-problem.ini").has("timelimit")) {
    stated.seconds.reset();
  }
  if (limits.has("memory") || has_other_settings) stated.memory_mb.reset();
  for (const std::string& flag : settings.words("validator_flags").value_or(Words{})) {
    if (flag.starts_with("case_")) stated.allows_any_case = false;
    if (flag.starts_with("float_")) stated.absolute_tolerance = stated.relative_tolerance = {};
  }
}

void loosen(const StatedJudging& stated, std::shared_ptr<const problem::Checker>& checker) {
  const bool has_tolerance = stated.absolute_tolerance || stated.relative_tolerance;
  const checker::TokenComparison* const own = checker::comparison_of(*checker);
  if (own == nullptr || (!has_tolerance && !stated.allows_any_case)) return;
  checker::TokenComparison comparison = *own;
  if (has_tolerance) {
    comparison.rules.absolute_tolerance = stated.absolute_tolerance;
    comparison.rules.relative_tolerance = stated.relative_tolerance;
    comparison.rules.tolerated = checker::Tolerated::either_decimal;
  }
  comparison.rules.case_sensitive &= !stated.allows_any_case;
  comparison.allows_any_case |= stated.allows_any_case;
  const Words flags = checker::flags_for(comparison.rules, {.case_sensitive = true});
  checker = checker::by_tokens(std::move(comparison), text::joined(flags, " "),
                               checker->traits().is_strict);
}

void take_limits(const StatedJudging& stated, problem::Problem& problem) {
  problem::Limits& limits = problem.limits;
  if (stated.seconds) set_time_limit(problem, *stated.seconds);
  limits.memory_mb = stated.memory_mb.value_or(limits.memory_mb);
  limits.stack_bytes = std::min(limits.stack_bytes, limits.memory_mb * sandbox::kMegabyte);
  if (stated.is_baekjoons && (stated.seconds || stated.memory_mb)) {
    Package site{.entry = {}, .memory_mb = limits.memory_mb};
    use_baekjoons_rules(site);
    limits.allowances = site.allowances;
  }
}

}  // namespace

Passages pasted_statement(const std::string& file) {
  text::Source::open(file);
  return as_pasted(passages_of_file(file), file);
}

Passages pasted_statement(const problem::Problem& problem) {
  Passages all;
  if (!problem.statement) return all;
  for (problem::Section& section : problem.statement(Language::english).sections) {
    if (!section.heading.empty()) all.push_back({Passage::Kind::heading, section.heading});
    std::ranges::move(as_pasted(std::move(section.passages), section.file),
                      std::back_inserter(all));
  }
  return all;
}

void judge_as_stated(StatedJudging stated, problem::Problem& problem) {
  if (problem.location) drop_what_is_set(*problem.location, stated);
  take_limits(stated, problem);
  if (checker::comparison_of(*problem.checker) != nullptr) {
    problem.many_answers = stated.many_answers;
  }
  loosen(stated, problem.checker);
  change_groups(problem, [stated](problem::Group& group) {
    for (problem::Test& test : group.tests) loosen(stated, test.checker);
  });
}

void judge_as_stated(const Package& package, problem::Problem& problem) {
  try {
    const Passages statement = passages_of_statement(package);
    if (statement.empty() || problem.refusal) return;
    const bool is_markdown =
        !package.statement && statement_in(package.entry.folder).extension() == ".md";
    if (call_as_stated(is_markdown ? pasted_statement(problem) : statement, problem)) return;
    judge_as_stated(judging_in(pasted_statement(problem)), problem);
  } catch (const InputError& error) {
    problem.warnings.push_back(text::say("the statement's limits are not used: {}",
                                         "지문의 제한을 쓰지 못했습니다: {}", error.message()));
  }
}

}  // namespace upsolve::catalogue
