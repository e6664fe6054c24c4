// A problem's validators, at work for one judging: the input model that they give, and the last
// word on whether an input is legal.
#pragma once

#include <functional>
#include <future>
#include <memory>
#include <vector>

#include "input/validator/model.hpp"
#include "judge/helper.hpp"
#include "language/memo.hpp"

namespace upsolve::judge {

class Validation {
 public:
  // More legal inputs to learn from, and a text that changes whenever they would.
  struct Examples {
    std::string stamp;
    std::function<std::vector<std::string>()> make;
  };

  // Starts to build. The problem has a validator. Throws InputError and UsageError.
  explicit Validation(const RunContext& context);

  // Returns why the validators cannot be used, if so.
  std::optional<language::CompileError> finish(const Examples& examples,
                                               std::optional<int> max_size);

  [[nodiscard]] const problem::InputModel& model() const { return model_; }
  // Whether a line that holds a word in other inputs is empty, as far as the model can tell.
  bool has_empty_word(const std::string& input);
  // By the package's own builds, where they can be made.
  std::optional<Message> objection_to(const sandbox::MemoryFile& input);
  // Those are needed only once something has failed.
  void start_own_builds();

 private:
  // One that cannot be built is null, and then the stand-in speaks for it.
  struct Own {
    const problem::Validator* validator;
    std::unique_ptr<Helper> helper;
    bool is_built = false;
  };

  struct Service {
    std::unique_ptr<sandbox::Sandbox> sandbox;
    std::unique_ptr<sandbox::Server> server;
  };

  // These two are safe on any thread.
  std::string bytes_for(const std::string& question);
  validator::Reply ask(const validator::Request& request);
  validator::Summary summary_of(std::string input);
  std::optional<validator::Reply> study(const Examples& examples,
                                        const std::vector<std::string>& tests);
  std::optional<language::CompileError> build_own();
  static std::optional<Message> objection_of(const Own& own, const sandbox::MemoryFile& input);

  const RunContext& context_;
  std::vector<Own> own_;
  // The first that reads with testlib, with the stand-in for its header.
  std::unique_ptr<language::Compilation> traced_;
  std::size_t traced_index_ = 0;
  std::future<language::Build> tracing_;
  std::optional<sandbox::Path> library_;
  sandbox::PerThread<Service> services_;
  // Of what the service has replied.
  std::optional<language::Memo> memo_;
  // Of the study. Empty if the model knows only the validator's yes or no.
  std::string notes_;
  problem::InputModel model_;
};

}  // namespace upsolve::judge
