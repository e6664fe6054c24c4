#include "language/program.hpp"

#include <algorithm>
#include <utility>

#include "language/serving.hpp"
#include "sandbox/resource_limits.hpp"
#include "sandbox/working_folder.hpp"

namespace upsolve::language {

Program::Program(const Builder& builder, const Path& folder, const sandbox::Host& host,
                 std::optional<Path> server)
    : builder_(builder), folder_(folder), host_(host), server_(std::move(server)) {
  sandbox::View view{.program_folder = folder, .readable = builder.toolchain().folders()};
  if (server_) view.readable.push_back(*server_);
  sandbox_ = host.open(view);
}

sandbox::Outcome Program::run(const sandbox::MemoryFile& input, const sandbox::Limits& limits,
                              const Words& arguments, const Words& environment) {
  Words command = builder_.language().run;
  command.insert(command.end(), arguments.begin(), arguments.end());
  sandbox::Outcome outcome = run_as(command, environment, input, limits);
  sandbox::FileUse& files = outcome.files;
  const FileNames& names = source().files;
  if (outcome.read_standard_input) {
    files.input.clear();
  } else if (files.input.empty() && names.are_beside_program && !names.inputs.empty()) {
    files.input = names.inputs.front();  // The build folder is read-only, and keeps no trace.
  }
  if (files.written.empty()) return outcome;
  // A program that reads a file and writes its partner prints only for debugging. Otherwise the
  // file may be a log.
  if (outcome.output.empty() || sandbox::are_partners(files.input, files.output)) {
    outcome.output = std::exchange(files.written, "");
    if (std::ssize(outcome.output) > limits.output_bytes) {
      outcome.record.ending = sandbox::Ending::output_limit;
    }
  } else {
    files.output.clear();
  }
  return outcome;
}

sandbox::Outcome Program::run_as(const Words& command, const Words& environment,
                                 const sandbox::MemoryFile& input, const sandbox::Limits& limits) {
  return sandbox_->run(job_of(command, limits, environment), input);
}

sandbox::Outcome Program::run_live(const sandbox::LiveStreams& streams,
                                   const sandbox::Limits& limits, const Words& environment) {
  sandbox::Outcome outcome =
      sandbox_->run_live(job_of(builder_.language().run, limits, environment), streams);
  streams.on_output(outcome.files.written);
  return outcome;
}

sandbox::Participant Program::as_participant(const sandbox::Limits& limits) {
  return {*sandbox_, job_of(builder_.language().run, limits)};
}

std::unique_ptr<sandbox::Server> Program::serve(const sandbox::Limits& limits,
                                                const Words& arguments, const Words& environment) {
  if (!server_) return nullptr;
  sandbox::Job job = served(job_of(builder_.language().run, limits, environment), builder_,
                            sandbox_->program_folder(), *server_);
  job.arguments.insert(job.arguments.end(), arguments.begin(), arguments.end());
  return sandbox_->start_server(job);
}

sandbox::Job Program::job_of(const Words& command, const sandbox::Limits& limits,
                             const Words& environment) const {
  sandbox::Job job = builder_.job(command, sandbox_->program_folder(), limits,
                                  {{"source", source().started_script()}});
  job.environment.insert(job.environment.begin(), environment.begin(), environment.end());
  job.limits.memory_bytes += builder_.language().extra_memory_mb * sandbox::kMegabyte;
  // Its runtimes take seconds, and as much memory again, to report the overflow of a large stack.
  if (source().syntax == Syntax::csharp) {
    job.limits.stack_bytes = std::min(limits.stack_bytes, limits.memory_bytes / 8);
  }
  job.input_names = source().files.inputs;
  job.output_names = source().files.outputs;
  return job;
}

std::int64_t Program::static_bytes() const {
  const Path file = builder_.job(builder_.language().run, folder_, {}).arguments.front();
  return sandbox::is_within(file, folder_) ? sandbox::static_bytes_of(file) : 0;
}

}  // namespace upsolve::language
