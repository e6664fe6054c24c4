// Looks for a small input on which a program differs from a reference.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "diagnose/diagnosis.hpp"
#include "judge/judge.hpp"
#include "judge/reference.hpp"
#include "problem/input_model.hpp"

namespace upsolve::stress {

// The helpers must outlive the report.
struct Plan {
  Helper* program = nullptr;
  Helper* reference = nullptr;
  // The inputs come from the first of these that there is. A format also shrinks a given input.
  std::optional<std::string> input{};
  Helper* generator = nullptr;
  const problem::InputModel* format = nullptr;

  Rules rules{};
  sandbox::Limits limits{};
  std::uint64_t seed = 1;
  int max_size = 1;
  // The search ends at whichever comes first.
  std::optional<double> seconds{};
  std::optional<std::int64_t> runs{};
  bool diagnoses = true;
  std::optional<double> diagnosis_seconds{};
};

enum class Party { program, reference, generator, checker };

// Whose fault it is, and on what.
struct Fault {
  Party party;
  // Null for the checker.
  const language::SourceFile* source = nullptr;
  std::string compiler_output{};
  std::optional<sandbox::Record> record{};
  std::string errors{};
  // What the generator was given.
  std::optional<std::uint64_t> seed{};
  int size = 0;
  diagnose::Diagnosis diagnosis{};
};

struct Report {
  // JE for a fault that is not the program's.
  judge::Verdict verdict = judge::Verdict::accepted;
  Message message{};
  std::optional<Fault> fault{};
  // Different inputs, up to and with the first that failed, and the time that they took.
  std::int64_t comparisons = 0;
  double seconds = 0;
  // Those that the reference or the generator could not finish.
  std::int64_t skipped = 0;
  std::size_t largest_input = 0;
  std::vector<Message> warnings{};
};

// On a signal it returns what it has found so far. Throws SystemError and Interrupted.
Report stress(const Plan& plan, const judge::OnStep& on_step);

}  // namespace upsolve::stress
