#include "app/fingerprint.hpp"

#include <algorithm>

#include "algo/hash.hpp"
#include "text/message.hpp"
#include "text/strings.hpp"

namespace upsolve::app {
namespace {

// Every judging reads these, so a larger file is known by its size alone.
constexpr std::size_t kMostHashedTests = 32;
constexpr std::size_t kLargestHashedFile = 16 << 10;

std::string statement_text(const problem::Problem& problem) {
  std::string all;
  try {
    for (const problem::Section& section : problem.statement(Language::english).sections) {
      for (const problem::Passage& passage : section.passages) all += passage.text + '\n';
    }
  } catch (const InputError&) {  // NOLINT(bugprone-empty-catch): what shows it will say so.
  }
  return all;
}

void add_digests_of(const problem::Test& test, Fingerprint& fingerprint) {
  const auto digest = [](std::size_t bytes, const auto& read) {
    return bytes > kLargestHashedFile ? std::to_string(bytes) : digest_of(read());
  };
  try {
    const std::string input = digest(test.input_bytes, [&] { return test.input().text(); });
    const std::string answer = test.answer ? digest(test.answer_bytes, test.answer) : "";
    fingerprint.add("input", input);
    fingerprint.add("answer", answer);
    fingerprint.add("test", digest_of(text::format("{}:{}", input, answer)));
  } catch (const InputError&) {  // NOLINT(bugprone-empty-catch): what runs it will say so.
  }
}

}  // namespace

std::string digest_of(std::string_view text) {
  const std::string words = text::joined(text::words_of(text), " ");
  return words.empty() ? "" : text::format("{:016x}", algo::hash_of(words));
}

Fingerprint::Fingerprint(std::string_view text) {
  for (const std::string_view line : text::lines_of(text)) {
    add(std::string(text::before(line, " ")), text::after(line, " "));
  }
}

Fingerprint Fingerprint::of_contents(const problem::Problem& problem) {
  Fingerprint fingerprint;
  // A built-in problem's tests are made, and never change.
  if (!problem.location) return fingerprint;
  fingerprint.add("statement", digest_of(statement_text(problem)));
  std::size_t count = 0;
  for (const problem::Group& group : problem.groups) {
    for (const problem::Test& test : group.tests) {
      if (group.is_users_input || test.maker || test.fault) continue;
      if (++count > kMostHashedTests) return fingerprint;
      add_digests_of(test, fingerprint);
    }
  }
  return fingerprint;
}

void Fingerprint::add(const std::string& kind, std::string_view value) {
  if (!value.empty()) values_[kind].emplace(text::before(value, "\n"));
}

Fingerprint::Values Fingerprint::of(const std::string& kind) const {
  return has(kind) ? values_.at(kind) : Values();
}

bool Fingerprint::lasts_in(const Fingerprint& later, const std::string& kind) const {
  return std::ranges::includes(later.of(kind), of(kind));
}

std::string Fingerprint::text() const {
  std::string lines;
  for (const auto& [kind, values] : values_) {
    for (const std::string& value : values) lines += text::format("{} {}\n", kind, value);
  }
  return lines;
}

}  // namespace upsolve::app
