#include "app/provenance.hpp"

#include <algorithm>

#include "algo/hash.hpp"
#include "text/message.hpp"

namespace upsolve::app {
namespace {

using problem::LegalBy;
using text::say;

// Of every byte, since in Python a correction may be all in the spacing.
std::string digest_of_file(const sandbox::Path& file) {
  const std::optional<std::string> code = sandbox::read_file(file, std::string::npos);
  return code ? std::to_string(algo::hash_of(*code)) : "";
}

// The user's own is stored with its file, since a later judging may not name it.
void add_program(const std::string& kind, const problem::Source& source, Fingerprint& fingerprint) {
  fingerprint.add(kind, digest_of_file(source.file));
  if (source.is_users()) fingerprint.add(kind + "-file", sandbox::real_path(source.file).string());
}

}  // namespace

Provenance::Provenance(const problem::Problem& problem)
    : problem_(problem), now_(Fingerprint::of_contents(problem)) {
  now_.add("checker", digest_of(problem.checker->traits().description.english));
  for (const problem::Source& one : problem.reference_sources()) {
    add_program("reference", one, now_);
  }
  for (const problem::Validator& one : problem.validators) {
    add_program("validator", one.source, now_);
  }
  for (const problem::Source& one : problem.generators) add_program("generator", one, now_);
}

// Empty if the problem has no such test, or no answer to it.
std::string Provenance::digest_of_answer(const std::string& test) const {
  for (const problem::Group& group : problem_.groups) {
    const auto found = std::ranges::find(group.tests, test, &problem::Test::name);
    if (found != group.tests.end() && found->answer && !found->fault) {
      return digest_of(found->answer());
    }
  }
  return "";
}

// Without a reference, its answer was cut from that test's, which may be too large to hash.
std::string Provenance::text_for(const std::string& test) const {
  Fingerprint fingerprint = now_;
  if (const std::string answer = problem_.reference ? "" : digest_of_answer(test);
      !answer.empty()) {
    fingerprint.add("cut-from", text::format("{} {}", answer, test));
  }
  return fingerprint.text();
}

bool Provenance::has_test_changed(const Fingerprint& then) const {
  return !then.lasts_in(now_, "test") ||
         std::ranges::any_of(then.of("cut-from"), [&](const std::string& whole) {
           return digest_of_answer(std::string(text::after(whole, " "))) !=
                  text::before(whole, " ");
         });
}

bool Provenance::has_changed(const std::string& kind, const Fingerprint& then) const {
  if (now_.has(kind) || !then.has(kind + "-file")) return !then.lasts_in(now_, kind);
  const std::string now = digest_of_file(*then.of(kind + "-file").begin());
  return !now.empty() && !then.of(kind).contains(now);
}

bool Provenance::breaks_format(const std::string& input) const {
  try {
    return problem_.inputs && problem_.inputs->violation_in("", input).has_value();
  } catch (const InputError&) {
    return true;
  }
}

std::optional<Message> Provenance::change_under(const history::KeptTest& found) const {
  if (!problem_.location) return std::nullopt;
  if (breaks_format(found.input)) return say("the format", "입력 형식");
  if (found.ground.empty()) return std::nullopt;
  const Fingerprint then(found.ground);
  const LegalBy legal_by = problem::legal_by_named(found.legal_by);
  // Any new test may overturn a guess.
  const bool is_guessed = legal_by == LegalBy::inferred && !problem_.inputs;
  // Otherwise nothing of it came from them, and two folders of one Baekjoon problem can share it.
  const bool rests_on_tests = !problem_.reference || legal_by == LegalBy::test;
  if ((rests_on_tests && has_test_changed(then)) ||
      (is_guessed && then.of("test") != now_.of("test"))) {
    return say("a test", "테스트");
  }
  if (is_guessed && then.of("statement") != now_.of("statement")) {
    return say("the statement", "문제 지문");
  }
  if (!then.lasts_in(now_, "checker")) return say("the checker", "체커");
  if (has_changed("validator", then) || !now_.lasts_in(then, "validator")) {
    return say("the validator", "검증기");
  }
  if (legal_by == LegalBy::generator && has_changed("generator", then)) {
    return say("the generator", "생성기");
  }
  // One that the user brings for now only answers it anew.
  const bool is_stood_in_for = now_.has("reference-file") && !then.has("reference-file");
  if (!is_stood_in_for && has_changed("reference", then)) return say("the reference", "기준 풀이");
  return std::nullopt;
}

bool Provenance::vouches_for(const history::KeptTest& found) const {
  const bool is_held_to_rules =
      problem_.inputs || (problem_.reference && !problem_.validators.empty());
  if (found.ground.empty()) return is_held_to_rules && (problem_.reference || !found.answer);
  if (is_held_to_rules) return true;
  // A description that is not at hand may have been corrected. And the user has not asked for
  // inferred inputs unless they gave a reference: that one was shrunk from a real test.
  const LegalBy legal_by = problem::legal_by_named(found.legal_by);
  return legal_by != LegalBy::format &&
         (legal_by != LegalBy::inferred || !found.answered_by.empty());
}

}  // namespace upsolve::app
