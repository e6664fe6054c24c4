#include "app/recognition.hpp"

#include <algorithm>

#include "app/fingerprint.hpp"
#include "app/replay.hpp"
#include "catalogue/collections/search.hpp"
#include "catalogue/find.hpp"
#include "catalogue/imports/bundle.hpp"
#include "history/kept_tests.hpp"
#include "sandbox/folders.hpp"
#include "text/characters.hpp"

namespace upsolve::app {
namespace {

using history::KnownProblem;
using text::say;

bool goes_by_path(const std::string& id) { return id.starts_with('/'); }

// Empty if it has only the name of its folder or file.
std::string own_title_of(const KnownProblem& problem) {
  const sandbox::Path name = problem.name;
  const std::string& title = problem.title.english;
  const bool is_its_name = title == name.filename() || title == name.stem() ||
                           title == sandbox::Path(problem.id).filename();
  return is_its_name ? "" : title;
}

// Of a row from before likenesses were stored, only the title is known.
Fingerprint likeness_of(const KnownProblem& problem) {
  Fingerprint fingerprint(problem.likeness);
  if (problem.likeness.empty()) fingerprint.add("title", own_title_of(problem));
  return fingerprint;
}

struct Resemblance {
  Fingerprint then;
  Fingerprint now;

  [[nodiscard]] bool agrees(const char* kind) const {
    return then.has(kind) && then.of(kind) == now.of(kind);
  }
  [[nodiscard]] bool differs(const char* kind) const {
    return then.has(kind) && now.has(kind) && !agrees(kind);
  }
  [[nodiscard]] bool shares_test() const {
    const Fingerprint::Values tests = now.of("test");
    return std::ranges::any_of(then.of("test"),
                               [&](const std::string& test) { return tests.contains(test); });
  }

  // For two in one place. A lone sample whose answer or input was corrected is still the same
  // problem's. The easy and the hard version of a task share their samples, and are two.
  [[nodiscard]] bool is_another() const {
    if (differs("link") && differs("title")) return true;
    if (shares_test()) return false;
    if (differs("link")) return true;
    if (differs("title")) return differs("test") || !agrees("link");
    if (!differs("test") || agrees("link") || agrees("statement")) return false;
    return differs("statement") || (differs("input") && differs("answer"));
  }

  // For two in different places, which takes more: nothing that it had may have changed, unless its
  // link and title vouch for it.
  [[nodiscard]] bool is_the_same() const {
    if (agrees("link") && agrees("title")) return true;
    const auto lasts = [&](const char* kind) { return then.lasts_in(now, kind); };
    return (then.has("test") || then.has("title")) &&
           std::ranges::all_of(std::array{"link", "title", "statement", "test"}, lasts);
  }
};

// Otherwise the other is a copy, and starts with nothing.
bool has_left(const KnownProblem& stored) {
  try {
    if (!sandbox::is_file(stored.id)) {
      const std::optional<sandbox::Path> folder = catalogue::unpacked(stored.id);
      if (!folder || !catalogue::is_problem(*folder)) return true;
    }
    const KnownProblem there = known_as(catalogue::open_problem(stored.id));
    return there.id != stored.id ||
           Resemblance{likeness_of(stored), likeness_of(there)}.is_another();
  } catch (const Error&) {
    return false;
  }
}

std::optional<KnownProblem> former_self(const history::Database& database,
                                        const KnownProblem& problem) {
  const Fingerprint now = likeness_of(problem);
  const Fingerprint::Values tests = now.of("test");
  std::vector<KnownProblem> others = history::problems_at_paths(database);
  // The quick test first, since there may be thousands.
  std::erase_if(others, [&](const KnownProblem& other) {
    const auto has = [&](const std::string& test) { return text::contains(other.likeness, test); };
    return other.title.english != problem.title.english && std::ranges::none_of(tests, has);
  });
  std::ranges::sort(others, {}, [&](const KnownProblem& other) {
    return std::pair(other.name != problem.name, std::string_view(other.id));
  });
  const auto found = std::ranges::find_if(others, [&](const KnownProblem& other) {
    return Resemblance{likeness_of(other), now}.is_the_same() && has_left(other);
  });
  return found == others.end() ? std::nullopt : std::optional(*found);
}

Message start_afresh(const history::Database& database, const KnownProblem& stored) {
  const bool has_tests =
      !std::ranges::all_of(history::kept_tests(database, stored.id), &history::KeptTest::was_found);
  const std::string name = history::set_aside(database, stored);
  return say("another problem was here before, so the history starts afresh; see the old one's: {}",
             "이 자리에 다른 문제가 있었으므로 기록을 새로 시작합니다. 이전 문제의 것을 보려면: {}",
             upsolve_command((has_tests ? "test list " : "history ") + path_word(name)));
}

}  // namespace

KnownProblem known_as(const problem::Problem& problem) {
  KnownProblem known{problem.id, problem.name, problem.title};
  if (!goes_by_path(problem.id)) return known;
  Fingerprint fingerprint = Fingerprint::of_contents(problem);
  fingerprint.add("title", own_title_of(known));
  // For a problem that no site sent, cph has the source's path there.
  if (text::contains(problem.link, "://")) fingerprint.add("link", problem.link);
  known.likeness = fingerprint.text();
  return known;
}

std::vector<Message> recognise(const history::Database& database, const problem::Problem& problem) {
  if (!goes_by_path(problem.id)) return {};
  const KnownProblem known = known_as(problem);
  std::vector<Message> notices;
  if (const std::optional<KnownProblem> stored = history::problem_with(database, known.id)) {
    if (stored->likeness == known.likeness) return {};
    if (!Resemblance{likeness_of(*stored), likeness_of(known)}.is_another()) {
      try {
        history::note_likeness(database, known);
      } catch (const InputError&) {  // NOLINT(bugprone-empty-catch): the old one still serves.
      }
      return {};
    }
    notices.push_back(start_afresh(database, *stored));
  }
  const std::optional<KnownProblem> former = former_self(database, known);
  if (!former) return notices;
  history::follow(database, former->id, known);
  return {say("its history and your own tests have followed it from {}",
              "{}에 있던 기록과 내 테스트를 이 문제로 옮겨 왔습니다", text::escaped(former->id))};
}

}  // namespace upsolve::app
