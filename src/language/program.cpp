#include "language/program.hpp"

#include <elf.h>

#include <cstring>

namespace upsolve::language {

Program::Program(const Builder& builder, const Path& folder)
    : builder_(builder),
      folder_(folder),
      sandbox_({.program_folder = folder, .readable = builder.toolchain().folders()}) {}

sandbox::Outcome Program::run(const sandbox::MemoryFile& input, const sandbox::Limits& limits) {
  return run_as(builder_.language().run, {}, input, limits);
}

sandbox::Outcome Program::run_as(const Words& command, const Words& environment,
                                 const sandbox::MemoryFile& input, const sandbox::Limits& limits) {
  sandbox::Job job = job_of(command, limits);
  job.environment.insert(job.environment.begin(), environment.begin(), environment.end());
  return sandbox_.run(job, input);
}

sandbox::Participant Program::as_participant(const sandbox::Limits& limits) {
  return {sandbox_, job_of(builder_.language().run, limits)};
}

sandbox::Job Program::job_of(const Words& command, const sandbox::Limits& limits) const {
  sandbox::Job job = builder_.job(command, sandbox_.program_folder(), limits);
  job.limits.memory_bytes += builder_.language().extra_memory_mb * sandbox::kMegabyte;
  job.input_names = source().files.inputs;
  job.output_names = source().files.outputs;
  return job;
}

std::int64_t Program::static_bytes() const {
  const Path file = builder_.job(builder_.language().run, folder_, {}).arguments.front();
  const std::string head =
      sandbox::is_within(file, folder_) ? sandbox::read_file(file, 4096).value_or("") : "";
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

}  // namespace upsolve::language
