// The programs that help with a judging: the reference, the generators and the validators. Those of
// the problem's own that cannot be built or trusted are left out, with a warning.
#pragma once

#include <map>
#include <memory>
#include <vector>

#include "judge/doubt_finder.hpp"

namespace upsolve::judge {

enum class Party { program, reference, generator, checker, validator };

struct BuildFailure {
  Party party;
  // CE for the program, and JE for what is not its fault.
  Verdict verdict;
  Message message;
  std::string compiler_output{};
};

BuildFailure failure_of(Party party, const language::CompileError& error);

class Helpers {
 public:
  // Reads the sources that the user has named. Throws InputError and UsageError for those.
  Helpers(RunContext context, std::optional<int> max_size);

  // The builds go on side by side, on other threads.
  void start();
  // Waits for them, once. Returns the first failure of one that the user has named.
  const std::optional<BuildFailure>& finish();

  // These finish first. Each is null or empty if there is none.
  Reference* reference();
  const std::vector<std::unique_ptr<Helper>>& generators();
  Validation* validation();
  // The problem's, or its validator's, or else the model that knows nothing.
  const problem::InputModel& inputs();
  DoubtFinder& doubt_finder();

  // For a test that a program makes. Throws CheckerError.
  sandbox::MemoryFile input_from(const problem::Source& maker);

  [[nodiscard]] const RunContext& context() const { return context_; }
  [[nodiscard]] const std::vector<Message>& warnings() const { return warnings_; }

 private:
  // Null if it is the problem's own, and cannot be read.
  std::unique_ptr<Helper> helper_for(const problem::Source& source, Party party);
  void read_sources();
  void leave_out(Party party, const problem::Source& source, const language::CompileError& error);
  void finish_generators();
  void finish_validation();
  void finish_reference();

  RunContext context_;
  std::optional<int> max_size_;
  bool has_read_sources_ = false;
  bool is_finished_ = false;
  std::optional<BuildFailure> failure_;
  std::vector<Message> warnings_;
  // Until it is finished: the one to try first, and those after it.
  std::unique_ptr<Helper> candidate_;
  std::vector<problem::Source> later_references_;
  std::vector<std::unique_ptr<Helper>> generators_;
  std::unique_ptr<Validation> validation_;
  std::unique_ptr<Reference> reference_;
  std::map<sandbox::Path, std::unique_ptr<Helper>> makers_;
  std::unique_ptr<DoubtFinder> doubt_finder_;
};

}  // namespace upsolve::judge
