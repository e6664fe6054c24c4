#include "sandbox/executable.hpp"

#include <elf.h>

#include <cstring>

namespace upsolve::sandbox {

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
