#include "language/toolchain.hpp"

#include <algorithm>

#include "algo/hash.hpp"
#include "sandbox/folders.hpp"
#include "sandbox/sandbox.hpp"
#include "sandbox/tools.hpp"
#include "text/characters.hpp"
#include "text/message.hpp"
#include "text/strings.hpp"

namespace upsolve::language {
namespace {

using sandbox::real_path;
using sandbox::with_home;

// /opt/jdk for /opt/jdk/bin/java.
Path prefix_of(const Path& tool) {
  const Path folder = tool.parent_path();
  return folder.filename() == "bin" ? folder.parent_path() : folder;
}

// Not a version manager's shim, which picks the real tool by files in the user's home.
bool is_plain_system_tool(const Path& tool) {
  const Path target = real_path(tool);
  return sandbox::is_system_path(tool) && sandbox::is_system_path(target) &&
         target.filename().string().starts_with(tool.filename().string()) &&
         sandbox::read_file(target, 2) != "#!";
}

// The user's own library is small and often edited. A larger folder is a toolchain, and is slow to
// go through.
std::string stamp_of_tree(const Path& folder) {
  constexpr int kMostFiles = 5000;
  std::string stamps = sandbox::stamp_of(folder);
  std::error_code ignored;
  std::filesystem::recursive_directory_iterator file(folder, ignored);
  for (int count = 0; file != end(file) && count < kMostFiles; ++count, file.increment(ignored)) {
    if (file->path().filename() == ".git") {
      file.disable_recursion_pending();
    } else {
      stamps += sandbox::stamp_of(file->path());
    }
  }
  return text::format("{:016x}\n", algo::hash_of(stamps));
}

// A sandbox would show ~/bin/javac, a link to the system's, as a copy cut off from its libraries.
// A link to another name stays, since ccache and clang tell their job by the name.
Path link_followed(const Path& tool) {
  if (sandbox::is_system_path(tool) || exists(prefix_of(tool) / "pyvenv.cfg")) return tool;
  std::error_code not_a_link;
  const Path target = (tool.parent_path() / read_symlink(tool, not_a_link)).lexically_normal();
  const bool keeps_name = target.filename().string().starts_with(tool.filename().string());
  return !not_a_link && keeps_name && sandbox::is_system_path(target) ? target : tool;
}

}  // namespace

Toolchain::Toolchain(const LanguageEntry& language, const Path& source, std::stop_token cancel)
    : cancel_(std::move(cancel)),
      private_paths_{real_path(source), real_path("."), "/tmp", "/home", "/etc"} {
  if (const Path home = sandbox::environment_variable("HOME"); home.is_absolute()) {
    private_paths_.push_back(real_path(home) / ".local/share");
  }
  const auto add_tool_of = [&](const Words& command) {
    if (!command.empty() && !command.front().starts_with('{')) add_tool(language, command.front());
  };
  add_tool_of(language.compile);
  for (const Retry& retry : language.further_attempts()) add_tool_of(retry.command);
  add_tool_of(language.run);
  for (const std::string& folder : language.folders) {
    if (folder.empty()) continue;
    folders_stamp_ += stamp_of_tree(folders_.emplace_back(absolute(with_home(folder))));
  }
}

void Toolchain::add_tool(const LanguageEntry& language, const std::string& name) {
  if (tools_.contains(name)) return;
  // `java` must be the one that came with `javac`.
  std::optional<Path> tool;
  if (!main_tool_.empty()) tool = sandbox::find_program(real_path(main_tool_).parent_path() / name);
  for (const std::string& folder : language.search) {
    if (!tool) tool = sandbox::find_program(with_home(folder) / name);
  }
  if (!tool) tool = sandbox::find_program(with_home(name));
  if (!tool) {
    const Message missing = text::say("{} needs {}, which is not installed or not on PATH",
                                      "{}에 필요한 {} 명령이 설치되어 있지 않거나 PATH에 없습니다",
                                      text::escaped(language.name), text::escaped(name));
    if (language.install.empty() || text::contains(name, "/")) throw UsageError(missing);
    throw UsageError(
        text::say("{}; try: {}", "{}. 설치 방법: {}", missing, text::escaped(language.install)));
  }
  if (!language.locate.empty() && language.locate.front() == name && !is_plain_system_tool(*tool)) {
    tool = located(language, *tool);
  }
  tool = link_followed(*tool);
  // A link keeps its name, by which some tools know their job, only if its target is shown too.
  if (!sandbox::is_system_path(real_path(*tool)) &&
      !sandbox::is_within(real_path(*tool), real_path(prefix_of(*tool)))) {
    show_tool(real_path(*tool));
    if (!exists(prefix_of(*tool) / "pyvenv.cfg")) tool = real_path(*tool);
  }
  show_tool(*tool);
  tools_[name] = *tool;
  if (main_tool_.empty()) main_tool_ = *tool;
}

// Each line that the command prints is the real tool, or a folder that it is installed in.
Path Toolchain::located(const LanguageEntry& language, const Path& tool) {
  Words command = language.locate;
  command.front() = tool;
  const std::optional<std::string> lines = sandbox::output_of(command, cancel_);
  // It would fail in the sandbox too, and that would look like the source's fault.
  if (!lines) {
    throw UsageError(text::say(
        "{} needs {}, which does not run; if a version manager put it there, choose a version",
        "{}에 필요한 {} 명령이 실행되지 않습니다. 버전 관리자로 설치했다면 버전을 선택하세요",
        text::escaped(language.name), text::escaped(tool.string())));
  }
  std::optional<Path> found;
  for (const Path path : text::lines_of(*lines)) {
    if (!path.is_absolute()) continue;
    if (!found) found = sandbox::find_program(path);
    if (!found) found = sandbox::find_program(path / "bin" / tool.filename());
    if (std::error_code ignored; is_directory(path, ignored)) show_prefix(path);
  }
  return found.value_or(tool);
}

void Toolchain::show_tool(const Path& tool) {
  if (sandbox::is_system_path(tool)) return;
  show_prefix(prefix_of(tool));
  const auto holds_tool = [&](const Path& folder) { return sandbox::is_within(tool, folder); };
  if (std::ranges::none_of(folders_, holds_tool)) folders_.push_back(tool);
}

void Toolchain::show_prefix(const Path& prefix) {
  if (sandbox::is_system_path(prefix) || prefix == "/" ||
      std::ranges::count(folders_, prefix) > 0) {
    return;
  }
  const auto is_inside = [&](const Path& path) {
    return sandbox::is_within(path, real_path(prefix));
  };
  if (std::ranges::none_of(private_paths_, is_inside)) return folders_.push_back(prefix);
  for (const char* part : {"lib", "lib64", "libexec", "include", "pyvenv.cfg"}) {
    folders_.push_back(prefix / part);
  }
}

Words Toolchain::resolved(Words command) const {
  if (const auto tool = tools_.find(command.front()); tool != tools_.end()) {
    command.front() = tool->second;
  }
  return command;
}

Words Toolchain::environment() const {
  std::string path = "PATH=";
  for (const auto& [name, tool] : tools_) path += tool.parent_path().string() + ':';
  Words variables{path + "/usr/local/bin:/usr/bin:/bin"};
  // Some of conda's tools are scripts that count on their environment being active.
  if (const Path prefix = prefix_of(main_tool_); sandbox::is_folder(prefix / "conda-meta")) {
    variables.push_back("CONDA_PREFIX=" + prefix.string());
  }
  return variables;
}

std::string Toolchain::stamp() const {
  std::string stamp;
  for (const auto& [name, tool] : tools_) {
    // A wrapper such as ccache stays the same when the compiler behind it changes.
    stamp += text::format("{} {} {}\n", tool.string(), sandbox::stamp_of(tool),
                          sandbox::stamp_of(Path("/usr/bin") / name));
  }
  return stamp;
}

}  // namespace upsolve::language
