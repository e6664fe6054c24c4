#include "judge/screen.hpp"

namespace upsolve::judge {
namespace {

bool has_missed(const std::optional<sandbox::Served>& quick, const Trial& ordinary) {
  return ordinary.outcome.record.succeeded() &&
         (!quick || quick->output != ordinary.outcome.output);
}

}  // namespace

Trial trial_of(const sandbox::Served& served) {
  return {{.record = {.wall_seconds = served.wall_seconds}, .output = served.output, .errors = ""},
          {}};
}

Comparison Screening::as_comparison() const {
  return {trial_of(program.value_or(sandbox::Served{})),
          trial_of(reference.value_or(sandbox::Served{})), reference.has_value()};
}

bool Screen::accepts(std::string_view input, std::string_view answer, std::string_view output) {
  const problem::Checker::Traits& traits = checker_.traits();
  if (output == answer && traits.needs_answer && !traits.is_program) return true;
  try {
    problem::Checker::QuickCheck& check = checks_.own();
    if (!check) check = checker_.quick_check(host_);
    return check({sandbox::MemoryFile(input), answer}, output);
  } catch (const problem::CheckerError&) {
    return false;
  }
}

std::optional<sandbox::Served> Screen::answer_to(std::string_view input) {
  if (Helper* const helper = reference_->helper()) return helper->answer_quickly(input);
  return sandbox::Served{.output = reference_->answer_to(text::Source::from_bytes("input", input))};
}

Screening Screen::run(std::string_view input, double limit, const StandIns& stand_ins) {
  // A time that is anywhere near the limit has to be measured properly.
  const double seconds = limit / 2;
  Screening screening;
  if (stand_ins.program != nullptr) screening.program = stand_ins.program->run(input, seconds);
  if (!screening.program) {
    screening.program = runner_.run(input, seconds);
    screening.has_stand_in_failed = stand_ins.program != nullptr && screening.program;
  }
  if (!screening.program || reference_ == nullptr) {
    screening.has_passed = screening.program.has_value();
    return screening;
  }
  screening.reference = stand_ins.reference != nullptr
                            ? stand_ins.reference->run(input, reference_->helper()->quick_seconds())
                            : answer_to(input);
  screening.has_passed =
      screening.reference && accepts(input, screening.reference->output, screening.program->output);
  return screening;
}

void Screen::learn(const Screening& screening, const Comparison& comparison) {
  if (has_missed(screening.program, comparison.program)) runner_.note_miss();
  Helper* const helper = reference_ != nullptr ? reference_->helper() : nullptr;
  if (helper == nullptr || !screening.program) return;
  const bool was_slow =
      comparison.reference.outcome.record.cpu_seconds > helper->quick_seconds() / 2;
  if (!was_slow && has_missed(screening.reference, comparison.reference)) {
    helper->quick_runner().note_miss();
  }
}

}  // namespace upsolve::judge
