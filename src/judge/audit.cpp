#include "judge/audit.hpp"

#include "algo/hash.hpp"
#include "judge/examples.hpp"
#include "judge/fitness.hpp"
#include "language/sanitizer.hpp"
#include "text/characters.hpp"

namespace upsolve::judge {
namespace {

using text::say;

constexpr std::size_t kLargestQuickToSanitize = 64 << 10;

std::string file_name_of(const Helper& helper) {
  return text::escaped(sandbox::Path(helper.source().path).filename().string());
}

// The machine that the limits were set on may have been twice as fast.
std::optional<Message> strain_in(const Helper& reference, const Trial& run, Verdict verdict) {
  const sandbox::Record& record = run.outcome.record;
  const sandbox::Limits& limits = reference.limits();
  const bool is_slow =
      verdict == Verdict::time_limit && record.cpu_seconds > limits.cpu_seconds / 2;
  const std::int64_t extra = reference.builder().language().extra_memory_mb * sandbox::kMegabyte;
  const bool is_wordy =
      verdict == Verdict::output_limit && std::ssize(run.outcome.output) > limits.output_bytes / 2;
  const bool is_heavy = record.peak_memory_bytes > limits.memory_bytes + extra;
  if (reference.may_be_slow() || (!is_slow && !is_wordy && !is_heavy)) return std::nullopt;
  return say("{} is itself near or past a limit", "{}도 제한에 가깝거나 제한을 넘습니다",
             file_name_of(reference));
}

}  // namespace

void Audit::prepare() {
  if (std::exchange(is_prepared_, true)) return;
  if (validation_ != nullptr) validation_->start_own_builds();
  auto sanitizing = std::async(std::launch::async, [this] {
    const bool is_c = reference_.source().syntax == language::Syntax::c;
    return is_c ? language::build_sanitized(reference_.builder(), context_.host) : std::nullopt;
  });
  others_ = sound_helpers(unbuilt_, context_);
  const std::optional<sandbox::Path> build = sanitizing.get();
  if (!build) return;
  sanitized_ = std::make_unique<language::Program>(reference_.builder(), *build, context_.host);
  for (const problem::Test* const test : small_tests_of(context_.problem)) {
    const auto violation =
        language::find_violation(*sanitized_, test->input(), reference_.patience(), std::nullopt);
    if (violation) harmless_lines_.insert(violation->line);
  }
}

std::optional<Drop> Audit::ask_others(const sandbox::MemoryFile& input, const Trial& answer,
                                      Verdict verdict, bool& agrees) {
  for (const std::unique_ptr<Helper>& other : others_) {
    const Trial trial =
        try_program(other->program(), input, other->patience(),
                    {*context_.problem.checker, [&] { return answer.outcome.output; }});
    // Some are brute forces, but it is telling if a right program is too slow where this one is.
    if (is_over_limit(trial.ruling.verdict) && !is_over_limit(verdict)) continue;
    if (trial.ruling.verdict == Verdict::wrong_answer) {
      return Drop{Drop::Kind::references_differ,
                  say("{} and {} give different answers", "{} 파일과 {} 파일의 답이 다릅니다",
                      file_name_of(reference_), file_name_of(*other))};
    }
    if (trial.ruling.verdict != Verdict::accepted) {
      return Drop{Drop::Kind::reference_failed,
                  say("{}: {}", "{}: {}", file_name_of(*other), trial.ruling.message)};
    }
    agrees = true;
  }
  return std::nullopt;
}

// `cin >> s` passes over an empty line, and takes the next value for s.
bool Audit::overlooks_empty_word(const sandbox::MemoryFile& input, const Trial& answer) {
  const std::string whole = input.text();
  std::vector<std::string_view> lines = text::lines_of(whole);
  while (!lines.empty() && lines.back().empty()) lines.pop_back();
  if (std::erase(lines, "") == 0 || validation_ == nullptr || !validation_->has_empty_word(whole)) {
    return false;
  }
  const sandbox::MemoryFile without(text::joined(lines, "\n") + '\n');
  return reference_.run(without).outcome.output == answer.outcome.output &&
         validation_->objection_to(without);
}

std::optional<Drop> Audit::sanitize(const sandbox::MemoryFile& input) {
  const auto violation =
      sanitized_ ? language::find_violation(*sanitized_, input, reference_.patience(), std::nullopt)
                 : std::nullopt;
  if (!violation || harmless_lines_.contains(violation->line) || violation->is_stack_overflow()) {
    return std::nullopt;
  }
  return Drop{Drop::Kind::undefined_behaviour,
              say("{}, line {}: {}", "{} {}번째 줄: {}", file_name_of(reference_), violation->line,
                  violation->what)};
}

std::optional<Drop> Audit::reason_to_drop(const sandbox::MemoryFile& input, const Trial& answer,
                                          const Trial& failure) {
  if (const std::optional<Message> strain = strain_in(reference_, answer, failure.ruling.verdict)) {
    return Drop{Drop::Kind::reference_failed, *strain};
  }
  prepare();
  if (const auto objection =
          validation_ != nullptr ? validation_->objection_to(input) : std::nullopt) {
    return Drop{Drop::Kind::illegal, *objection};
  }
  return fault_in_answer(input, answer, failure);
}

std::optional<Drop> Audit::fault_in_answer(const sandbox::MemoryFile& input, const Trial& answer,
                                           const Trial& failure) {
  prepare();
  bool agrees = false;
  if (auto drop = ask_others(input, answer, failure.ruling.verdict, agrees)) return drop;
  // Two references that agree may read alike, or have the same infinity.
  if (overlooks_empty_word(input, answer)) {
    return Drop{
        Drop::Kind::unstable_answer,
        say("{} takes no notice of an empty line that stands for an empty word",
            "{} 파일이 빈 문자열을 뜻하는 빈 줄을 읽지 않고 넘어갑니다", file_name_of(reference_))};
  }
  if (const auto change = variants_.change_that_matters(input, answer.outcome.output, failure)) {
    // The sanitizers would name the line.
    if (std::optional<Drop> drop = sanitize(input)) return drop;
    return Drop{Drop::Kind::unstable_answer,
                say("{} gives another answer {}", "{} 파일은 {} 답이 달라집니다",
                    file_name_of(reference_), *change)};
  }
  if (input.size() <= kLargestQuickToSanitize) return agrees ? std::nullopt : sanitize(input);
  if (agrees) agreed_.insert(algo::hash_of(input.text()));
  return std::nullopt;
}

std::optional<Drop> Audit::reason_to_drop_large(const sandbox::MemoryFile& input) {
  if (input.size() <= kLargestQuickToSanitize || agreed_.contains(algo::hash_of(input.text()))) {
    return std::nullopt;
  }
  prepare();
  return sanitize(input);
}

}  // namespace upsolve::judge
