#include "language/profile.hpp"

#include <algorithm>
#include <map>

#include "embedded/UpsolveSampler.java.hpp"
#include "embedded/sampler.c.hpp"
#include "embedded/sampler.py.hpp"
#include "text/strings.hpp"

namespace upsolve::language {
namespace {

constexpr int kFewestSamples = 15;

Words with_before(Words command, std::string_view placeholder, const Words& more) {
  const auto holds = [&](const std::string& word) { return text::contains(word, placeholder); };
  command.insert(std::ranges::find_if(command, holds), more.begin(), more.end());
  return command;
}

Words sampled_command(const LanguageEntry& language) {
  if (language.syntax == Syntax::python) {
    return with_before(language.run, "{source}", {"{folder}/upsolve_sampler.py"});
  }
  if (language.syntax != Syntax::java) return language.run;
  // A thread can be sampled only at a safepoint, and counted loops have none unless asked.
  return with_before(
      language.run, "{class}",
      {"-XX:+UseCountedLoopSafepoints", "-XX:LoopStripMiningIter=1", "UpsolveSampler"});
}

}  // namespace

std::optional<sandbox::Path> build_sampled(const Builder& builder, const sandbox::Host& host) {
  const SourceFile& source = builder.source();
  if (source.syntax == Syntax::python) {
    return builder.build(host, {.files = {{"upsolve_sampler.py", embedded::kSamplerPy}}}).folder;
  }
  if (source.syntax == Syntax::java) {
    const std::string name = "UpsolveSampler.java";
    return builder.build(host, {{name}, {{name, embedded::kUpsolveSamplerJava}}}).folder;
  }
  if (source.syntax != Syntax::c) return std::nullopt;
  const std::string name = "sampler" + sandbox::Path(source.copy_name).extension().string();
  // Without these, a caller would be missing from the stack, and addresses would move.
  return builder
      .build(host, {{"-g1", "-fno-optimize-sibling-calls", "-no-pie", name},
                    {{name, embedded::kSamplerC}}})
      .folder;
}

std::vector<HotSpot> profile(Program& sampled, const sandbox::MemoryFile& input,
                             const sandbox::Limits& limits) {
  const Builder& builder = sampled.builder();
  const SourceFile& source = builder.source();
  const auto sample = [&] {
    return sampled.run_as(sampled_command(builder.language()), {}, input, limits);
  };
  const sandbox::Outcome outcome = sample();
  const std::string& samples = outcome.output;
  if (source.syntax == Syntax::python) {
    const std::vector<HotSpot> spots = hot_spots_of(python_stacks(samples, source));
    // Once in some thousand samples, CPython crashes on a frame that is only half made.
    const bool was_cut_short = spots.empty() && outcome.record.ending == sandbox::Ending::signalled;
    return was_cut_short ? hot_spots_of(python_stacks(sample().output, source)) : spots;
  }
  if (source.syntax == Syntax::java) return hot_spots_of(java_stacks(samples, source));
  // It comes with the assembler and the linker, so it is on the toolchain's PATH.
  const Words addr2line{"/usr/bin/env", "addr2line", "-a", "-f",
                        "-i",           "-C",        "-e", builder.language().run.front()};
  return hot_spots_of(native_stacks(samples, source, [&](const std::string& addresses) {
    return sampled.run_as(addr2line, {}, sandbox::MemoryFile(addresses), {}).output;
  }));
}

std::vector<HotSpot> hot_spots_of(const std::vector<Stack>& stacks) {
  struct Tally {
    int samples = 0;
    std::string function;
    std::map<std::string, int> callees;
  };
  std::map<int, Tally> lines;
  int total = 0;
  for (const Stack& stack : stacks) {
    const auto own =
        std::ranges::find_if(stack, [](const Frame& frame) { return frame.line.has_value(); });
    if (own == stack.end()) continue;
    Tally& tally = lines[own->line.value_or(0)];
    ++total;
    ++tally.samples;
    tally.function = own->function;
    ++tally.callees[own == stack.begin() ? "" : own[-1].function];
  }
  std::vector<HotSpot> spots;
  if (total < kFewestSamples) return spots;
  spots.reserve(lines.size());
  for (const auto& [line, tally] : lines) {
    const auto callee =
        std::ranges::max_element(tally.callees, {}, [](const auto& entry) { return entry.second; });
    spots.push_back({line, tally.function, 2 * callee->second > tally.samples ? callee->first : "",
                     static_cast<double>(tally.samples) / total});
  }
  std::ranges::sort(spots, {},
                    [](const HotSpot& spot) { return std::pair(-spot.share, spot.line); });
  return spots;
}

}  // namespace upsolve::language
