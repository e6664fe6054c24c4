// References and validators can be wrong. Before a failure is held against a program, this looks
// for any reason to drop the input.
#pragma once

#include <future>
#include <memory>
#include <set>
#include <vector>

#include "judge/validation.hpp"
#include "judge/variants.hpp"

namespace upsolve::judge {

// Why an input shows nothing about a program.
struct Drop {
  enum class Kind {
    illegal,
    reference_failed,
    references_differ,
    unstable_answer,
    undefined_behaviour,
    checker_failed,
    generator_failed
  };

  Kind kind;
  Message reason;
};

class Audit {
 public:
  // `others` are further references. `validation` may be null.
  Audit(const RunContext& context, Helper& reference, std::vector<problem::Source> others,
        Validation* validation)
      : context_(context),
        reference_(reference),
        unbuilt_(std::move(others)),
        validation_(validation),
        variants_(context, reference) {}

  // Builds what it needs, which otherwise waits for the first failure.
  void prepare();
  // `answer` is the reference's run on the input on which a program had this `failure`. The
  // sanitizers are used only on a small input.
  std::optional<Drop> reason_to_drop(const sandbox::MemoryFile& input, const Trial& answer,
                                     const Trial& failure);
  // The part of that which is left where the input is a test of the problem's own.
  std::optional<Drop> fault_in_answer(const sandbox::MemoryFile& input, const Trial& answer,
                                      const Trial& failure);
  // For the input that is shown, whatever its size.
  std::optional<Drop> reason_to_drop_large(const sandbox::MemoryFile& input);

 private:
  // `agrees` is set if one of them gives the same answer.
  std::optional<Drop> ask_others(const sandbox::MemoryFile& input, const Trial& answer,
                                 Verdict verdict, bool& agrees);
  bool overlooks_empty_word(const sandbox::MemoryFile& input, const Trial& answer);
  std::optional<Drop> sanitize(const sandbox::MemoryFile& input);

  const RunContext& context_;
  Helper& reference_;
  std::vector<problem::Source> unbuilt_;
  Validation* validation_;
  Variants variants_;
  bool is_prepared_ = false;
  std::vector<std::unique_ptr<Helper>> others_;
  std::unique_ptr<language::Program> sanitized_;
  // Where it has undefined behaviour even on tests that it passes.
  std::set<int> harmless_lines_;
  // The hashes of the large inputs on which another reference has agreed.
  std::set<std::uint64_t> agreed_;
};

}  // namespace upsolve::judge
