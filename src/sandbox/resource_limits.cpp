#include "sandbox/resource_limits.hpp"

#include <elf.h>
#include <sys/resource.h>
#include <sys/sysinfo.h>

#include <algorithm>
#include <cmath>
#include <cstring>
#include <limits>
#include <utility>

#include "text/characters.hpp"
#include "text/message.hpp"
#include "text/strings.hpp"

namespace upsolve::sandbox {
namespace {

using Resource = decltype(RLIMIT_CPU);
constexpr std::int64_t kAnyAmount = std::numeric_limits<std::int64_t>::max();

void set_limit(Resource resource, rlim_t value) {
  rlimit limit{};
  getrlimit(resource, &limit);
  limit.rlim_cur = std::min(limit.rlim_max, value);
  // Programs often ask for a larger stack, and Python throws if that is refused. It is memory too.
  if (resource != RLIMIT_STACK) limit.rlim_max = limit.rlim_cur;
  setrlimit(resource, &limit);
}

// 0 if the hard limit allows `wanted`.
std::int64_t ceiling_under(std::int64_t wanted, Resource resource) {
  rlimit limit{};
  getrlimit(resource, &limit);
  return std::cmp_less(limit.rlim_max, wanted) ? static_cast<std::int64_t>(limit.rlim_max) : 0;
}

}  // namespace

// Time and tasks are only backstops for the census.
void set_limits(const Limits& limits) {
  struct sysinfo machine {};
  sysinfo(&machine);
  set_limit(RLIMIT_NPROC, machine.procs + 2 * limits.tasks);  // It counts all the user's tasks.
  // Only a last resort. The system counts by ticks, which on a busy machine run ahead of the true
  // time, and its kill would look like a crash.
  set_limit(RLIMIT_CPU, 2 * std::lround(limits.cpu_seconds) + 2);
  set_limit(RLIMIT_STACK, limits.stack_bytes);
  set_limit(RLIMIT_FSIZE, limits.file_bytes);
  set_limit(RLIMIT_CORE, 1);  // Unlike 0, this also keeps a core from being piped to a handler.
  // A refused allocation would look like a crash, and runtimes reserve far more than they use.
  set_limit(RLIMIT_AS, RLIM_INFINITY);
  set_limit(RLIMIT_DATA, RLIM_INFINITY);
}

void note_ceilings(const Limits& limits, Record& record) {
  record.stack_ceiling_bytes = ceiling_under(limits.stack_bytes, RLIMIT_STACK);
  record.address_ceiling_bytes = ceiling_under(kAnyAmount, RLIMIT_AS);
  record.cpu_ceiling_seconds = ceiling_under(std::lround(limits.cpu_seconds) + 1, RLIMIT_CPU);
}

std::optional<Message> ceiling_behind(const Record& record, std::string_view errors) {
  const std::string words = text::lower_case(errors);
  const bool may_lack_stack =
      record.is_segfault() ||
      text::contains_any(words, {"segmentation fault", "overflowed its stack", "stack overflow",
                                 "raise maximum limit"});
  if (record.stack_ceiling_bytes > 0 && may_lack_stack) {
    return text::say(
        "Your shell's hard limit (ulimit -Hs) held the stack to {} KB, less than it should have, "
        "which may be the cause",
        "셸의 하드 제한(ulimit -Hs) 때문에 스택을 원래보다 작은 {} KB만 쓸 수 있었습니다. 이것이 "
        "원인일 수 있습니다",
        record.stack_ceiling_bytes / 1024);
  }
  const bool was_killed = record.ending == Ending::signalled && record.code == SIGKILL;
  if (record.cpu_ceiling_seconds > 0 && was_killed) {
    return text::say(
        "Your shell's hard limit (ulimit -Ht) held the CPU time to {} s, which may be the cause",
        "셸의 하드 제한(ulimit -Ht) 때문에 CPU 시간을 {}초만 쓸 수 있었습니다. 이것이 원인일 수 "
        "있습니다",
        record.cpu_ceiling_seconds);
  }
  const bool may_lack_memory =
      record.is_segfault() || text::contains_any(words, {"memory", "alloc", "reserve"});
  if (record.address_ceiling_bytes == 0 || !may_lack_memory) return std::nullopt;
  return text::say(
      "Your shell's hard limit (ulimit -Hv) held the address space to {} MB, which may be the "
      "cause",
      "셸의 하드 제한(ulimit -Hv) 때문에 주소 공간을 {} MB만 쓸 수 있었습니다. 이것이 원인일 수 "
      "있습니다",
      record.address_ceiling_bytes / kMegabyte);
}

std::int64_t static_bytes_of(const Path& file) {
  const std::string head = read_file(file, 4096).value_or("");
  Elf64_Ehdr header{};
  if (head.size() < sizeof header || !head.starts_with(ELFMAG)) return 0;
  std::memcpy(&header, head.data(), sizeof header);
  std::uint64_t bytes = 0;
  for (std::size_t i = 0; i < header.e_phnum; ++i) {
    Elf64_Phdr segment{};
    const std::size_t offset = header.e_phoff + i * sizeof segment;
    if (offset > head.size() - sizeof segment) break;
    std::memcpy(&segment, &head[offset], sizeof segment);
    if (segment.p_type == PT_LOAD) bytes += segment.p_memsz;
  }
  return static_cast<std::int64_t>(bytes);
}

}  // namespace upsolve::sandbox
