#include "language/compilation.hpp"

#include "language/crash.hpp"
#include "text/characters.hpp"
#include "text/message.hpp"
#include "text/strings.hpp"

namespace upsolve::language {
namespace {

using text::say;

LanguageEntry language_of(const std::string& source, const std::optional<std::string>& id) {
  const Languages languages;
  return id ? languages.named(*id) : languages.of_file(source);
}

// Loading C++'s shared library is more than half of a small program's run. These flags are only for
// the linker, so the judge's precompiled header still serves.
Build build_to_start_quickly(const Builder& builder, const sandbox::Host& host) {
  if (builder.language().id != "cpp") return builder.build(host);
  const Build build =
      builder.build(host, {.flags = {"-l:libstdc++.a", "-Wl,--as-needed"}, .is_frequent = true});
  return text::contains(build.messages, "libstdc++.a") ? builder.build(host) : build;
}

CompileError error_of(const Build& build, const Builder& builder) {
  const SourceFile& source = builder.source();
  CompileError error{
      say("{} does not compile", "{}을(를) 컴파일할 수 없습니다", text::escaped(source.path)),
      builder.in_users_terms(build.messages, build.seen_as)};
  if (build.ending == sandbox::Ending::not_started) {
    error.is_sources_fault = false;
    error.message =
        say("the compiler did not start in the sandbox; see `folders` in docs/languages.md",
            "샌드박스에서 컴파일러를 시작하지 못했습니다. docs/languages.md의 `folders`를 보세요");
  } else if (build.ending != sandbox::Ending::exited) {
    error.message =
        say("{}: the compiler crashed, or ran out of time or memory",
            "{}: 컴파일러가 비정상 종료했거나 시간 또는 메모리를 다 썼습니다", error.message);
  } else if (const std::optional<Crash> crash = crash_in(build.messages, source)) {
    const std::optional<Message> cause = usual_cause(*crash, source);
    if (cause) error.message = say("{}. {}", "{}. {}", error.message, *cause);
  }
  return error;
}

}  // namespace

Compilation::Compilation(const std::string& source, const std::optional<std::string>& id,
                         const Cache& cache, const sandbox::Host& host)
    : host_(host), builder_(source, language_of(source, id), cache, host.cancel()) {}

void Compilation::start_for_many_runs() {
  started_ =
      std::async(std::launch::async, [this] { return build_to_start_quickly(builder_, host_); });
}

std::optional<CompileError> Compilation::finish(const std::function<void()>& on_precompile) {
  const Build build = started_.valid() ? started_.get() : builder_.build(host_, {}, on_precompile);
  if (!build.folder) return error_of(build, builder_);
  program_ = std::make_unique<Program>(builder_, *build.folder, host_);
  return std::nullopt;
}

}  // namespace upsolve::language
