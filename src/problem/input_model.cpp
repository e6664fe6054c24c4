#include "problem/input_model.hpp"

namespace upsolve::problem {

const InputModel& InputModel::unknown() {
  static const InputModel kUnknown;
  return kUnknown;
}

std::string InputModel::input_of(CaseSpan cases) const {
  return has_case_count() ? counted_input(cases) : text::joined(cases, "");
}

Cases InputModel::cases_in(const std::string& input) const {
  text::Source source = text::Source::from_bytes("input", input);
  return cases_of(source);
}

std::string counted_input(CaseSpan cases) {
  return text::format("{}\n", cases.size()) + text::joined(cases, "");
}

}  // namespace upsolve::problem
