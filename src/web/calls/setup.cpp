// What the user gives a problem: a reference, a checker, and the format of its input.
#include "app/described.hpp"
#include "app/inferred.hpp"
#include "app/own_parts.hpp"
#include "app/pasted.hpp"
#include "app/sources.hpp"
#include "app/views/report_parts.hpp"
#include "app/views/views.hpp"
#include "catalogue/find.hpp"
#include "input/description/model.hpp"
#include "web/calls/calls.hpp"

namespace upsolve::web {
namespace {

std::string option_in(const Call& call) {
  return call.text("part") == "checker" ? "--checker" : "--against";
}

Json own_program(const history::Parts& parts, const char* option) {
  const auto part = parts.find(option);
  if (part == parts.end() || !sandbox::is_file(part->second)) {
    return {{"code", ""}, {"language", ""}};
  }
  const app::PickedSource source = app::picked_source(part->second);
  return {{"code", source.code}, {"language", source.language}};
}

// A problem that has a model or a validator needs none.
sandbox::Path format_file_of(const problem::Problem& problem) {
  const bool needs_one = problem.location && sandbox::is_folder(problem.argument) &&
                         !problem.inputs && problem.validators.empty() &&
                         problem.generators.empty() && !problem.is_interactive();
  return needs_one ? sandbox::Path(problem.argument) / "format.txt" : sandbox::Path();
}

}  // namespace

Json read_setup(Call& call) {
  problem::Problem problem = catalogue::open_problem(call.text("problem"));
  const history::Parts parts = app::recall_parts(problem);
  Json fields{{"reference", own_program(parts, "--against")},
              {"checker", own_program(parts, "--checker")},
              {"starter_checker", app::kStarterChecker},
              {"has_own_reference", problem.reference.has_value()}};
  const sandbox::Path file = format_file_of(problem);
  if (file.empty()) return fields;
  const std::optional<std::string> saved = sandbox::read_file(file, std::string::npos);
  const std::optional<app::InferredFormat> inferred =
      saved ? std::nullopt : app::format_of_tests(problem);
  fields["format"] = {
      {"text", inferred ? app::file_of(*inferred, call.language) : saved.value_or("")},
      {"is_saved", saved.has_value()}};
  return fields;
}

Json set_own_program(Call& call) {
  app::PartsRequest request{app::PartsRequest::Action::set, call.text("problem")};
  if (text::trimmed(call.text("code")).empty()) {
    request.dropped = {option_in(call)};
  } else {
    request.parts[option_in(call)] = app::kept_source(call.text("code"), call.text("language"));
  }
  const app::OwnParts parts = app::manage_parts(request);
  call.shared.finder().forget();
  return {{"warnings", app::to_json(parts.warnings, call.language)}};
}

Json try_format(Call& call) {
  const std::string format = call.text("text");
  const bool is_blank = text::trimmed(format).empty();
  Json examples = Json::array();
  if (!is_blank) {
    const problem::InputModel model = description::model_of("format.txt", format);
    for (const int size : {2, 4, 7}) {
      examples.push_back(text::shortened(
          app::input_from(model, {"format.txt", static_cast<std::uint64_t>(size), size}), 2000));
    }
  }
  const sandbox::Path file = call.has("saves")
                                 ? format_file_of(catalogue::open_problem(call.text("problem")))
                                 : sandbox::Path();
  if (!file.empty()) app::put_aside(file);
  if (!file.empty() && !is_blank) sandbox::write_file(file, format);
  return {{"examples", examples}};
}

}  // namespace upsolve::web
