#include "compile/program.hpp"

#include <elf.h>

#include <cstring>

namespace upsolve::compile {

Program::Program(const Builder& builder, const Path& folder)
    : builder_(builder),
      folder_(folder),
      sandbox_({.program_folder = folder, .readable = builder.toolchain().folders()}) {}

run::Outcome Program::run(const run::MemoryFile& input, const run::Limits& limits) {
  return run_as(builder_.language().run, {}, input, limits);
}

run::Outcome Program::run_as(const Words& command, const Words& environment,
                             const run::MemoryFile& input, const run::Limits& limits) {
  run::Job job = job_of(command, limits);
  job.environment.insert(job.environment.begin(), environment.begin(), environment.end());
  return sandbox_.run(job, input);
}

run::Speaker Program::as_speaker(const run::Limits& limits) {
  return {sandbox_, job_of(builder_.language().run, limits)};
}

run::Job Program::job_of(const Words& command, const run::Limits& limits) const {
  run::Job job = builder_.job(command, sandbox_.program_folder(), limits);
  job.limits.memory_bytes += builder_.language().extra_memory_mb * run::kMegabyte;
  job.input_names = source().files.inputs;
  job.output_names = source().files.outputs;
  return job;
}

std::int64_t Program::static_bytes() const {
  const Path file = builder_.job(builder_.language().run, folder_, {}).arguments.front();
  const std::string head =
      run::is_within(file, folder_) ? run::read_file(file, 4096).value_or("") : "";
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

}  // namespace upsolve::compile
