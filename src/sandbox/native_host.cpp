#include <mutex>
#include <set>

#include "machine/threads.hpp"
#include "sandbox/obstacles.hpp"
#include "sandbox/supervised.hpp"
#include "text/characters.hpp"
#include "text/message.hpp"

namespace upsolve::sandbox {
namespace {

using text::say;

// Without namespaces it falls back to limits alone, unless UPSOLVE_SANDBOX is "on".
class LinuxHost final : public Host {
 public:
  LinuxHost(std::stop_token cancel, Consent consent)
      : Host(std::move(cancel)), consent_(std::move(consent)) {
    require_real_linux();
  }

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
      return with_remedy(say(
          "no sandbox ({}): programs run under resource limits alone, and can read and change your "
          "files",
          "샌드박스를 쓸 수 없습니다({}). 프로그램이 자원 제한만 받으며, "
          "사용자의 파일을 읽고 바꿀 수 있습니다",
          *why_unconfined_));
    }
    if (!is_unfiltered_) return std::nullopt;
    return say("this kernel has no seccomp, so the sandbox does not filter system calls",
               "커널에 seccomp가 없어 샌드박스가 시스템 호출을 거르지 못합니다");
  }

  void admit(const Message& programs) const override {
    const std::scoped_lock lock(admission_mutex_);
    if (is_switched_off() || admitted_.contains(programs.english)) return;
    static_cast<void>(open({}));
    if (const std::optional<std::string> reason = why_unconfined()) {
      const Message danger = say(
          "there is no sandbox ({}), and {} could read and change your files",
          "샌드박스를 쓸 수 없어({}) {} 사용자의 파일을 읽고 바꿀 수 있습니다", *reason, programs);
      if (!consent_ || !consent_(say("{}. Run them?", "{}. 실행할까요?", danger))) {
        throw SystemError(
            with_remedy(say("{}. If you trust them, set UPSOLVE_SANDBOX=off",
                            "{}. 믿을 수 있다면 UPSOLVE_SANDBOX=off로 설정하세요", danger)));
      }
    }
    admitted_.insert(programs.english);
  }

  [[nodiscard]] int processors() const override { return machine::available_threads(); }

 private:
  static bool is_switched_off() { return environment_variable("UPSOLVE_SANDBOX") == "off"; }

  static Message with_remedy(const Message& trouble) {
    const std::optional<Message> remedy = is_switched_off() ? std::nullopt : apparmor_remedy();
    return remedy ? say("{}. {}", "{}. {}", trouble, *remedy) : trouble;
  }

  std::optional<std::string> why_unconfined() const {
    const std::scoped_lock lock(mutex_);
    return why_unconfined_;
  }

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
      const Message trouble =
          say("the sandbox did not start: {}", "샌드박스를 시작하지 못했습니다: {}", *reason);
      throw SystemError(wish == "on" ? with_remedy(trouble) : trouble);
    }
    why_unconfined_ = reason;
    return false;
  }

  Consent consent_;
  mutable std::mutex admission_mutex_;
  mutable std::set<std::string> admitted_;

  mutable std::mutex mutex_;
  mutable std::optional<std::string> why_unconfined_;
  mutable bool is_unfiltered_ = false;
};

}  // namespace

std::unique_ptr<const Host> native_host(std::stop_token cancel, Consent consent) {
  return std::make_unique<const LinuxHost>(std::move(cancel), std::move(consent));
}

}  // namespace upsolve::sandbox
