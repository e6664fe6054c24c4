#include "language/builder.hpp"

#include <algorithm>
#include <climits>

#include "language/compiler_words.hpp"
#include "language/imports.hpp"
#include "sandbox/sandbox.hpp"
#include "text/characters.hpp"
#include "text/message.hpp"
#include "text/strings.hpp"

namespace upsolve::language {
namespace {

using sandbox::kMegabyte;

constexpr CacheArea kBuilds{"builds", 400};
constexpr CacheArea kHeaders{"headers", 7};  // Each is about 100 MB.
constexpr std::uintmax_t kRoomForHeader = 300 * kMegabyte;
constexpr sandbox::Limits kCompilerLimits{.cpu_seconds = 60,
                                          .memory_bytes = 2048 * kMegabyte,
                                          .stack_bytes = 64 * kMegabyte,
                                          .file_bytes = 512 * kMegabyte,
                                          .tasks = 1024};
// Where a C or C++ compiler lists the headers that it has read.
constexpr const char* kHeaderList = "upsolve-headers.d";
// Which of the further attempts made a build, from 0, if one did.
constexpr const char* kAttemptFile = "upsolve-attempt";
constexpr const char* kPrelude = "upsolve-prelude.h";

Words extended(Words words, const Words& more) {
  words.insert(words.end(), more.begin(), more.end());
  return words;
}

// Java and Node count a stack of this size on top of the heap. A site's larger one stays within
// the process's own, so that a recursion without end is still a crash and not MLE.
std::int64_t thread_stack_for(const sandbox::Limits& limits) {
  if (limits.thread_stack_bytes > 0) {
    return std::min(limits.thread_stack_bytes, limits.stack_bytes / 16 * 15);
  }
  return std::min({limits.stack_bytes, limits.memory_bytes / 4, 1024 * kMegabyte});
}

// They must come before the class, and the last of one name counts.
Words with_properties(Words command, const Words& names) {
  if (Path(command.front()).filename() != "java") return command;
  for (const std::string& name : names) {
    const auto path = std::ranges::find(command, "-cp");
    command.insert(path != command.end() ? path : command.begin() + 1, "-D" + name + "=1");
  }
  return command;
}

void put(const Builder::Files& files, const Path& folder) {
  for (const auto& [name, content] : files) {
    sandbox::make_folders((folder / name).parent_path());
    sandbox::write_file(folder / name, content);
  }
}

// For programs that look for their input beside themselves.
void link_inputs(const SourceFile& source, const Path& folder) {
  Words inputs = source.files.inputs;
  std::erase_if(inputs, [](const std::string& name) { return text::contains(name, ".."); });
  sandbox::link_to_stream(folder / source.local.home.place, inputs, sandbox::Stream::input);
  if (source.java.package.empty()) return;
  sandbox::link_to_stream(folder / text::replaced(source.java.package, ".", "/"), inputs,
                          sandbox::Stream::input);
}

std::string including(const std::string& header) { return text::format("#include <{}>\n", header); }

// Whether the source's first line includes a local header, whose first line includes `header`.
bool starts_indirectly_with(const std::string& header, const SourceFile& source) {
  const std::vector<LocalFile>& files = source.local.files;
  return !files.empty() && first_header_in(files.front().text) == header &&
         files.front().place.filename() == Path(first_header_in(source.text)).filename();
}

}  // namespace

Builder::Builder(SourceFile source, LanguageEntry language, const Cache& cache,
                 const std::stop_token& cancel)
    : language_(std::move(language)),
      source_(std::move(source)),
      toolchain_(language_, source_.path, cancel),
      cache_(cache) {}

Builder::Builder(const Builder& like, SourceFile source)
    : language_(like.language_),
      source_(std::move(source)),
      toolchain_(like.toolchain_),
      cache_(like.cache_) {}

sandbox::Job Builder::job(const Words& command, const Path& folder, const sandbox::Limits& limits,
                          Values more) const {
  more.insert(more.end(), {{"source", source_.place()},
                           {"folder", folder},
                           {"class", source_.started_class()},
                           {"cache", cache_.root() / "tools"},
                           {"memory_mb", std::to_string(limits.memory_bytes / kMegabyte)},
                           {"thread_stack_kb", std::to_string(thread_stack_for(limits) / 1024)}});
  const SourceOptions& options = source_.options;
  const Words environment =
      extended(filled_in(language_.environment, more), options.site_environment);
  return {.arguments =
              filled_in(toolchain_.resolved(with_properties(command, options.site_macros)), more),
          .environment = extended(environment, toolchain_.environment()),
          .limits = limits};
}

std::string Builder::key_of(const Words& command) const {
  const std::string_view separator("\0", 1);
  return text::joined(Words{toolchain_.stamp(), text::joined(command, separator),
                            text::joined(language_.environment, separator), ""},
                      "\n");
}

Builder::Files Builder::files_with(const Variant& variant) const {
  Files files;
  for (const LocalFile& file : source_.local.files) files.emplace_back(file.place, file.text);
  for (const auto& [name, content] : variant.files) files.emplace_back(name, content);
  const std::optional<Caller>& caller = source_.caller;
  if (caller) files.insert(files.end(), caller->files.begin(), caller->files.end());
  files.emplace_back(source_.place(), caller ? caller->around(source_.text) : source_.text);
  return files;
}

Words Builder::own_flags() const {
  Words flags = source_.caller ? source_.caller->flags : Words{};
  if (source_.syntax != Syntax::c) return flags;
  flags = extended(flags, source_.options.site_c_flags);
  for (const std::string& macro : extended(source_.options.site_macros, source_.options.macros)) {
    flags.push_back("-D" + macro);
  }
  for (const Copy& folder : source_.local.search_path) {
    flags.push_back("-I" + folder.place.string());
  }
  for (const Path& folder : source_.options.folders) {
    if (sandbox::is_system_path(folder)) flags.push_back("-I" + folder.string());
  }
  if (source_.local.files.empty()) return flags;
  // GCC takes a precompiled header only if it is the very first file to be included.
  if (!language_.precompile.empty() && starts_indirectly_with(language_.precompile, source_)) {
    flags = extended(flags, {"-include", language_.precompile});
  }
  return extended(flags, {"-MMD", "-MF", kHeaderList});
}

Build Builder::compile(const sandbox::Host& host, const Words& command, const Path& folder,
                       const std::optional<Path>& header) const {
  sandbox::View view{
      .program_folder = folder, .program_is_writable = true, .readable = toolchain_.folders()};
  if (header) view.readable.push_back(*header);
  if (text::contains(text::joined(extended(command, language_.environment), " "), "{cache}")) {
    view.writable.push_back(cache_.tools());
  }
  const std::unique_ptr<sandbox::Sandbox> sandbox = host.open(view);
  sandbox::Job compiler = job(command, sandbox->program_folder(), kCompilerLimits,
                              {{"precompiled", header.value_or(sandbox->program_folder())}});
  compiler.folder = sandbox->program_folder();
  const sandbox::Outcome outcome = sandbox->run(compiler, sandbox::MemoryFile(""));
  return {outcome.record.succeeded() ? std::optional(folder) : std::nullopt,
          outcome.output + outcome.errors, sandbox->program_folder(), outcome.record};
}

Build Builder::compile_somehow(const sandbox::Host& host, const Words& flags, const Path& folder,
                               const std::optional<Path>& header,
                               const std::optional<Path>& like) const {
  const auto attempt = [&](const Words& command) {
    Build build = compile(host, extended(extended(command, own_flags()), flags), folder, header);
    if (const auto reason =
            build.folder ? std::nullopt : lack_of_room_in(build.messages, source_)) {
      throw sandbox::WriteError(text::say("the compiler cannot write to {}: {}",
                                          "컴파일러가 {} 폴더에 쓸 수 없습니다: {}",
                                          text::escaped(folder.parent_path().string()), *reason));
    }
    return build;
  };
  const std::vector<Retry> retries = language_.further_attempts();
  if (like) {
    const std::size_t number =
        text::leading_number(sandbox::read_file(*like / kAttemptFile, 16).value_or(""))
            .value_or(INT_MAX);
    return attempt(number < retries.size() ? retries[number].command : language_.compile);
  }
  Build best = attempt(language_.compile);
  for (const Retry& retry : retries) {
    if (best.folder || best.record.ending != sandbox::Ending::exited) break;
    if (!retry.is_called_for(best.messages)) continue;
    Build next = attempt(retry.command);
    if (next.folder) {
      sandbox::write_file(folder / kAttemptFile, std::to_string(&retry - retries.data()));
    }
    if (next.folder || has_fewer_errors(next.messages, best.messages)) best = std::move(next);
  }
  return best;
}

std::optional<Path> Builder::ready_header(const Words& flags) const {
  const std::string& header = language_.precompile;
  if (header.empty() || cache_.is_temporary() ||
      (!text::contains(source_.text, header) && std::ranges::count(own_flags(), header) == 0 &&
       !starts_indirectly_with(header, source_))) {
    return std::nullopt;
  }
  std::optional<Path> folder =
      cache_.find(kHeaders, key_of(header_command(flags, header)) + including(header));
  if (!folder) has_missed_header_ = true;
  return folder;
}

// A folder to search before the system's. The compiler takes the .gch in it wherever that gives the
// same result, and otherwise the header beside it, which hands on to the real one.
void Builder::precompile(const sandbox::Host& host, const Words& flags) const {
  const std::string& header = language_.precompile;
  static_cast<void>(
      make_header(host, flags, header, including(header),
                  text::format("#pragma GCC system_header\n#include_next <{}>\n", header)));
}

Words Builder::header_command(const Words& flags, const std::string& name) const {
  Words command = extended(language_.compile, flags);
  const auto output = std::ranges::find(command, "-o");
  if (command.end() - output >= 2) command.erase(output, output + 2);
  std::erase_if(command, [](const std::string& word) {
    return text::contains_any(word, {"{source}", "{precompiled}"}) || word.starts_with("-l") ||
           word.starts_with("-Wl,");
  });
  return extended(command, {"-x", "c++-header", "header.h", "-o", name + ".gch"});
}

std::optional<Path> Builder::make_header(const sandbox::Host& host, const Words& flags,
                                         const std::string& name, std::string_view text,
                                         std::string_view fallback) const {
  if (language_.precompile.empty() || cache_.is_temporary()) return std::nullopt;
  const Words command = header_command(flags, name);
  const auto fill = [&](const Path& folder) {
    if (std::error_code ignored; space(folder, ignored).available < kRoomForHeader) return false;
    sandbox::make_folders((folder / name).parent_path());
    sandbox::write_file(folder / "header.h", text);
    if (!compile(host, command, folder, std::nullopt).folder) return false;
    sandbox::write_file(folder / name, fallback);
    return true;
  };
  return cache_.folder(kHeaders, key_of(command).append(text), fill, host.cancel());
}

std::string Builder::remarks(const sandbox::Host& host, const Words& flags) const {
  if (language_.compile.empty()) return "";
  const sandbox::TemporaryFolder folder;
  put(files_with({}), folder.path());
  const Build build = compile_somehow(host, flags, folder.path(), ready_header({}));
  return source_.in_users_terms(build.messages, build.seen_as);
}

Build Builder::build(const sandbox::Host& host, const Variant& variant) const {
  Words flags = variant.flags;
  Files files = files_with(variant);
  if (!variant.prelude.empty()) {
    flags = extended(flags, {"-include", text::format("{{precompiled}}/{}", kPrelude)});
    files.emplace_back(kPrelude, variant.prelude);
  }
  Words commands = extended(extended(language_.compile, own_flags()), flags);
  for (const Retry& retry : language_.further_attempts()) {
    commands = extended(extended(commands, retry.command), retry.when);
  }
  std::string key = key_of(commands) + toolchain_.folders_stamp();
  for (const auto& [name, content] : files) {
    key += text::format("{} {}\n{}", name, content.size(), content);
  }

  Build failure;
  const auto fill = [&](const Path& folder) {
    put(files, folder);
    if (!language_.compile.empty()) {
      std::optional<Path> header;
      if (!variant.prelude.empty()) {
        header = make_header(host, variant.flags, kPrelude, variant.prelude, variant.prelude);
      } else if (flags.empty() || variant.is_frequent) {
        header = ready_header(flags);
      }
      failure = compile_somehow(host, flags, folder, header, variant.like);
      if (!failure.folder) return false;
    }
    link_inputs(source_, folder);
    return true;
  };
  const std::optional<Path> built = cache_.folder(kBuilds, key, fill, host.cancel());
  return built ? Build{built} : failure;
}

Paths Builder::local_files_used(const Path& built) const {
  // It is a rule for make, with a backslash before each space of a name.
  std::string rule = sandbox::read_file(built / kHeaderList, kLargestSource).value_or("");
  rule = text::replaced(text::replaced(rule, "\\ ", "\x1F"), "$$", "$");
  Paths included;
  for (const std::string_view word : text::words_of(rule)) {
    const Path name = text::replaced(text::replaced(word, "\x1F", " "), "\\#", "#");
    included.push_back(name.lexically_normal());
  }
  Paths used;
  for (const LocalFile& file : source_.local.files) {
    if (source_.syntax == Syntax::c ? std::ranges::count(included, file.place) > 0
                                    : !file.is_conditional) {
      used.push_back(file.original.lexically_normal());
    }
  }
  return used;
}

}  // namespace upsolve::language
