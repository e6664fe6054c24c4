#include "checker/tool.hpp"

#include <algorithm>
#include <array>

#include "checker/mend.hpp"
#include "language/compiler_words.hpp"
#include "language/quick_build.hpp"
#include "problem/checker.hpp"
#include "sandbox/folders.hpp"
#include "text/characters.hpp"
#include "text/message.hpp"
#include "text/plain_text.hpp"
#include "text/strings.hpp"

namespace upsolve::checker {
namespace {

using language::LanguageEntry;
using language::Syntax;
using sandbox::entries_of;
using sandbox::folders_in;
using sandbox::is_file;
using sandbox::is_folder;
using sandbox::Words;
using text::say;

constexpr std::size_t kLargestTool = 64 << 20;
constexpr const char* kScripts = "scripts";

// NOLINTNEXTLINE(misc-no-recursion): as deep as the folders.
void gather(const Path& path, const Path& name, Files& files, std::size_t& bytes) {
  if (is_folder(path)) {
    for (const Path& inner : folders_in(path)) gather(inner, name / inner.filename(), files, bytes);
    for (const Path& file : entries_of(path)) {
      if (is_file(file)) gather(file, name / file.filename(), files, bytes);
    }
    return;
  }
  std::string content = sandbox::read_file(path, kLargestTool + 1).value_or("");
  bytes += content.size();
  if (bytes > kLargestTool) {
    throw UsageError(
        say("its files take more than {} MB", "파일이 모두 {} MB를 넘습니다", kLargestTool >> 20));
  }
  // A shell takes a carriage return for part of a word.
  if (content.starts_with("#!")) content = text::plain_text(std::move(content)).text;
  files[name.empty() ? path.filename() : name] = std::move(content);
}

// A folder that holds only another is a wrapper, as the legacy output_validators/ was.
Path unwrapped(Path source) {
  while (is_folder(source) && entries_of(source).size() == 1 && !folders_in(source).empty()) {
    source = folders_in(source).front();
  }
  return source;
}

LanguageEntry scripts_language() {
  return {.id = kScripts,
          .name = "sh",
          .extensions = {"sh"},
          .compile = {"/bin/sh", "-ec", "chmod -R u+x .; [ ! -f build ] || ./build; chmod u+x run"},
          .run = {"/bin/sh", "-c", R"("$0" "$@")", "{folder}/run"}};
}

struct Plan {
  LanguageEntry language;
  // The one that starts the program, and then any that are compiled with it.
  Words sources;
};

Plan plan_for(const Files& files, Protocol protocol) {
  if (files.contains("build")) return {scripts_language(), {"build"}};
  if (files.contains("run")) return {scripts_language(), {"run"}};
  const language::Languages languages;
  std::map<std::string, Words> sources;
  for (const auto& file : files) {
    const std::string extension = Path(file.first).extension().string().erase(0, 1);
    const auto has_it = [&](const LanguageEntry& entry) {
      return std::ranges::count(entry.extensions, extension) > 0;
    };
    // The first is the built-in one, whatever the user has chosen for their own programs.
    const auto entry = std::ranges::find_if(languages.all(), has_it);
    if (entry != languages.all().end()) sources[entry->id].push_back(file.first);
  }
  if (sources.size() != 1) {
    throw UsageError(say("expected sources in one language that upsolve knows, or a `run` script",
                         "upsolve가 아는 한 가지 언어의 소스나 `run` 스크립트가 있어야 합니다"));
  }
  Plan plan{languages.named(sources.begin()->first), sources.begin()->second};
  const auto likeness = [&](const std::string& name) {
    if (Path(name).stem() == "__main__" || Path(name).stem() == "main") return 2;
    return text::contains_any(files.at(name), {"__main__", " main("}) ? 1 : 0;
  };
  std::swap(plan.sources.front(), *std::ranges::max_element(plan.sources, {}, likeness));
  const std::string& main = plan.sources.front();
  if (main.ends_with(".py") && protocol != Protocol::kattis_2025 && is_python2(files.at(main))) {
    plan.language = languages.named("python2");
  }
  return plan;
}

std::string first_error_in(std::string_view messages) {
  for (const std::string_view line : text::lines_of(messages)) {
    if (text::contains(text::lower_case(line), "error")) return text::shortened(line, 300);
  }
  return text::shortened(text::before(text::trimmed(messages), "\n"), 300);
}

}  // namespace

Tool::Tool(const ProgramSpec& spec, const sandbox::Host& host) {
  const auto fail = [&](const Error& error) {
    throw problem::CheckerError(say("the checker {} cannot be built: {}",
                                    "{} 체커를 빌드할 수 없습니다: {}",
                                    text::escaped(spec.source.string()), error.message()));
  };
  try {
    build(spec, host);
  } catch (const UsageError& error) {
    fail(error);
  } catch (const InputError& error) {
    fail(error);
  }
}

void Tool::build(const ProgramSpec& spec, const sandbox::Host& host) {
  Files files;
  std::size_t bytes = 0;
  const Path source = unwrapped(spec.source);
  gather(source, "", files, bytes);
  for (auto& file : files) {
    file.second = text::with_constants(std::move(file.second), spec.constants);
  }
  const Plan plan = plan_for(files, spec.protocol);
  const std::string& main = plan.sources.front();
  if (spec.protocol == Protocol::google) mend_googles(plan.language, main, files);

  const text::PlainText saved = text::plain_text(plan.language.id == kScripts ? "" : files.at(main),
                                                 text::OtherBytes::decoded);
  builder_ = std::make_unique<const language::Builder>(
      language::SourceFile(
          is_folder(source) ? source / main : source, saved, plan.language,
          {.folders = spec.folders, .constants = spec.constants, .made_files = spec.made_files}),
      plan.language, cache_, host.cancel());
  language::Variant variant;
  variant.files.assign(files.begin(), files.end());
  // The other languages find their modules by themselves.
  constexpr std::array kLinked{Syntax::c, Syntax::java, Syntax::kotlin, Syntax::go};
  if (std::ranges::count(kLinked, plan.language.syntax) > 0) {
    variant.flags.assign(plan.sources.begin() + 1, plan.sources.end());
  }
  if (plan.language.syntax == Syntax::c && files.size() > 1) {
    // For headers in angle brackets, and those that mending has added.
    variant.flags.insert(variant.flags.end(), {"-I./" + Path(main).parent_path().string(), "-I."});
  }
  const std::optional<language::Build> quick =
      files.size() == 1 ? language::build_on_shared_testlib(*builder_, host) : std::nullopt;
  const language::Build result = quick ? *quick : builder_->build(host, variant);
  if (!result.folder) {
    const std::string error = text::escaped(
        first_error_in(builder_->source().in_users_terms(result.messages, result.seen_as)));
    const Message cause = error.empty() ? say("the compiler failed", "컴파일러가 실패했습니다")
                                        : Message{error, error};
    const std::optional<Message> remedy =
        language::remedy_for(result.messages, builder_->source(), plan.language);
    throw UsageError(remedy ? text::and_then(cause, *remedy) : cause);
  }
  built_ = *result.folder;
}

sandbox::View Tool::view(const Path& folder, const std::optional<Path>& server) const {
  sandbox::View view{
      .program_folder = built_, .readable = builder_->toolchain().folders(), .writable = {folder}};
  if (server) view.readable.push_back(*server);
  return view;
}

sandbox::Job Tool::job(const sandbox::Sandbox& sandbox, const Words& arguments,
                       const sandbox::Limits& limits) const {
  sandbox::Job job = builder_->job(builder_->language().run, sandbox.program_folder(), limits);
  job.arguments.insert(job.arguments.end(), arguments.begin(), arguments.end());
  job.limits.memory_bytes += builder_->language().extra_memory_mb * sandbox::kMegabyte;
  return job;
}

}  // namespace upsolve::checker
