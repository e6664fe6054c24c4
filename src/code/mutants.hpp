// One program that can act as any of several edited ones, so that they need only one build.
#pragma once

#include "code/switched.hpp"
#include "language/quick_runner.hpp"

namespace upsolve::code {

// A source that edits are for. It is in the language of `like`, and builds as that did.
struct Original {
  const language::Program& like;
  const language::SourceFile& source;
  const Node& root;
  sandbox::Limits limits;

  // Otherwise it has to be the only one of its Mutants.
  [[nodiscard]] bool can_share_build(const Edit& edit) const;
};

class Mutants {
 public:
  // Builds them. It refers to its arguments.
  Mutants(const Original& original, std::vector<const Edit*> edits);

  // By its place in `edits`.
  [[nodiscard]] bool has_compiled(std::size_t number) const {
    return runner_ && has_compiled_[number];
  }
  // Safe on any thread. Nothing unless it ends well, in about so many seconds.
  [[nodiscard]] std::optional<std::string> run(std::size_t number, std::string_view input,
                                               double seconds) const;

 private:
  language::Build build(std::string text, language::Variant variant);
  void build_script();
  void build_switched();

  const Original& original_;
  std::vector<const Edit*> edits_;
  std::vector<bool> has_compiled_;
  // By edit, for a switched source.
  std::vector<std::size_t> sites_;
  bool is_shared_;
  std::unique_ptr<language::Builder> builder_;
  std::unique_ptr<language::QuickRunner> runner_;
};

}  // namespace upsolve::code
