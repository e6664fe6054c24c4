#include "catalogue/imports/companion.hpp"

#include <yaml-cpp/yaml.h>

#include <nlohmann/json.hpp>

#include "text/message.hpp"

namespace upsolve::catalogue {
namespace {

using Json = nlohmann::json;

// A page that the extension could not read gives null.
template <class Value>
Value field_of(const Json& object, const char* path) {
  const Json::json_pointer pointer(path);
  const bool is_there = object.contains(pointer) && !object.at(pointer).is_null();
  return is_there ? object.at(pointer).get<Value>() : Value{};
}

SentProblem sent_as(const Json& sent) {
  const auto limit = [&](const char* path, double most) {
    const auto number = field_of<double>(sent, path);
    return number >= 1 && number <= most ? number : 0;
  };
  const auto text = [&](const char* path) { return field_of<std::string>(sent, path); };
  SentProblem problem{.name = text("/name"),
                      .group = text("/group"),
                      // For a problem of the user's own, cph puts the source's path there.
                      .link = text("/url").starts_with("http") ? text("/url") : "",
                      .is_interactive = field_of<bool>(sent, "/interactive"),
                      .seconds = limit("/timeLimit", 86'400'000) / 1000,
                      .memory_mb = static_cast<int>(limit("/memoryLimit", 1 << 20)),
                      .input_file = text("/input/fileName"),
                      .output_file = text("/output/fileName"),
                      .java_class = text("/languages/java/mainClass"),
                      .has_cph_checker = !text("/customCheckerPath").empty()};
  for (const Json& test : sent.at("tests").get_ref<const Json::array_t&>()) {
    problem.samples.push_back({test.at("input"), test.at("output")});
  }
  return problem;
}

std::string settings_of(const SentProblem& problem) {
  std::string yaml;
  const auto add = [&](const char* key, const std::string& value) {
    YAML::Emitter quoted;
    quoted << YAML::DoubleQuoted << value;
    if (!value.empty()) yaml += text::format("{}: {}\n", key, quoted.c_str());
  };
  add("name", problem.name);
  add("source", problem.group);
  add("link", problem.link);
  add("input_file", problem.input_file);
  add("output_file", problem.output_file);
  add("validator_flags", problem.flags);
  if (problem.is_interactive) yaml += "type: interactive\n";
  // The loader then says that it is left aside.
  if (problem.has_cph_checker) yaml += "customCheckerPath: true\n";
  if (problem.seconds > 0 || problem.memory_mb > 0) yaml += "limits:\n";
  if (problem.seconds > 0) yaml += text::format("  time_limit: {:g}\n", problem.seconds);
  if (problem.memory_mb > 0) yaml += text::format("  memory: {}\n", problem.memory_mb);
  return yaml;
}

}  // namespace

std::optional<SentProblem> SentProblem::in(std::string_view json) {
  try {
    return sent_as(Json::parse(json));
  } catch (const Json::exception&) {
    return std::nullopt;
  }
}

std::vector<std::pair<std::string, std::string>> SentProblem::files() const {
  std::vector<std::pair<std::string, std::string>> all{{"problem.yaml", settings_of(*this)}};
  for (int number = 0; const problem::Example& sample : samples) {
    all.emplace_back(text::format("sample-{}.in", ++number), sample.input);
    if (sample.has_output) all.emplace_back(text::format("sample-{}.ans", number), sample.output);
  }
  if (!statement.empty()) all.emplace_back("statement.txt", statement);
  return all;
}

void SentProblem::save_as_editors(const sandbox::Path& folder) {
  for (problem::Example& sample : samples) sample.has_output = !sample.output.empty();
  for (const auto& [file, text] : files()) sandbox::write_file(folder / file, text);
}

}  // namespace upsolve::catalogue
