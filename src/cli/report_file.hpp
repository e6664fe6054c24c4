// A file that an option names for a report.
#pragma once

#include <optional>
#include <string_view>
#include <utility>

#include "cli/arguments.hpp"
#include "sandbox/files.hpp"

namespace upsolve::cli {

class ReportFile {
 public:
  // Throws UsageError now, before the work, if it cannot be written or holds something else than a
  // report: a slip of the hand must not cost a source file.
  static std::optional<ReportFile> named_by(const Arguments& arguments, std::string_view option,
                                            std::string_view usual_extension);

  void write(std::string_view report) const { sandbox::write_file(path_, report); }

 private:
  explicit ReportFile(sandbox::Path path) : path_(std::move(path)) {}

  sandbox::Path path_;
};

}  // namespace upsolve::cli
