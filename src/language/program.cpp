#include "language/program.hpp"

#include "sandbox/executable.hpp"

namespace upsolve::language {

Program::Program(const Builder& builder, const Path& folder, const sandbox::Host& host)
    : builder_(builder),
      folder_(folder),
      host_(host),
      sandbox_(host.open({.program_folder = folder, .readable = builder.toolchain().folders()})) {}

sandbox::Outcome Program::run(const sandbox::MemoryFile& input, const sandbox::Limits& limits) {
  return run_as(builder_.language().run, {}, input, limits);
}

sandbox::Outcome Program::run_as(const Words& command, const Words& environment,
                                 const sandbox::MemoryFile& input, const sandbox::Limits& limits) {
  sandbox::Job job = job_of(command, limits);
  job.environment.insert(job.environment.begin(), environment.begin(), environment.end());
  return sandbox_->run(job, input);
}

sandbox::Participant Program::as_participant(const sandbox::Limits& limits) {
  return {*sandbox_, job_of(builder_.language().run, limits)};
}

sandbox::Job Program::job_of(const Words& command, const sandbox::Limits& limits) const {
  sandbox::Job job = builder_.job(command, sandbox_->program_folder(), limits);
  job.limits.memory_bytes += builder_.language().extra_memory_mb * sandbox::kMegabyte;
  job.input_names = source().files.inputs;
  job.output_names = source().files.outputs;
  return job;
}

std::int64_t Program::static_bytes() const {
  const Path file = builder_.job(builder_.language().run, folder_, {}).arguments.front();
  return sandbox::is_within(file, folder_) ? sandbox::static_bytes_of(file) : 0;
}

}  // namespace upsolve::language
