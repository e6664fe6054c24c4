#include "app/called.hpp"

#include "input/arguments/model.hpp"
#include "language/source_text.hpp"

namespace upsolve::app {

std::optional<problem::Call> call_of(const judge::Submission& submission, std::string_view input) {
  try {
    const std::string& file = submission.source;
    // Reading a pipe would leave nothing to judge.
    if (!sandbox::is_file(file)) return std::nullopt;
    const text::PlainText saved = language::read_text(file);
    const std::string name(input.starts_with("[\"") ? text::before(input.substr(2), "\"") : "");
    if (!name.empty() && arguments::count_in(input) == 2 &&
        text::contains_any(saved.text, {"class " + name, "var " + name})) {
      return problem::Call{{"calls", "arguments"}, name};
    }
    if (!text::contains_any(saved.text, {"olution", "@param"})) return std::nullopt;
    const language::Languages languages;
    const std::optional<sandbox::Words> names = language::parameters_if_only_function(
        {file, saved,
         submission.language ? languages.named(*submission.language) : languages.of_file(file)});
    return names ? std::optional(problem::Call{*names}) : std::nullopt;
  } catch (const Error&) {
    return std::nullopt;  // Building it says what is wrong.
  }
}

}  // namespace upsolve::app
