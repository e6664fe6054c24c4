// The commands that are about the user's own problems, tests and attempts.
#include "app/files.hpp"
#include "app/views/views.hpp"
#include "cli/console.hpp"
#include "cli/handlers.hpp"
#include "cli/terminal.hpp"
#include "sandbox/folders.hpp"
#include "sandbox/signals.hpp"
#include "sandbox/tools.hpp"
#include "web/companion.hpp"
#include "web/launcher.hpp"
#include "web/site.hpp"

namespace upsolve::cli {
namespace {

using text::say;

std::vector<int> ports_of(const Arguments& arguments) {
  constexpr int kHighestPort = 65535;
  const std::optional<int> port = arguments.number("--port", 0, kHighestPort);
  if (port) return {*port};
  return {web::kCompanionPorts.begin(), web::kCompanionPorts.end()};
}

void announce(const std::string& url, const app::Importer& importer, const Console& console) {
  if (console.wants_json()) return print_json({{"url", url}});
  console.narrate({doc::Line{
      {{say("Listening at {} for Competitive Companion; Ctrl-C ends it.",
            "{} 주소에서 Competitive Companion을 기다립니다. Ctrl-C로 끝냅니다.", url)}}}});
  const sandbox::Path& file = importer.template_file();
  if (!file.is_absolute() || sandbox::is_file(file)) return;
  console.tell(say("new sources are empty until you save a template as {}",
                   "템플릿을 {} 파일로 저장하면 새 소스가 그 내용으로 시작합니다",
                   text::escaped(file.string())));
}

std::string imports_folder(const Arguments& arguments) {
  const sandbox::Path data = sandbox::user_folder("XDG_DATA_HOME", ".local/share");
  if (!data.empty()) return arguments.text("--into", (data / "upsolve/problems").string());
  throw UsageError(say("there is no home to keep drafts in; set HOME or XDG_DATA_HOME",
                       "초안을 보관할 홈 폴더가 없습니다. HOME이나 XDG_DATA_HOME을 설정하세요"));
}

}  // namespace

Status run_ui(const Arguments& arguments, Console& console) {
  web::Server server(ports_of(arguments), web::kLargestMessage);
  const bool has_language = arguments.has("--lang") || console.language() == Language::korean;
  web::Site site({server.port(), imports_folder(arguments),
                  has_language ? std::optional(console.language()) : std::nullopt,
                  [&](const Message& reason) { console.warn(reason); }});
  const std::string url = server.url() + site.secret() + '/';
  const std::stop_token signal = sandbox::catch_signals();
  if (console.wants_json()) print_json({{"url", url}});
  console.narrate(
      {doc::Line{{{say("upsolve is at {} until Ctrl-C.",
                       "{} 주소에서 upsolve가 열렸습니다. Ctrl-C로 끝냅니다.", url)}}}});
  std::optional<web::Launcher> launcher;
  if (!arguments.has("--no-open") && !launcher.emplace(url).open()) {
    console.tell(say("no browser was found; open that address in yours",
                     "브라우저를 찾지 못했습니다. 위 주소를 직접 여세요"));
  }
  server.serve(
      [&](const web::Request& request) {
        if (text::contains(request.path, site.secret())) launcher.reset();
        return site.respond(request);
      },
      signal);
  return Status::done;
}

Status run_listen(const Arguments& arguments, Console& console) {
  web::Server server(ports_of(arguments), web::kLargestMessage);
  const app::Importer importer(arguments.text("--into", "."), arguments.given("--language"));
  const web::ImportListener listener{
      [&](const app::Imported& imported) { console.present(imported); },
      [&](const Message& reason) { console.warn(reason); }};
  const std::stop_token signal = sandbox::catch_signals();
  announce(server.url(), importer, console);
  server.serve(
      [&](const web::Request& request) {
        return web::receive_problem(request, importer, listener);
      },
      signal);
  return Status::done;
}

Status run_test(const Arguments& arguments, Console& console) {
  const app::TestRequest request{static_cast<app::TestRequest::Action>(arguments.choice("ACTION")),
                                 arguments.given("PROBLEM"), arguments.given("INPUT|NUMBER"),
                                 arguments.given("ANSWER")};
  const bool reads_input =
      request.subject == app::kStandardInput || request.answer == app::kStandardInput;
  if (reads_input && sandbox::is_terminal(sandbox::Stream::input)) console.tell_of_typing();
  Progress progress(console.language());
  const app::OwnTests result =
      app::manage_tests(request, progress.listener(), sandbox::catch_signals);
  progress.clear();
  for (const Message& warning : result.warnings) console.warn(warning);
  console.present(result);
  return Status::done;
}

Status run_history(const Arguments& arguments, Console& console) {
  constexpr std::int64_t kEntriesForPerson = 20;
  constexpr std::int64_t kEntriesForScript = 500;
  const std::optional<std::string> problem = arguments.given("PROBLEM");
  constexpr std::array kWishes{"--source", "--forget", "--by", "--unsolved"};
  if (std::ranges::count_if(kWishes, [&](const char* name) { return arguments.has(name); }) > 1) {
    throw UsageError(say("give only one of {}", "다음 중 하나만 쓸 수 있습니다: {}",
                         text::joined(kWishes, ", ")));
  }
  if (arguments.has("--forget")) {
    console.present(app::forget_attempts(problem, arguments.text("--forget")));
  } else if (arguments.has("--source")) {
    const app::OldSource source = app::old_source(problem, arguments.text("--source"));
    console.wants_json() ? print_json(to_json(source, console.language())) : print(source.text);
  } else {
    const std::int64_t usual = console.wants_json() ? kEntriesForScript : kEntriesForPerson;
    console.present(
        app::look_back({problem, static_cast<app::HistoryRequest::By>(arguments.choice("--by")),
                        arguments.has("--unsolved"),
                        arguments.number<std::int64_t>("--last", 1).value_or(usual)}));
  }
  return Status::done;
}

Status run_problem(const Arguments& arguments, Console& console) {
  app::PartsRequest request{static_cast<app::PartsRequest::Action>(arguments.choice("ACTION")),
                            arguments.text("PROBLEM")};
  for (const char* name :
       {"--against", "--checker", "--checker-protocol", "--validator", "--gen", "--statement"}) {
    if (arguments.has(name)) request.parts[name] = arguments.text(name);
  }
  if (const std::optional<double> seconds = arguments.seconds("--time-limit")) {
    request.parts["--time-limit"] = text::format("{}", *seconds);
  }
  if (const std::optional<int> megabytes = arguments.number("--memory-limit", 1)) {
    request.parts["--memory-limit"] = std::to_string(*megabytes);
  }
  const app::OwnParts result = app::manage_parts(request);
  for (const Message& warning : result.warnings) console.warn(warning);
  console.present(result);
  return Status::done;
}

}  // namespace upsolve::cli
