#include "catalogue/checkers.hpp"

#include "checker/tokens.hpp"

namespace upsolve::catalogue {
namespace {

checker::Protocol protocol_of(Layout layout) {
  if (layout == Layout::google) return checker::Protocol::google;
  return layout == Layout::kattis_2025 ? checker::Protocol::kattis_2025
                                       : checker::Protocol::kattis_legacy;
}

}  // namespace

Checkers::Checkers(std::shared_ptr<const Package> package) : package_(std::move(package)) {
  for (const Path& source : package_->checkers) {
    programs_.push_back(std::make_shared<const checker::Program>(
        checker::ProgramSpec{.source = source,
                             .protocol = protocol_of(package_->layout),
                             .is_interactor = package_->is_interactive,
                             .gives_scores = package_->checker_gives_scores,
                             .constants = package_->constants,
                             .seconds = package_->checker_seconds,
                             .memory_mb = package_->checker_memory_mb}));
  }
}

std::shared_ptr<const problem::Checker> Checkers::for_test(const TestFiles& test) const {
  checker::Programs chosen = programs_;
  std::erase_if(chosen, [&](const auto& program) {
    return !test.checker.empty() && program->spec().source.stem() != test.checker;
  });
  if (!chosen.empty()) return checker::by_programs(std::move(chosen), test.flags);
  // A package that is refused is never judged, and its flags may mean anything.
  checker::TokenRules rules =
      checker::rules_of(package_->unsupported.empty() ? test.flags : Words{});
  const bool is_googles = package_->layout == Layout::google;
  // Every one of Google's packages has a tolerance, which its contest gave only to decimals.
  rules.integers_are_exact = is_googles || package_->layout == Layout::plain;
  return checker::by_tokens(rules, text::joined(test.flags, " "), is_googles);
}

std::shared_ptr<const problem::Checker> Checkers::for_other_inputs() const {
  return for_test(package_->sets.empty() ? TestFiles{} : package_->sets.back().tests.back());
}

}  // namespace upsolve::catalogue
