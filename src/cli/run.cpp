// `run`, in which standard output is the program's alone.
#include "app/files.hpp"
#include "app/own_parts.hpp"
#include "app/views/quickfix.hpp"
#include "app/views/views.hpp"
#include "cli/console.hpp"
#include "cli/handlers.hpp"
#include "cli/options.hpp"
#include "cli/terminal.hpp"
#include "sandbox/signals.hpp"
#include "sandbox/terminal.hpp"
#include "text/plain_text.hpp"

namespace upsolve::cli {
namespace {

using sandbox::Stream;

// A file is read as a test is. A pipe or a keyboard is passed on as it comes.
std::optional<sandbox::MemoryFile> whole_input(const std::string& name) {
  if (name == app::kStandardInput && !sandbox::is_redirected_file(Stream::input)) {
    return std::nullopt;
  }
  text::Source source = app::source_named(name);
  return sandbox::MemoryFile(text::typed_text(text::plain_text(source)));
}

// Where the program's two streams go.
class ProgramStreams {
 public:
  explicit ProgramStreams(bool are_kept) : are_kept_(are_kept) {}

  sandbox::LiveStreams live() {
    if (are_kept_) return {.on_output = keeper_of(output_), .on_errors = keeper_of(errors_)};
    const bool are_merged = sandbox::lead_to_one_place(Stream::output, Stream::errors);
    sandbox::LiveStreams streams{.has_terminal = sandbox::is_terminal(Stream::output)};
    streams.on_output = [this, are_merged](std::string_view piece) {
      print(piece);
      if (are_merged) note_end_of(piece);
    };
    if (are_merged) return streams;
    streams.on_errors = [this](std::string_view piece) {
      print_aside(piece);
      note_end_of(piece);
    };
    return streams;
  }

  // Before upsolve's own words.
  void end_line() {
    if (std::exchange(is_in_line_, false)) print_aside("\n");
  }

  [[nodiscard]] Json fields() const { return {{"stdout", output_}, {"stderr", errors_}}; }

 private:
  static text::Sink keeper_of(std::string& text) {
    constexpr std::size_t kMostKept = 16 << 20;
    return [&text](std::string_view piece) { text += piece.substr(0, kMostKept - text.size()); };
  }

  void note_end_of(std::string_view piece) {
    if (!piece.empty()) is_in_line_ = piece.back() != '\n';
  }

  bool are_kept_;
  std::string output_;
  std::string errors_;
  bool is_in_line_ = false;
};

}  // namespace

Status run_run(const Arguments& arguments, Console& console) {
  const app::RunRequest request{app::with_own_limits(submission_of(arguments)),
                                arguments.has("--debug"), arguments.has("--trace")};
  const bool is_quickfix = wants_quickfix(arguments);
  ProgramStreams streams(console.wants_json());
  sandbox::LiveStreams live = streams.live();
  live.input = whole_input(arguments.text("INPUT", app::kStandardInput));
  const bool is_typed = !live.input && sandbox::is_terminal(Stream::input);

  Progress progress(console.language());
  const auto on_step = [&, show = progress.listener()](const Message& step) {
    streams.end_line();
    if (!step.english.empty()) return show(step);
    progress.clear();
    if (is_typed) console.tell_of_typing();
  };
  const app::RunResult result = app::run_program(
      request, std::move(live), *sandbox::native_host(sandbox::catch_signals()), on_step);
  progress.clear();
  streams.end_line();

  if (console.wants_json()) {
    Json object = to_json(result, console.language());
    object.update(streams.fields());
    print_json(object);
  } else if (is_quickfix) {
    print_aside(app::quickfix_of(result.source.path, remarks_of(result, console.language())));
  } else {
    for (const Message& warning : result.warnings) console.warn(warning);
    console.narrate_aside(blocks_of(result));
  }
  return result.verdict == judge::Verdict::accepted ? Status::done : Status::rejected;
}

}  // namespace upsolve::cli
