#include "judge/helper.hpp"

#include <algorithm>
#include <cstring>

#include "sandbox/tools.hpp"

namespace upsolve::judge {
namespace {

using sandbox::kMegabyte;

constexpr sandbox::Limits kLeisure{.cpu_seconds = 60,
                                   .memory_bytes = 4096 * kMegabyte,
                                   .stack_bytes = 1024 * kMegabyte,
                                   .output_bytes = 512 * kMegabyte};

}  // namespace

std::optional<std::string> installed_language_of(const problem::Source& source) {
  if (!source.language) return std::nullopt;
  const language::Languages languages;
  const language::LanguageEntry& entry = languages.named(*source.language);
  const sandbox::Words& command = entry.compile.empty() ? entry.run : entry.compile;
  return sandbox::find_program(command.front()) ? source.language : std::nullopt;
}

language::SourceOptions as_on_site(language::SourceOptions options, const problem::Limits& limits) {
  options.site_macros = limits.site.macros;
  options.site_environment = limits.site.environment;
  options.site_c_flags = limits.site.c_flags;
  if (limits.call) options.call = {limits.call->names, limits.call->class_name};
  return options;
}

language::SourceOptions options_for(const problem::Source& source, const RunContext& context) {
  language::SourceOptions options = as_on_site(
      source.is_users() ? context.options : language::SourceOptions{}, context.problem.limits);
  if (!source.is_users()) options.site_c_flags.clear();
  if (!source.is_solution) options.call.reset();
  options.folders.insert(options.folders.end(), source.folders.begin(), source.folders.end());
  options.constants = source.constants;
  options.made_files = source.made_files;
  return options;
}

problem::Allowance allowance_for(const language::LanguageEntry& language,
                                 const problem::Allowances& allowances) {
  auto found = allowances.find(language.id);
  if (found == allowances.end()) {
    found = allowances.find(language::kSyntaxNames[static_cast<int>(language.syntax)]);
  }
  return found != allowances.end() ? found->second : problem::Allowance{};
}

Helper::Helper(const problem::Source& source, const RunContext& context)
    : Compilation(source.file, installed_language_of(source), options_for(source, context),
                  context.cache, context.host),
      origin_(source),
      limits_(context.limits) {
  const problem::Limits& stated = context.problem.limits;
  const problem::Allowance allowance = allowance_for(builder().language(), stated.allowances);
  limits_.thread_stack_bytes = allowance.thread_stack_mb * kMegabyte;
  if (may_be_slow()) return;
  limits_.cpu_seconds = allowance.seconds(stated.seconds);
  limits_.memory_bytes = allowance.memory_mb(stated.memory_mb) * kMegabyte;
}

Trial Helper::run_under(const sandbox::Limits& limits, const sandbox::MemoryFile& input,
                        const sandbox::Words& arguments) {
  sandbox::Words all = origin_.arguments;
  all.insert(all.end(), arguments.begin(), arguments.end());
  Trial trial = try_unchecked(program(), input, limits, all);
  if (const sandbox::Record& record = trial.outcome.record; record.succeeded()) {
    quickest_ = std::min(record.cpu_seconds, quickest_.value_or(record.cpu_seconds));
  }
  return trial;
}

Trial Helper::run(const sandbox::MemoryFile& input, const sandbox::Words& arguments) {
  return run_under(patience(), input, arguments);
}

sandbox::Words Helper::seed_arguments(std::uint64_t seed, int size) const {
  sandbox::Words arguments{std::to_string(seed)};
  if (origin_.takes_size) arguments.push_back(std::to_string(size));
  return arguments;
}

Trial Helper::generate(std::uint64_t seed, int size) {
  return run(sandbox::MemoryFile(""), seed_arguments(seed, size));
}

Trial Helper::answer(const sandbox::MemoryFile& input) {
  if (input.size() <= kLargestQuickInput) return run(input);
  const std::string question = input.text();
  Trial trial;
  sandbox::Record& record = trial.outcome.record;
  if (const std::optional<std::string> kept = memo().answer_to(question)) {
    std::memcpy(&record, kept->data(), sizeof record);
    trial.outcome.output = kept->substr(sizeof record);
    return trial;
  }
  trial = run(input);
  if (trial.ruling.verdict == Verdict::accepted) {
    memo().keep(question, std::string(reinterpret_cast<const char*>(&record), sizeof record) +
                              trial.outcome.output);
  }
  return trial;
}

language::Memo& Helper::memo() {
  const std::scoped_lock lock(making_);
  if (!memo_) {
    memo_ = std::make_unique<language::Memo>(
        builder().cache(), program().folder().string() + text::joined(origin_.arguments, " "));
  }
  return *memo_;
}

language::QuickRunner& Helper::quick_runner() {
  const std::scoped_lock lock(making_);
  if (!quick_runner_) {
    quick_runner_ = std::make_unique<language::QuickRunner>(program(), patience());
  }
  return *quick_runner_;
}

// The ordinary run that follows will wait longer, so this must not wait long too.
double Helper::quick_seconds() const {
  constexpr double kMoment = 0.15;
  return may_be_slow() ? kMoment + 3 * start_seconds() : patience().cpu_seconds / 2;
}

std::optional<sandbox::Served> Helper::run_quickly(std::string_view input,
                                                   const sandbox::Words& arguments,
                                                   bool may_be_kept) {
  const std::string question = text::joined(arguments, " ").append(input);
  std::optional<std::string> kept = may_be_kept ? memo().answer_to(question) : std::nullopt;
  if (kept) return sandbox::Served{.output = std::move(*kept)};
  sandbox::Words all = origin_.arguments;
  all.insert(all.end(), arguments.begin(), arguments.end());
  if (!all.empty()) quick_runner().require_fresh_processes();
  std::optional<sandbox::Served> served = quick_runner().run(input, quick_seconds(), all);
  if (served && may_be_kept) memo().keep(question, served->output);
  return served;
}

std::optional<sandbox::Served> Helper::answer_quickly(std::string_view input) {
  // What was kept may be from a server that has since been found to go wrong.
  return run_quickly(input, {}, !quick_runner().has_missed());
}

// The user's own may take no notice of its seed, and make new inputs every time.
std::optional<sandbox::Served> Helper::generate_quickly(std::uint64_t seed, int size) {
  return run_quickly("", seed_arguments(seed, size), !origin_.is_users());
}

Trial Helper::run_at_leisure(const sandbox::MemoryFile& input, const sandbox::Words& arguments) {
  return run_under(kLeisure, input, arguments);
}

sandbox::Limits Helper::patience() const {
  constexpr double kFirstRunFactor = 5;
  if (!may_be_slow()) {
    sandbox::Limits roomy = kLeisure;
    roomy.cpu_seconds = limits_.cpu_seconds;
    roomy.output_bytes = limits_.output_bytes;
    return roomy;
  }
  sandbox::Limits limits = limits_;
  limits.cpu_seconds =
      quickest_ ? limits.cpu_seconds / 2 + 3 * *quickest_ : kFirstRunFactor * limits.cpu_seconds;
  return limits;
}

}  // namespace upsolve::judge
