// Any bytes as a statement, and after a line of dashes, as an input. Either the input is refused,
// or the description reads it and its guesses are fit to print.
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <iostream>

#include "input/description/model.hpp"
#include "input/inference/infer.hpp"
#include "input/inference/statement/parsed.hpp"
#include "text/characters.hpp"
#include "text/strings.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace upsolve;
  const std::string_view bytes(reinterpret_cast<const char*>(data), size);
  const std::string_view dashes = "\n---\n";
  const std::string input(text::contains(bytes, dashes) ? text::after(bytes, dashes)
                                                        : "3 2\n1 2 1\n");
  const problem::Passages statement{
      {problem::Passage::Kind::prose, std::string(text::before(bytes, dashes))}};
  // The search for layouts takes far longer than parsing the statement, so few runs get one.
  if (size % 32 != 0) {
    inference::parse_statement(statement);
    return 0;
  }
  inference::Inference inferred;
  try {
    inferred = inference::infer({{"input", input}}, statement);
  } catch (const InputError&) {
    return 0;
  }
  bool is_sound = !description::model_of("", inferred.format).violation_in("input", input);
  for (const Message& guess : inferred.guessed) {
    is_sound &= text::escaped(guess.english) == guess.english && !guess.korean.empty();
  }
  if (is_sound) return 0;
  std::cerr << inferred.format;
  std::abort();
}
