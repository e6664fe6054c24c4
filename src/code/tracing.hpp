// Makes a source tell what each of its lines assigns. It writes each step to standard error, as the
// bytes 1E, the line, 1F, the name, 1F, the value, and 1D.
#pragma once

#include "language/builder.hpp"

namespace upsolve::code {

// The drivers tell one more, which shows that there were more.
inline constexpr std::size_t kMostSteps = 1000;

struct Step {
  int line;
  // With the values of its subscripts: dp[3].
  std::string name;
  std::string value;
};

struct TracedSource {
  // Its lines keep their numbers.
  std::string text;
  language::Variant variant;
};

// Nothing unless it is in Python, C, C++ or Java, and SyntaxTree takes it.
std::optional<TracedSource> traced(const language::SourceFile& source);

// Takes the steps out of standard error, as that comes.
class StepReader {
 public:
  // Returns the rest of it.
  std::string read(std::string_view piece);
  [[nodiscard]] const std::vector<Step>& steps() const { return steps_; }

 private:
  std::optional<std::string> unfinished_;
  std::vector<Step> steps_;
};

}  // namespace upsolve::code
