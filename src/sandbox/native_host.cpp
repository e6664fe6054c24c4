#include <mutex>

#include "sandbox/supervised.hpp"
#include "text/characters.hpp"
#include "text/message.hpp"

namespace upsolve::sandbox {
namespace {

using text::say;

// Without namespaces it falls back to limits alone, unless UPSOLVE_SANDBOX is "on".
class LinuxHost final : public Host {
 public:
  using Host::Host;

  [[nodiscard]] std::unique_ptr<Sandbox> open(const View& view) const override {
    const std::scoped_lock lock(mutex_);
    auto sandbox = std::make_unique<SupervisedSandbox>(cancel());
    const std::optional<std::string> reason =
        confine(*sandbox, view) ? std::nullopt : sandbox->start_unconfined(view);
    if (reason) {
      throw SystemError(say("the supervisor did not start: {}",
                            "감독 프로세스를 시작하지 못했습니다: {}", *reason));
    }
    is_unfiltered_ = !sandbox->filters_system_calls();
    return sandbox;
  }

  [[nodiscard]] std::optional<Message> shortfall() const override {
    const std::scoped_lock lock(mutex_);
    if (why_unconfined_) {
      return say(
          "no sandbox ({}): programs run under resource limits alone, and can read and change your "
          "files",
          "샌드박스를 쓸 수 없습니다({}). 프로그램이 자원 제한만 받으며, "
          "사용자의 파일을 읽고 바꿀 수 있습니다",
          *why_unconfined_);
    }
    if (!is_unfiltered_) return std::nullopt;
    return say("this kernel has no seccomp, so the sandbox does not filter system calls",
               "커널에 seccomp가 없어 샌드박스가 시스템 호출을 거르지 못합니다");
  }

 private:
  // Whether it has started.
  bool confine(SupervisedSandbox& sandbox, const View& view) const {
    const std::string_view wish = environment_variable("UPSOLVE_SANDBOX");
    if (!wish.empty() && wish != "on" && wish != "off") {
      throw UsageError(say("UPSOLVE_SANDBOX is on or off, not {}",
                           "UPSOLVE_SANDBOX는 on이나 off여야 합니다. 실제: {}",
                           text::quoted(wish)));
    }
    if (wish == "off") why_unconfined_ = "UPSOLVE_SANDBOX=off";
    if (why_unconfined_) return false;
    const std::optional<std::string> reason = sandbox.start_confined(view);
    if (!reason) return true;
    // If a bare sandbox works, the fault is in this view, and is no reason to go without.
    if (wish == "on" || !sandbox.start_confined({})) {
      throw SystemError(
          say("the sandbox did not start: {}", "샌드박스를 시작하지 못했습니다: {}", *reason));
    }
    why_unconfined_ = reason;
    return false;
  }

  mutable std::mutex mutex_;
  mutable std::optional<std::string> why_unconfined_;
  mutable bool is_unfiltered_ = false;
};

}  // namespace

std::unique_ptr<const Host> native_host(std::stop_token cancel) {
  return std::make_unique<const LinuxHost>(std::move(cancel));
}

}  // namespace upsolve::sandbox
