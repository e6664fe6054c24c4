// Makes an AnyDefinition of a Definition.
#pragma once

#include <cstddef>
#include <vector>

#include "builtin/kit/any_definition.hpp"
#include "builtin/kit/cases.hpp"
#include "builtin/kit/definition.hpp"
#include "text/characters.hpp"
#include "text/strings.hpp"

namespace upsolve::builtin {

template <Definition P>
class Adapter final : public AnyDefinition {
 public:
  [[nodiscard]] const Facts& facts() const override { return P::kFacts; }
  [[nodiscard]] Story story() const override { return P::story(); }

  [[nodiscard]] std::vector<FamilyFacts> families() const override {
    std::vector<FamilyFacts> facts;
    for (const auto& family : P::families()) facts.push_back(family.facts);
    return facts;
  }

  [[nodiscard]] std::vector<MistakeFacts> mistakes() const override {
    std::vector<MistakeFacts> facts;
    for (const auto& mistake : P::mistakes()) facts.push_back(mistake.facts);
    return facts;
  }

  Extent extent(text::Scanner& input, const Bounds& limits) const override {
    return P::extent(input, limits);
  }

  void read(text::Scanner& input, const Bounds& limits) const override { P::read(input, limits); }

  std::string copy(text::Scanner& input) const override { return text_of(read_legal(input)); }

  int inspect(text::Scanner& input) const override {
    [[maybe_unused]] const char* const start = input.open_row();
    const typename P::Case one_case = read_legal(input);
    if constexpr (HasPromise<P>) {
      if (const auto reason = P::broken_promise(one_case)) {
        input.fail(InputError::Kind::out_of_range, start, *reason);
      }
    }
    return P::size(one_case);
  }

  void answer(text::Scanner& input, int case_number, const Solver& solver,
              [[maybe_unused]] machine::Workspace& workspace, text::Writer& output) const override {
    if constexpr (HasKernel<P>) {
      if (solver.method == Method::tuned) {
        workspace.reset();
        const auto tuned = [&](auto isa) { return P::template tuned<isa()>(input, workspace); };
        return write(machine::with_isa(solver.isa, tuned), case_number, solver, output);
      }
    }
    const typename P::Case one_case = P::read(input, P::kFacts.solve_limits());
    write(solver.method == Method::naive ? P::naive(one_case) : P::solve(one_case), case_number,
          solver, output);
  }

  void check(text::Scanner& input, [[maybe_unused]] int case_number,
             [[maybe_unused]] machine::Isa isa, [[maybe_unused]] machine::Workspace& workspace,
             Submission& submission) const override {
    if constexpr (HasChecker<P>) {
      P::check(P::read(input, P::kFacts.solve_limits()), submission);
    } else {
      text::Writer expected;
      answer(input, case_number, {.isa = isa}, workspace, expected);
      submission.expect_line(expected.text().substr(0, expected.text().size() - 1));
    }
  }

  Explainer explain(text::Scanner& input) const override {
    return P::explain(P::read(input, P::kFacts.solve_limits()));
  }

  void generate(std::size_t family, algo::Random& random, int size,
                text::Writer& output) const override {
    P::write(P::families()[family].make(random, size), output);
  }

  [[nodiscard]] algo::Neighbours<std::string> smaller(const std::string& one_case) const override {
    algo::Neighbours<std::string> texts;
    algo::add_converted(texts, P::smaller(case_in(one_case)), text_of);
    return texts;
  }

  [[nodiscard]] std::string cut_down(const std::string& one_case, int size) const override {
    return text_of(P::cut_down(case_in(one_case), size));
  }

  [[nodiscard]] std::string answer_mistakenly(std::size_t mistake, int variant,
                                              const std::string& one_case) const override {
    return text::format("{}", P::mistakes()[mistake].solve(case_in(one_case), variant));
  }

  [[nodiscard]] std::string gist([[maybe_unused]] const std::string& one_case,
                                 std::string_view output) const override {
    if constexpr (HasChecker<P>) return P::gist(case_in(one_case), output);
    return text::lower_case(text::joined(text::words_of(output), " "));
  }

 private:
  static typename P::Case read_legal(text::Scanner& input) {
    return P::read(input, P::kFacts.contest_limits());
  }

  static typename P::Case case_in(const std::string& one_case) {
    text::Scanner input = scanner_of(one_case);
    return read_legal(input);
  }

  static std::string text_of(const typename P::Case& one_case) {
    text::Writer writer;
    P::write(one_case, writer);
    return std::string(writer.text());
  }

  static void write(const auto& answer, int case_number, const Solver& solver,
                    text::Writer& output) {
    if (solver.json && case_number > 1) output.put(',');
    if (!solver.json && P::kFacts.has_case_count()) {
      output.put(P::kFacts.label.before, case_number, P::kFacts.label.after);
    }
    if constexpr (HasChecker<P>) {
      P::write_answer(answer, solver.json, output);
    } else {
      output.put(answer);
      if (!solver.json) output.put('\n');
    }
  }
};

template <Definition P>
inline constexpr Adapter<P> kAdapter;

}  // namespace upsolve::builtin
