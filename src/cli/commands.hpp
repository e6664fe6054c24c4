// The command line as data, for the parser, --help, the man page and the completions.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "text/message.hpp"

namespace upsolve::cli {

class Arguments;
class Console;

enum class Status { done = 0, rejected = 1, bad_usage_or_input = 2, our_failure = 3 };

// What a shell should offer for a value that has no `choices`.
enum class Completion { nothing, problem, file, problem_or_file, family };

struct Parameter {
  // "--seed" is an option, and "INPUT" a positional argument. "INPUT..." takes all the rest.
  std::string_view name;
  // The name of an option's value; empty for a flag.
  std::string_view value{};
  text::Phrase about;
  bool required = false;
  Completion completion = Completion::nothing;
  std::vector<std::string_view> choices{};
  // It is usually one word, and may be more.
  bool takes_rest = false;

  [[nodiscard]] bool is_option() const { return name.starts_with('-'); }
  // "-I". As a compiler's, it may be repeated, and have its value attached.
  [[nodiscard]] bool is_short() const { return is_option() && !name.starts_with("--"); }
  // "--seed S".
  [[nodiscard]] std::string spelling() const;
};

struct Command {
  std::string_view name;
  text::Phrase summary;
  text::Phrase details;
  std::vector<Parameter> parameters;
  // "{}" stands for a problem's id.
  std::vector<std::string_view> examples;
  Status (*run)(const Arguments& arguments, Console& console);

  // "upsolve solve PROBLEM [INPUT] ...".
  [[nodiscard]] std::string synopsis() const;
  // Its own, then those of every command.
  [[nodiscard]] std::vector<Parameter> all_parameters() const;
};

const std::vector<Command>& commands();
const std::vector<Parameter>& common_options();

// An example with a real problem in it.
std::string spelled_out(std::string_view example);

inline constexpr text::Phrase kPurpose{
    "judge your programs for contest problems, and show why they fail",
    "대회 문제의 풀이를 채점하고, 왜 틀렸는지 보여 줍니다"};
inline constexpr text::Phrase kExitStatuses{
    "0 done or accepted; 1 rejected by judge, stress, check, validate or verify, or failed in run; "
    "2 wrong usage or unreadable input; 3 upsolve's own failure, such as output that could not be "
    "written.",
    "0 완료 또는 정답, 1 judge, stress, check, validate, verify에서 탈락 또는 run에서 실패, 2 "
    "잘못된 "
    "사용법이나 읽을 수 없는 입력, 3 출력 실패 같은 upsolve 자체의 오류."};
inline constexpr text::Phrase kVariables{
    "UPSOLVE_ISA=scalar|avx2|avx512|neon forces a code path; the default is the fastest that the "
    "processor runs. UPSOLVE_SANDBOX=on refuses to judge without a sandbox, and off uses none. "
    "NO_COLOR turns colour off.",
    "UPSOLVE_ISA=scalar|avx2|avx512|neon로 코드 경로를 고정합니다. 기본값은 이 프로세서에서 가장 "
    "빠른 "
    "경로입니다. UPSOLVE_SANDBOX가 on이면 샌드박스 없이는 채점하지 않고, off면 샌드박스를 쓰지 "
    "않습니다. NO_COLOR는 색을 끕니다."};

}  // namespace upsolve::cli
