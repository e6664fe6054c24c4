#include <new>
#include <string_view>

#include "cli/arguments.hpp"
#include "cli/console.hpp"
#include "cli/manuals.hpp"
#include "input/validator/service.hpp"
#include "language/precompiling.hpp"
#include "sandbox/cancel.hpp"
#include "sandbox/signals.hpp"
#include "sandbox/supervisor.hpp"
#include "sandbox/terminal.hpp"
#include "text/writer.hpp"
#include "upsolve/upsolve.hpp"

namespace upsolve::cli {
namespace {

using text::say;

void handle_signals(Language language) {
  constexpr text::Phrase kShrunk{
      "upsolve: an input file shrank or failed while it was being read\n",
      "upsolve: 읽는 도중에 입력 파일이 줄어들었거나 읽기에 실패했습니다\n"};
  sandbox::ignore_write_signals();
  sandbox::exit_on_shrunken_file(kShrunk.in(language),
                                 static_cast<int>(Status::bad_usage_or_input));
}

Status dispatch(const Arguments& arguments, Console& console) {
  arguments.require_valid();
  const Command* const command = arguments.command();
  if (arguments.has("--version")) {
    print(console.wants_json() ? text::format("{{\"version\":\"{}\"}}\n", version())
                               : text::format("upsolve {}\n", version()));
  } else if (arguments.has("--help")) {
    print(command != nullptr ? command_help(*command, console.language())
                             : general_help(console.language()));
  } else if (command != nullptr) {
    return command->run(arguments, console);
  } else {
    throw UsageError(say("a command is missing; `upsolve --help` lists them, with examples",
                         "명령이 없습니다. `upsolve --help`에 명령과 예시가 있습니다"));
  }
  return Status::done;
}

Status carry_out(const Arguments& arguments) {
  Console console(arguments);
  handle_signals(console.language());
  try {
    const Status status = dispatch(arguments, console);
    text::close_output(static_cast<int>(sandbox::Stream::output));
    sandbox::obey_signal();
    return status;
  } catch (const UsageError& error) {
    console.report("usage", error);
    return Status::bad_usage_or_input;
  } catch (const InputError& error) {
    console.report("input", error);
    return Status::bad_usage_or_input;
  } catch (const OutputError& error) {
    console.tell(error.message());
  } catch (const Error& error) {
    console.report("internal", error);
  } catch (const sandbox::Cancelled&) {
    sandbox::obey_signal();
  } catch (const std::bad_alloc&) {
    console.report("internal", Error(say("out of memory", "메모리가 부족합니다")));
  } catch (const std::exception& error) {
    console.report("internal",
                   Error(say("internal error: {}", "내부 오류: {}", text::escaped(error.what()))));
  }
  return Status::our_failure;
}

}  // namespace
}  // namespace upsolve::cli

int main(int count, char** words) {
  upsolve::sandbox::supervise_if_asked({words + 1, words + count});
  upsolve::validator::serve_if_asked({words + 1, words + count});
  upsolve::language::precompile_if_asked({words + 1, words + count});
  return static_cast<int>(
      upsolve::cli::carry_out(upsolve::cli::Arguments({words + 1, words + count})));
}
