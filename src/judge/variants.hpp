// A reference's answer should hold under changes that ought not to matter. These are its builds
// with such changes, each made when an input first comes near what it changes.
#pragma once

#include <memory>
#include <vector>

#include "judge/helper.hpp"

namespace upsolve::judge {

class Variants {
 public:
  Variants(const RunContext& context, const Helper& reference);
  Variants(const Variants&) = delete;
  Variants& operator=(const Variants&) = delete;
  ~Variants();

  // The change under which `answer` does not hold, as in "with wider types". `failure` is the run
  // of the program that is judged.
  std::optional<Message> change_that_matters(const sandbox::MemoryFile& input,
                                             std::string_view answer, const Trial& failure);

 private:
  struct Variant;

  // Null if it cannot be built, or if the change has broken it.
  language::Program* program_of(Variant& variant) const;

  const RunContext& context_;
  const Helper& reference_;
  std::vector<std::unique_ptr<Variant>> variants_;
};

}  // namespace upsolve::judge
