// The quick path: it tells at little cost that a program passes a small input. Whatever does not
// pass here is only a candidate, for an ordinary run to decide on.
#pragma once

#include "judge/reference.hpp"

namespace upsolve::judge {

// Of a run that has ended well. It has no CPU time or memory.
Trial trial_of(const sandbox::Served& served);

struct Screening {
  bool has_passed = false;
  // Each is nothing unless it ended well. The reference is not run if the program did not.
  std::optional<sandbox::Served> program{};
  std::optional<sandbox::Served> reference{};
  // The program ended well, and its stand-in did not.
  bool has_stand_in_failed = false;

  // Its rulings are all AC.
  [[nodiscard]] Comparison as_comparison() const;
};

// Other builds of the same programs, to run in their place. Either may be null.
struct StandIns {
  language::QuickRunner* program = nullptr;
  language::QuickRunner* reference = nullptr;
};

class Screen {
 public:
  // Without a `reference`, any output passes.
  Screen(const language::Program& program, const sandbox::Limits& limits, Reference* reference,
         const problem::Checker& checker)
      : host_(program.host()), runner_(program, limits), reference_(reference), checker_(checker) {}

  // Safe on any thread, while no ordinary comparison is under way. `limit` is of an ordinary run.
  Screening run(std::string_view input, double limit, const StandIns& stand_ins = {});
  // From the ordinary comparison on an input that did not pass.
  void learn(const Screening& screening, const Comparison& comparison);

  // These are as safe as `run`, and are its parts. There is a reference.
  std::optional<sandbox::Served> answer_to(std::string_view input);
  bool accepts(std::string_view input, std::string_view answer, std::string_view output);

 private:
  const sandbox::Host& host_;
  language::QuickRunner runner_;
  Reference* reference_;
  const problem::Checker& checker_;
  sandbox::PerThread<problem::Checker::QuickCheck> checks_;
};

}  // namespace upsolve::judge
