// A program that comes with a package, built and ready to be started in a sandbox.
#pragma once

#include <memory>

#include "checker/protocol.hpp"
#include "language/builder.hpp"

namespace upsolve::checker {

class Tool {
 public:
  // Its source is never changed. Throws CheckerError.
  Tool(const ProgramSpec& spec, const sandbox::Host& host);

  // As it was built, for what its words tell.
  [[nodiscard]] const std::string& main_text() const { return builder_->source().text; }
  // What a sandbox must show, with a folder that the tool may write to.
  [[nodiscard]] sandbox::View view(const Path& folder, const std::optional<Path>& server) const;
  [[nodiscard]] const language::Builder& builder() const { return *builder_; }
  [[nodiscard]] sandbox::Job job(const sandbox::Sandbox& sandbox, const sandbox::Words& arguments,
                                 const sandbox::Limits& limits) const;

 private:
  void build(const ProgramSpec& spec, const sandbox::Host& host);

  language::Cache cache_;
  std::unique_ptr<const language::Builder> builder_;
  Path built_;
};

}  // namespace upsolve::checker
