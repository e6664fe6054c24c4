// Taking in a problem from Competitive Companion.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "catalogue/imports/imports.hpp"

namespace upsolve::app {

struct Imported {
  catalogue::Import files;
  std::string title;
  std::string link;
  std::size_t samples;
  bool has_reference = false;
  // What stands in the way of judging it.
  std::optional<Message> remark{};
};

class Importer {
 public:
  // `language` is an id, to choose among the user's templates. Throws UsageError and InputError.
  explicit Importer(std::string into, const std::optional<std::string>& language = {});

  [[nodiscard]] const std::string& folder() const { return into_; }
  // Where the user's template is, or would be.
  [[nodiscard]] const sandbox::Path& template_file() const { return template_file_; }

  // Throws InputError.
  [[nodiscard]] catalogue::SourceTemplate source_template() const;

  // These throw InputError for a message that is not the extension's, and WriteError.
  [[nodiscard]] Imported take(std::string_view message) const;
  [[nodiscard]] Imported take(const catalogue::SentProblem& sent) const;

 private:
  std::string into_;
  sandbox::Path template_file_;
};

}  // namespace upsolve::app
