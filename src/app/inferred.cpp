#include "app/inferred.hpp"

#include <algorithm>

#include "app/files.hpp"
#include "app/replay.hpp"
#include "catalogue/find.hpp"
#include "catalogue/imports/bundle.hpp"
#include "catalogue/statements/stated_judging.hpp"
#include "input/description/model.hpp"
#include "sandbox/folders.hpp"
#include "text/characters.hpp"
#include "text/plain_text.hpp"

namespace upsolve::app {
namespace {

using catalogue::pasted_statement;
using inference::Example;
using problem::Passages;
using text::say;

constexpr const char* kSavedFormat = "format.txt";
// A problem's tests are read, the smallest first, until they come to so much.
constexpr std::size_t kEnoughTestBytes = 12 << 20;
constexpr std::size_t kMostTests = 200;
// Every value is held, at some forty bytes.
constexpr std::size_t kMostInferredMb = 32;

Example example_of(const problem::Test& test) {
  return {test.name, test.input().text(), test.answer ? test.answer() : ""};
}

std::vector<Example> examples_of(const problem::Problem& problem, const problem::Test* wanted) {
  const auto is_wanted = [&](const problem::Test& test) { return &test == wanted; };
  std::vector<const problem::Test*> tests;
  for (const problem::Group& group : problem.groups) {
    if (wanted != nullptr && !group.is_sample && std::ranges::none_of(group.tests, is_wanted)) {
      continue;
    }
    for (const problem::Test& test : group.tests) {
      // A built-in problem's tests have no size until they are made.
      const bool is_stored = test.input_bytes > 0 || group.is_sample;
      if (test.write_input && !test.maker && !test.fault && is_stored && !is_wanted(test)) {
        tests.push_back(&test);
      }
    }
  }
  std::ranges::sort(
      tests, {}, [](const problem::Test* test) { return std::tie(test->input_bytes, test->name); });
  if (wanted != nullptr) tests.insert(tests.begin(), wanted);
  std::vector<Example> examples;
  std::size_t bytes = 0;
  for (const problem::Test* const test : tests) {
    bytes += test->input_bytes;
    if ((bytes > kEnoughTestBytes && test->input_bytes > kEnoughTestBytes / 100 &&
         !examples.empty()) ||
        examples.size() == kMostTests) {
      break;
    }
    examples.push_back(example_of(*test));
  }
  return examples;
}

inference::Inference inferred_from(std::vector<Example> examples, const Passages& statement) {
  std::size_t bytes = 0;
  for (const Example& example : examples) {
    bytes += example.input.size();
    if (bytes <= kMostInferredMb << 20) continue;
    throw InputError(InputError::Kind::unreadable, {example.name},
                     say("a format is worked out from at most {} MB of input",
                         "형식을 알아내는 데 쓸 수 있는 입력은 {} MB까지입니다", kMostInferredMb));
  }
  return inference::infer(std::move(examples), statement);
}

// Empty for a problem that has no folder of its own.
sandbox::Path saved_file_of(const problem::Problem& problem) {
  if (!problem.location || !sandbox::is_folder(problem.argument)) return {};
  return sandbox::Path(problem.argument) / kSavedFormat;
}

InferredFormat inferred_for(const problem::Problem& problem, const problem::Test* test,
                            const Passages& statement) {
  std::vector<Example> examples =
      problem.is_interactive() ? std::vector<Example>() : examples_of(problem, test);
  if (examples.empty()) {
    throw UsageError(say("{} has no stored inputs to work out a format from",
                         "{}에는 형식을 알아낼 입력 파일이 없습니다",
                         text::escaped(problem.argument)));
  }
  return {inferred_from(std::move(examples), statement), path_word(problem.argument),
          saved_file_of(problem)};
}

InferredFormat inferred_for_files(const InferRequest& request) {
  std::vector<Example> examples;
  std::vector<std::string> words;
  for (const std::string& file : request.sources) {
    text::Source source = source_named(file);
    examples.push_back({source.name(), text::typed_text(text::plain_text(source))});
    words.push_back(path_word(file));
  }
  return {inferred_from(std::move(examples),
                        request.statement ? pasted_statement(*request.statement) : Passages()),
          text::joined(words, " ")};
}

std::shared_ptr<const problem::InputModel> model_of_text(const std::string& format,
                                                         std::optional<int> max_size,
                                                         bool has_stated_sizes) {
  using description::Origin;
  return problem::shared(description::model_of(
      kSavedFormat, format, max_size, has_stated_sizes ? Origin::statement : Origin::tests));
}

}  // namespace

std::shared_ptr<const problem::InputModel> InferredFormat::model(
    std::optional<int> max_size) const {
  return model_of_text(format, max_size, has_stated_sizes);
}

std::shared_ptr<const problem::InputModel> InferredFormat::loose_model(
    std::optional<int> max_size) const {
  return loose_format.empty() ? nullptr : model_of_text(loose_format, max_size, has_stated_sizes);
}

bool names_input(const std::string& word) {
  std::error_code ignored;
  // One that is missing is then called a missing file.
  const bool is_path =
      word.ends_with(".in") || word.ends_with(".txt") || std::filesystem::exists(word, ignored);
  return word == kStandardInput || (is_path && !catalogue::is_built_in(word) &&
                                    !sandbox::is_folder(word) && !catalogue::is_bundle(word));
}

InferredFormat inferred_format(const InferRequest& request) {
  InferredFormat inferred;
  if (request.sources.size() > 1 || names_input(request.sources.front())) {
    inferred = inferred_for_files(request);
  } else {
    const problem::Problem problem = catalogue::open_problem(request.sources.front());
    inferred = inferred_for(
        problem, nullptr,
        request.statement ? pasted_statement(*request.statement) : pasted_statement(problem));
  }
  inferred.arguments += option("--statement", request.statement);
  return inferred;
}

std::optional<InferredFormat> format_of_tests(const problem::Problem& problem,
                                              const problem::Test* test) {
  if (problem.limits.call) return std::nullopt;
  try {
    return inferred_for(problem, test, pasted_statement(problem));
  } catch (const InputError&) {
    return std::nullopt;
  } catch (const UsageError&) {
    return std::nullopt;
  }
}

std::shared_ptr<const problem::InputModel> saved_format(problem::Problem& problem,
                                                        std::optional<int> max_size) {
  const sandbox::Path file = saved_file_of(problem);
  if (file.empty() || !sandbox::is_file(file)) return nullptr;
  try {
    return described_in(file, max_size);
  } catch (const InputError& error) {
    problem.warnings.push_back(say("not used as the input's description: {}",
                                   "입력 형식 설명으로 쓰지 못했습니다: {}", error.message()));
    return nullptr;
  }
}

}  // namespace upsolve::app
