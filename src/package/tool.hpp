// A program that comes with a package, built and ready to be started in a sandbox.
#pragma once

#include <memory>

#include "compile/builder.hpp"
#include "package/package.hpp"
#include "run/sandbox.hpp"

namespace upsolve::package {

class Tool {
 public:
  // `source` is a file or a folder, and is never changed. Throws CheckerError.
  Tool(const Path& source, Layout layout, const Constants& constants);

  // As it was built, for what its words tell.
  [[nodiscard]] const std::string& main_text() const { return builder_->source().text; }
  // What a sandbox must show, with a folder that the tool may write to.
  [[nodiscard]] run::View view(const Path& desk) const;
  [[nodiscard]] run::Job job(const run::Sandbox& sandbox, const Words& arguments,
                             const run::Limits& limits) const;

 private:
  void build(const Path& source, Layout layout, const Constants& constants);

  compile::Cache cache_;
  std::unique_ptr<const compile::Builder> builder_;
  Path built_;
};

}  // namespace upsolve::package
