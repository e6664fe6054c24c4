// A problem with its types hidden, one case at a time, for code that serves every problem.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "algo/random.hpp"
#include "builtin/kit/definition.hpp"
#include "machine/isa.hpp"
#include "machine/workspace.hpp"
#include "upsolve/upsolve.hpp"

namespace upsolve::builtin {

struct Solver {
  Method method = Method::tuned;
  machine::Isa isa = machine::Isa::scalar;
  // Whether answers are written as the items of a JSON array.
  bool json = false;
};

class AnyDefinition {
 public:
  [[nodiscard]] virtual const Facts& facts() const = 0;
  [[nodiscard]] virtual Story story() const = 0;
  [[nodiscard]] virtual std::vector<FamilyFacts> families() const = 0;
  [[nodiscard]] virtual std::vector<MistakeFacts> mistakes() const = 0;

  virtual Extent extent(text::Scanner& input, const Bounds& limits) const = 0;

  // Reads a case and throws it away.
  virtual void read(text::Scanner& input, const Bounds& limits) const = 0;

  // Reads a case that must keep the contest's ranges, and gives it in the plain form.
  virtual std::string copy(text::Scanner& input) const = 0;

  // Reads a case that must keep the contest's limits and promises, and returns its size.
  virtual int inspect(text::Scanner& input) const = 0;

  // Writes nothing unless the case was read whole.
  virtual void answer(text::Scanner& input, int case_number, const Solver& solver,
                      machine::Workspace& workspace, text::Writer& output) const = 0;

  // Reads the case whole before it can throw a Rejection.
  virtual void check(text::Scanner& input, int case_number, machine::Isa isa,
                     machine::Workspace& workspace, Submission& submission) const = 0;

  // Reads a case of any size.
  virtual Explainer explain(text::Scanner& input) const = 0;

  // `family` counts in `families()`.
  virtual void generate(std::size_t family, algo::Random& random, int size,
                        text::Writer& output) const = 0;

  // These take a case that keeps the contest's limits, and give cases or outputs as text.
  [[nodiscard]] virtual algo::Neighbours<std::string> smaller(
      const std::string& one_case) const = 0;
  // Of the same kind. `size` is at most its own.
  [[nodiscard]] virtual std::string cut_down(const std::string& one_case, int size) const = 0;
  // `mistake` counts in `mistakes()`. The answer has no label.
  [[nodiscard]] virtual std::string answer_mistakenly(std::size_t mistake, int variant,
                                                      const std::string& one_case) const = 0;
  // The same text for outputs that a judge cannot tell apart.
  [[nodiscard]] virtual std::string gist(const std::string& one_case,
                                         std::string_view output) const = 0;

 protected:
  // Problems are constants, never deleted through this class.
  ~AnyDefinition() = default;
};

}  // namespace upsolve::builtin
