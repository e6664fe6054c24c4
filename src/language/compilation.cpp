#include "language/compilation.hpp"

#include "language/compiler_words.hpp"
#include "language/precompiling.hpp"
#include "language/quick_build.hpp"
#include "sandbox/resource_limits.hpp"
#include "text/characters.hpp"
#include "text/message.hpp"
#include "text/strings.hpp"

namespace upsolve::language {
namespace {

using text::say;

Builder builder_of(const std::string& source, const std::optional<std::string>& id,
                   const SourceOptions& options, const Cache& cache,
                   const std::stop_token& cancel) {
  const Languages languages;
  const LanguageEntry& usual = id ? languages.named(*id) : languages.of_file(source);
  const text::PlainText saved = read_text(source);
  const auto builder_in = [&](const LanguageEntry& language) {
    return Builder({source, saved, language, options}, language, cache, cancel);
  };
  const LanguageEntry* const better = id ? nullptr : languages.better_than(usual, saved.text);
  try {
    if (better != nullptr) return builder_in(*better);
  } catch (const UsageError&) {  // NOLINT(bugprone-empty-catch): it is not installed.
  }
  return builder_in(usual);
}

// Why the compiler failed, if the source is not to blame.
std::optional<Message> machines_fault(const Build& build, const SourceFile& source) {
  const sandbox::Record& record = build.record;
  if (record.ending == sandbox::Ending::not_started) {
    return say(
        "the compiler did not start in the sandbox; see `folders` in docs/languages.md",
        "샌드박스에서 컴파일러를 시작하지 못했습니다. docs/languages.md의 `folders`를 보세요");
  }
  if (record.was_starved()) {
    return say("the machine is too busy for the compiler to finish; judge again later",
               "컴퓨터가 너무 바빠서 컴파일을 마치지 못했습니다. 나중에 다시 채점하세요");
  }
  if (std::optional<Message> newer = newer_feature_in(build.messages, source)) return newer;
  if (!was_compiler_killed(build.messages, source)) return std::nullopt;
  return say("the system killed the compiler, as it does when the machine runs out of memory",
             "시스템이 컴파일러를 강제 종료했습니다. 컴퓨터의 메모리가 부족할 때 생기는 일입니다");
}

CompileError error_of(const Build& build, const Builder& builder) {
  const SourceFile& source = builder.source();
  CompileError error{
      say("{} does not compile", "{} 파일을 컴파일할 수 없습니다", text::escaped(source.path)),
      source.in_users_terms(build.messages, build.seen_as)};
  if (const std::optional<Message> fault = machines_fault(build, source)) {
    return {*fault, error.compiler_output, false};
  }
  if (build.record.ending != sandbox::Ending::exited) {
    error.message =
        say("{}: the compiler crashed, or ran out of time or memory",
            "{}: 컴파일러가 비정상 종료했거나 시간 또는 메모리를 다 썼습니다", error.message);
  } else if (const auto remedy = remedy_for(build.messages, source, builder.language())) {
    error.message = text::and_then(error.message, *remedy);
  }
  const auto ceiling = sandbox::ceiling_behind(build.record, build.messages);
  if (ceiling) error.message = text::and_then(error.message, *ceiling);
  return error;
}

}  // namespace

Compilation::Compilation(const std::string& source, const std::optional<std::string>& id,
                         const SourceOptions& options, const Cache& cache,
                         const sandbox::Host& host)
    : host_(host), builder_(builder_of(source, id, options, cache, host.cancel())) {}

Compilation::~Compilation() {
  if (builder_.has_missed_header()) precompile_in_background(builder_.language().id);
}

void Compilation::start_for_many_runs() {
  if (started_.valid() || program_) return;
  started_ =
      std::async(std::launch::async, [this] { return build_to_start_quickly(builder_, host_); });
}

std::optional<CompileError> Compilation::finish(const Variant& variant) {
  if (program_) return std::nullopt;
  const Build build = started_.valid() ? started_.get() : builder_.build(host_, variant);
  if (!build.folder) return error_of(build, builder_);
  program_ = std::make_unique<Program>(builder_, *build.folder, host_);
  local_files_used_ = builder_.local_files_used(*build.folder);
  return std::nullopt;
}

Paths files_behind(const std::string& source, const std::optional<std::string>& id,
                   const SourceOptions& options) {
  Paths files{source};
  try {
    const Languages languages;
    const LanguageEntry& language = id ? languages.named(*id) : languages.of_file(source);
    const LocalFiles local(source, read_text(source).text, language, options);
    for (const LocalFile& file : local.files) files.push_back(file.original);
  } catch (const Error&) {  // NOLINT(bugprone-empty-catch): building it says what is wrong.
  }
  return files;
}

}  // namespace upsolve::language
