// The commands that are about problems themselves.
#include <algorithm>

#include "app/views/views.hpp"
#include "cli/console.hpp"
#include "cli/handlers.hpp"
#include "cli/terminal.hpp"
#include "sandbox/signals.hpp"

namespace upsolve::cli {

Status run_list(const Arguments& arguments, Console& console) {
  const std::vector<std::string> words = arguments.all("PROBLEM");
  const app::ProblemList list = app::list_problems(
      {words.empty() ? std::nullopt : std::optional(text::joined(words, " ")),
       arguments.given("--name"), arguments.number("--year", 1), arguments.given("--round"),
       arguments.given("--tag"), arguments.given("--level"), arguments.given("--collection"),
       arguments.has("--unsolved")});
  for (const Finding& warning : list.warnings) console.warn(warning.message());
  if (list.remark) console.tell(*list.remark);
  console.present(list);
  return Status::done;
}

Status run_show(const Arguments& arguments, Console& console) {
  const app::ShowResult shown = app::show_problem(
      {arguments.text("PROBLEM"), arguments.number("--hint", 1), arguments.has("--editorial"),
       console.language(), arguments.has("--solution")},
      console.host(sandbox::catch_signals()).get());
  for (const Message& warning : shown.warnings) console.warn(warning);
  console.present(shown);
  return Status::done;
}

Status run_collection(const Arguments& arguments, Console& console) {
  const auto action = static_cast<app::CollectionRequest::Action>(arguments.choice("ACTION"));
  Progress progress(console.language());
  const app::CollectionResult result =
      app::manage_collections({action, arguments.given("SOURCE|NAME"), arguments.given("--name")},
                              progress.listener(), sandbox::catch_signals());
  progress.clear();
  for (const Message& warning : result.warnings) console.warn(warning);
  console.present(result);
  for (const Message& failure : result.failures()) console.tell(failure);
  return result.failures().empty() ? Status::done : Status::bad_usage_or_input;
}

Status run_verify(const Arguments& arguments, Console& console) {
  const std::unique_ptr<const sandbox::Host> host = console.host(sandbox::catch_signals());
  Progress progress(console.language());
  const std::vector<app::VerifiedFolder> folders =
      app::verify_folders({arguments.text("FOLDER"), arguments.number<std::size_t>("--sample", 1),
                           arguments.number<std::uint64_t>("--seed", 0).value_or(1)},
                          *host, progress.listener(), [&](const app::VerifiedFolder& folder) {
                            progress.clear();
                            console.narrate(blocks_of(folder));
                          });
  if (const std::optional<Message> shortfall = host->shortfall()) console.warn(*shortfall);
  console.present(folders);
  const auto failures =
      std::ranges::count(folders, app::VerifiedFolder::State::failed, &app::VerifiedFolder::state);
  return failures == 0 ? Status::done : Status::rejected;
}

}  // namespace upsolve::cli
