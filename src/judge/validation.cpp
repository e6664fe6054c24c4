#include "judge/validation.hpp"

#include <algorithm>

#include "algo/hash.hpp"
#include "input/validator/blind.hpp"
#include "input/validator/service.hpp"
#include "judge/examples.hpp"
#include "sandbox/guest.hpp"
#include "text/characters.hpp"

namespace upsolve::judge {
namespace {

using sandbox::kMegabyte;
using text::say;
using validator::Reply;
using validator::Request;

constexpr language::CacheArea kStudies{"studies", 400};
constexpr sandbox::Limits kServiceLimits{.memory_bytes = 4096 * kMegabyte,
                                         .stack_bytes = 1024 * kMegabyte,
                                         .file_bytes = 512 * kMegabyte,
                                         .output_bytes = 512 * kMegabyte};

bool reads_with_testlib(const Helper& helper) {
  return helper.builder().language().id == "cpp" &&
         text::contains(helper.source().code, "registerValidation");
}

language::Build build_with_stand_in(const language::Builder& builder, const sandbox::Host& host) {
  const std::string header = validator::stand_in_header();
  return builder.build(host, {.flags = {"-Og", "-fPIC", "-fno-semantic-interposition", "-w",
                                        "-Wl,-z,defs", "-shared"},
                              .prelude = header});
}

// A pasted test often has blanks that a validator refuses, but in a few formats they belong.
std::vector<std::string> with_tidy_forms(const std::vector<std::string>& inputs) {
  std::vector<std::string> forms;
  for (const std::string& input : inputs) {
    if (forms.emplace_back(text::tidied(input)) != input) forms.push_back(input);
  }
  return forms;
}

std::optional<Reply> reply_from(std::string_view bytes) {
  try {
    return validator::reply_in(bytes);
  } catch (const std::exception&) {  // The validator's code could have written anything.
    return std::nullopt;
  }
}

}  // namespace

Validation::Validation(const RunContext& context) : context_(context) {
  for (const problem::Validator& one : context.problem.validators) {
    own_.push_back({&one, std::make_unique<Helper>(one.source, context)});
    if (traced_ || !reads_with_testlib(*own_.back().helper)) continue;
    // The stand-in knows of no group or test set.
    if (text::contains_any(text::joined(one.source.arguments, " "), {"--group", "--testset"})) {
      continue;
    }
    language::SourceOptions options = options_for(one.source, context);
    options.made_files["testlib.h"] = "";
    traced_ = std::make_unique<language::Compilation>(one.source.file, "cpp", options,
                                                      context.cache, context.host);
    traced_index_ = own_.size() - 1;
    tracing_ = std::async(std::launch::async, build_with_stand_in, std::cref(traced_->builder()),
                          std::cref(context.host));
  }
  if (!traced_ || own_.size() > 1) start_own_builds();
}

void Validation::start_own_builds() {
  for (const Own& own : own_) {
    if (own.helper) own.helper->start_for_many_runs();
  }
}

std::string Validation::bytes_for(const std::string& question) {
  constexpr double kLongestWait = 120;
  const language::Builder& builder = traced_->builder();
  Service& service = services_.own();
  if (!service.sandbox) {
    service.sandbox = context_.host.open(
        {.program_folder = library_.value_or(""), .readable = builder.toolchain().folders()});
  }
  if (!service.server) {
    const sandbox::Path& folder = service.sandbox->program_folder();
    sandbox::Job job = builder.job(builder.language().run, folder, kServiceLimits);
    job.arguments = {sandbox::kOwnProgram, std::string(validator::kServiceWord), folder / "main"};
    service.server = service.sandbox->start_server(job);
  }
  std::optional<sandbox::Served> served =
      service.server ? service.server->serve(question, {}, kLongestWait) : std::nullopt;
  // After a large input it holds much memory, which would slow its forks.
  if (!served || question.size() + served->output.size() > kMegabyte) service.server.reset();
  return served ? std::move(served->output) : "";
}

Reply Validation::ask(const Request& request) {
  const std::string question = packed(request);
  std::optional<std::string> bytes = memo_ ? memo_->answer_to(question) : std::nullopt;
  if (!bytes) {
    bytes = bytes_for(question);
    if (memo_ && !bytes->empty()) memo_->keep(question, *bytes);
  }
  return reply_from(*bytes).value_or(Reply{});
}

// It takes a thousand runs of the validator, so it is kept.
std::optional<Reply> Validation::study(const Examples& examples,
                                       const std::vector<std::string>& tests) {
  library_ = tracing_.valid() ? tracing_.get().folder : std::nullopt;
  if (!library_) return std::nullopt;
  const std::string key =
      text::format("{} {} {} {}", library_->string(), sandbox::stamp_of(sandbox::kOwnProgram),
                   algo::hash_of(examples.stamp), algo::hash_of(text::joined(tests, "|")));
  const auto fill = [&](const sandbox::Path& empty) {
    Request request{Request::Kind::study, tests};
    std::ranges::move(with_tidy_forms(examples.make()), std::back_inserter(request.inputs));
    const Reply reply = ask(request);
    sandbox::write_file(empty / "study", packed(reply));
    return !reply.notes.empty();
  };
  const std::optional<sandbox::Path> kept =
      context_.cache.folder(kStudies, key, fill, context_.host.cancel());
  return kept ? reply_from(sandbox::read_file(*kept / "study", std::string::npos).value_or(""))
              : std::nullopt;
}

std::optional<language::CompileError> Validation::build_own() {
  start_own_builds();
  for (std::size_t i = 0; i < own_.size(); ++i) {
    Own& own = own_[i];
    if (own.is_built || !own.helper) continue;
    std::optional<language::CompileError> error = own.helper->finish();
    own.is_built = !error;
    if (error && (!library_ || i != traced_index_)) return error;
    if (error) own.helper.reset();
  }
  return std::nullopt;
}

std::optional<language::CompileError> Validation::finish(const Examples& examples,
                                                         std::optional<int> max_size) {
  std::vector<std::string> tests;
  for (const problem::Test* const test : small_tests_of(context_.problem)) {
    tests.push_back(test->input().text());
  }
  tests = with_tidy_forms(tests);
  std::optional<Reply> reply = study(examples, tests);
  if (!reply) library_.reset();
  if (library_) memo_.emplace(context_.cache, *library_);
  const bool is_sound = reply && reply->can_write &&
                        (tests.empty() || std::ranges::any_of(ask({.inputs = tests}).summaries,
                                                              &validator::Summary::is_legal));
  if (!is_sound || own_.size() > 1) {
    if (std::optional<language::CompileError> error = build_own()) return error;
  }
  const auto is_legal = [this](const std::string& input) {
    return !objection_to(sandbox::MemoryFile(input));
  };
  if (is_sound) notes_ = reply->notes;
  model_ = is_sound ? validator::model_of(std::bind_front(&Validation::ask, this),
                                          std::move(*reply), max_size, traced_->source().text)
                    : validator::blind_model(is_legal);
  if ((is_sound && own_.size() == 1) || tests.empty() || std::ranges::any_of(tests, is_legal)) {
    return std::nullopt;
  }
  return language::CompileError{
      say("{} rejects the problem's own tests: {}", "{} 파일이 문제의 테스트를 거부합니다: {}",
          text::escaped(own_.front().validator->source.file.string()),
          objection_to(sandbox::MemoryFile(tests.front())).value_or(Message{})),
      ""};
}

validator::Summary Validation::summary_of(std::string input) {
  const Reply reply = ask({.inputs = {std::move(input)}, .notes = notes_});
  return reply.summaries.empty() ? validator::Summary{} : reply.summaries.front();
}

bool Validation::has_empty_word(const std::string& input) {
  return !notes_.empty() && summary_of(input).has_empty_word;
}

std::optional<Message> Validation::objection_of(const Own& own, const sandbox::MemoryFile& input) {
  const sandbox::Outcome outcome = own.helper->run_at_leisure(input).outcome;
  const sandbox::Record& record = outcome.record;
  const bool passes =
      record.code == 42 || (record.code == 0 && !own.validator->passes_only_with_42);
  if (record.ending == sandbox::Ending::exited && passes) return std::nullopt;
  const std::string said = own.helper->program().in_users_terms(
      outcome.errors.empty() ? outcome.output : outcome.errors);
  const std::vector<std::string_view> lines = text::lines_of(text::trimmed(said));
  if (lines.empty()) return say("the validator rejects it", "검증기가 거부합니다");
  const std::string last = text::escaped(text::shortened(lines.back(), 200));
  return Message{last, last};
}

std::optional<Message> Validation::objection_to(const sandbox::MemoryFile& input) {
  if (const std::optional<language::CompileError> error = build_own()) return error->message;
  for (const Own& own : own_) {
    if (own.helper) {
      if (std::optional<Message> objection = objection_of(own, input)) return objection;
      continue;
    }
    const std::optional<Finding> violation = validator::violation_of(summary_of(input.text()), "");
    if (violation) return violation->cause;
  }
  return std::nullopt;
}

}  // namespace upsolve::judge
