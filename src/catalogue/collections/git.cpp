#include "catalogue/collections/git.hpp"

#include <chrono>
#include <sstream>
#include <thread>

#include "sandbox/cancel.hpp"
#include "sandbox/tools.hpp"
#include "text/characters.hpp"
#include "text/message.hpp"
#include "text/strings.hpp"

namespace upsolve::catalogue {
namespace {

using text::say;

// A meter is written over itself, with carriage returns.
std::string_view last_line_of(std::string_view words) {
  words = text::trimmed(words);
  return words.substr(words.find_last_of("\r\n") + 1);
}

}  // namespace

sandbox::Words Git::command(const sandbox::Words& arguments) const {
  const std::optional<sandbox::Path> git = sandbox::find_program("git");
  if (!git) {
    throw UsageError(
        say("this needs git: sudo apt install git", "git이 필요합니다: sudo apt install git"));
  }
  sandbox::Words all{*git, "-C", folder_, "--no-optional-locks"};
  // The reflog tells the commits that upstream has dropped from those of the user.
  for (const char* setting : {"core.logAllRefUpdates=true", "gc.reflogExpire=never",
                              "gc.reflogExpireUnreachable=never", "log.showSignature=false"}) {
    all.insert(all.end(), {"-c", setting});
  }
  // Named, so that git never takes a repository that is above the folder for it.
  if (arguments.front() != "clone") all.emplace_back("--git-dir=.git");
  all.insert(all.end(), arguments.begin(), arguments.end());
  return all;
}

std::optional<std::string> Git::answer(const sandbox::Words& arguments) const {
  return sandbox::output_of(command(arguments), {});
}

std::string Git::line(const sandbox::Words& arguments) const {
  return std::string(text::before(answer(arguments).value_or(""), "\n"));
}

sandbox::Words Git::list(const sandbox::Words& arguments, char end) const {
  const std::optional<std::string> whole = answer(arguments);
  if (!whole) {
    throw InputError(InputError::Kind::unreadable, {.source = folder_},
                     say("git cannot read this clone; move it away, and an update makes a new one",
                         "git이 이 복제본을 읽지 못합니다. 폴더를 다른 곳으로 옮기고 갱신하면 새로 "
                         "받습니다"));
  }
  sandbox::Words items;
  std::istringstream stream(*whole);
  for (std::string item; std::getline(stream, item, end);) items.push_back(item);
  return items;
}

void Git::run(const sandbox::Words& arguments, const OnProgress& on_progress,
              const std::stop_token& cancel) const {
  const auto on_words = [&](std::string_view words) {
    if (!on_progress) return;
    on_progress(say("{}: {}", "{}: {}", "git", text::escaped(last_line_of(words))));
  };
  const sandbox::ToolRun run = sandbox::run_tool(command(arguments), on_words, cancel);
  if (run.has_succeeded) return;
  std::string_view cause = text::after(run.words, "error: ");
  if (cause.empty()) cause = text::after(run.words, "fatal: ");
  if (cause.empty()) cause = last_line_of(run.words);
  throw InputError(
      InputError::Kind::unreadable, {.source = url_},
      say("git failed: {}", "git 실패: {}",
          text::escaped(text::shortened(text::joined(text::words_of(cause), " "), 400))));
}

bool Git::comes_to_rest(const std::stop_token& cancel) const {
  constexpr double kLongestWait = 10;
  for (const sandbox::Stopwatch waiting; sandbox::is_running_in(folder_, "git");) {
    if (cancel.stop_requested()) throw sandbox::Cancelled{};
    if (waiting.seconds() > kLongestWait) return false;
    std::this_thread::sleep_for(std::chrono::milliseconds(50));
  }
  return true;
}

}  // namespace upsolve::catalogue
