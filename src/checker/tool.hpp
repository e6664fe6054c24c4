// A program that comes with a package, built and ready to be started in a sandbox.
#pragma once

#include <memory>

#include "catalogue/package.hpp"
#include "language/builder.hpp"
#include "sandbox/supervised.hpp"

namespace upsolve::catalogue {

class Tool {
 public:
  // `source` is a file or a folder, and is never changed. Throws CheckerError.
  Tool(const Path& source, Layout layout, const Constants& constants);

  // As it was built, for what its words tell.
  [[nodiscard]] const std::string& main_text() const { return builder_->source().text; }
  // What a sandbox must show, with a folder that the tool may write to.
  [[nodiscard]] sandbox::View view(const Path& folder) const;
  [[nodiscard]] sandbox::Job job(const sandbox::Sandbox& sandbox, const Words& arguments,
                                 const sandbox::Limits& limits) const;

 private:
  void build(const Path& source, Layout layout, const Constants& constants);

  language::Cache cache_;
  std::unique_ptr<const language::Builder> builder_;
  Path built_;
};

}  // namespace upsolve::catalogue
