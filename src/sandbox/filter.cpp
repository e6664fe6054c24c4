#include <sched.h>
#include <seccomp.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/sysinfo.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdint>
#include <initializer_list>

#include "sandbox/supervisor.hpp"

namespace upsolve::sandbox {
namespace {

constexpr std::array kDenied{
    // A way round this filter.
    "io_uring_setup",
    // Other processes.
    "ptrace", "process_vm_readv", "process_vm_writev", "pidfd_getfd", "pidfd_send_signal",
    // Namespaces and mounts.
    "unshare", "setns", "mount", "umount2", "pivot_root", "chroot", "open_tree", "move_mount",
    "fsopen", "fspick", "mount_setattr", "open_by_handle_at",
    // Memory that no process is charged for, and that would outlast the test.
    "memfd_create", "shmget", "msgget", "semget", "mq_open", "add_key", "request_key", "keyctl",
    // The kernel.
    "bpf", "perf_event_open", "userfaultfd", "syslog", "init_module", "finit_module",
    "delete_module", "kexec_load", "kexec_file_load", "reboot", "swapon", "swapoff", "acct",
    "settimeofday", "clock_settime"};

// The kernel reads only the low half of an int, so the high half must not matter here either.
scmp_arg_cmp int_is(unsigned argument, int value) {
  return {argument, SCMP_CMP_MASKED_EQ, UINT32_MAX, static_cast<std::uint32_t>(value)};
}

std::uint64_t machine_memory_bytes() {
  struct sysinfo machine {};
  sysinfo(&machine);
  return (std::uint64_t{machine.totalram} + machine.totalswap) * machine.mem_unit;
}

}  // namespace

bool filter_system_calls() {
  scmp_filter_ctx filter = seccomp_init(SCMP_ACT_ALLOW);
  if (filter == nullptr) return false;
  bool complete = seccomp_attr_set(filter, SCMP_FLTATR_ACT_BADARCH, SCMP_ACT_ERRNO(ENOSYS)) == 0;
  // Older kernels would otherwise switch off speculation, and slow the program down.
  seccomp_attr_set(filter, SCMP_FLTATR_CTL_SSB, 1);
  const auto add = [&](std::uint32_t action, const char* call,
                       std::initializer_list<scmp_arg_cmp> conditions = {}) {
    complete &=
        seccomp_rule_add_array(filter, action, seccomp_syscall_resolve_name(call),
                               static_cast<unsigned>(conditions.size()), conditions.begin()) == 0;
  };
  constexpr std::uint32_t kRefuse = SCMP_ACT_ERRNO(EPERM);
  for (const char* call : kDenied) add(kRefuse, call);
  // Python 3.14's multiprocessing needs local sockets. In namespaces of its own, a program can
  // reach no others than its own.
  const bool is_confined = getpid() == 1;
  if (is_confined) {
    add(kRefuse, "socket", {{0, SCMP_CMP_NE, AF_UNIX, 0}});
  } else {
    add(kRefuse, "socket");
  }
  add(kRefuse, "clone", {{0, SCMP_CMP_MASKED_EQ, CLONE_NEWUSER, CLONE_NEWUSER}});
  // Its flags are out of a filter's sight. This error makes the C library use clone instead.
  add(SCMP_ACT_ERRNO(ENOSYS), "clone3");
  add(kRefuse, "ioctl", {int_is(1, TIOCSTI)});
  for (const char* call : {"prlimit64", "sched_setscheduler"}) {
    add(kRefuse, call, {int_is(0, getpid())});
  }
  if (!is_confined) {
    for (const int target : {-1, getpid(), getppid()}) add(kRefuse, "kill", {int_is(0, target)});
  }
  // The kernel would refuse, and a program that ignores the null pointer would seem to crash.
  add(SCMP_ACT_KILL_PROCESS, "mmap",
      {{1, SCMP_CMP_GT, machine_memory_bytes(), 0},
       {2, SCMP_CMP_MASKED_EQ, PROT_WRITE, PROT_WRITE},
       {3, SCMP_CMP_MASKED_EQ, MAP_NORESERVE, 0}});
  complete &= seccomp_load(filter) == 0;
  seccomp_release(filter);
  return complete;
}

}  // namespace upsolve::sandbox
