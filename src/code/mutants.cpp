#include "code/mutants.hpp"

#include <algorithm>
#include <set>

#include "embedded/mutant.js.hpp"
#include "embedded/mutant.py.hpp"
#include "language/sanitizer.hpp"
#include "language/syntax.hpp"
#include "text/strings.hpp"

namespace upsolve::code {
namespace {

constexpr int kMostCompilations = 4;

bool is_script(Syntax syntax) { return syntax == Syntax::python || syntax == Syntax::javascript; }

// Java says this of a use, which is not where the edit took the assignment away.
bool has_lost_assignment(std::string_view messages, std::string_view old_text) {
  return std::ranges::any_of(language::tokens_of(old_text), [&](std::string_view name) {
    return text::contains(messages, text::format("variable {} might", name));
  });
}

// C takes a call of `max`, which it lacks, and only the linker refuses it.
bool has_unlinked_name(std::string_view messages, std::string_view code) {
  return std::ranges::any_of(language::tokens_of(code), [&](std::string_view word) {
    return text::contains(messages, text::format("undefined reference to `{}'", word));
  });
}

}  // namespace

bool Original::can_share_build(const Edit& edit) const {
  if (is_script(source.syntax)) return edit.text.size() + 100 < sandbox::Call().size();
  return !edit.needs_own_build && site_of(edit, root, source) != nullptr;
}

Mutants::Mutants(const Original& original, std::vector<const Edit*> edits)
    : original_(original),
      edits_(std::move(edits)),
      has_compiled_(edits_.size(), true),
      is_shared_(original.can_share_build(*edits_.front())) {
  if (!is_shared_) {
    build(edits_.front()->applied_to(original.source.text), {});
  } else if (is_script(original.source.syntax)) {
    build_script();
  } else {
    build_switched();
  }
}

language::Build Mutants::build(std::string text, language::Variant variant) {
  const language::Program& like = original_.like;
  builder_ = std::make_unique<language::Builder>(like.builder(),
                                                 original_.source.with_text(std::move(text)));
  variant.like = like.folder();
  const language::Build built = builder_->build(like.host(), variant);
  if (built.folder) {
    runner_ = std::make_unique<language::QuickRunner>(*builder_, *built.folder, like.host(),
                                                      original_.limits);
  }
  return built;
}

void Mutants::build_script() {
  const language::SourceFile& source = original_.source;
  std::string driver(source.syntax == Syntax::python ? embedded::kMutantPy : embedded::kMutantJs);
  // They are never reached, but the server sees them and imports their modules before it forks.
  for (const Node* const statement : original_.root.children) {
    if (statement->type.starts_with("import_")) driver.append(statement->text).append("\n");
  }
  build(driver, {.files = {{source.local.home.place / "upsolve-original", source.text}}});
}

void Mutants::build_switched() {
  const language::SourceFile& source = original_.source;
  std::vector<Alternative> alternatives;
  for (const Edit* const edit : edits_) {
    alternatives.push_back({edit, site_of(*edit, original_.root, source), alternatives.size()});
    sites_.push_back(alternatives.back().site->start);
  }
  const language::Variant variant = source.syntax == Syntax::c
                                        ? language::unoptimised_variant()
                                        : language::Variant{{"-Xmaxerrs", "9999"}};
  // Those that the compiler names are left out of the next try.
  for (int tries = 0; tries < kMostCompilations; ++tries) {
    const language::Build built = build(switched(source, original_.root, alternatives), variant);
    std::set<int> lines;
    for (const std::string_view line : text::lines_of(built.messages)) {
      lines.insert(source.line_named_in(line).value_or(0));
    }
    const auto is_named = [&](const Alternative& one) {
      const Edit& edit = *one.edit;
      has_compiled_[one.number] =
          lines.lower_bound(one.first_line) == lines.upper_bound(one.last_line) &&
          !has_unlinked_name(built.messages, edit.text) &&
          (source.syntax != Syntax::java ||
           !has_lost_assignment(built.messages,
                                source.text.substr(edit.start, edit.end - edit.start)));
      return !has_compiled_[one.number];
    };
    if (built.folder || std::erase_if(alternatives, is_named) == 0) return;
  }
}

std::optional<std::string> Mutants::run(std::size_t number, std::string_view input,
                                        double seconds) const {
  const Edit& edit = *edits_[number];
  const Syntax syntax = original_.source.syntax;
  const std::string milliseconds = std::to_string(1 + static_cast<int>(1e3 * seconds));
  sandbox::Words arguments;
  if (is_shared_ && is_script(syntax)) {
    arguments = {std::to_string(edit.start), std::to_string(edit.end), milliseconds,
                 "=" + edit.text};
  } else if (is_shared_) {
    arguments = {std::to_string(sites_[number]), std::to_string(number), milliseconds};
  }
  // It is better that the program stops itself, since otherwise its server has to be started again.
  std::optional<sandbox::Served> served = runner_->run(input, 2 * seconds + 0.1, arguments);
  return served ? std::optional(std::move(served->output)) : std::nullopt;
}

}  // namespace upsolve::code
