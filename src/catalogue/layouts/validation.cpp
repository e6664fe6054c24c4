// How a folder says that its outputs are to be checked, and where it keeps the programs for that.
#include <algorithm>

#include "catalogue/layouts/layouts.hpp"
#include "catalogue/word_list.hpp"
#include "checker/guess.hpp"
#include "text/characters.hpp"
#include "text/strings.hpp"

namespace upsolve::catalogue {
namespace {

using text::say;

bool is_script(const Path& file) { return file.filename() == "build" || file.filename() == "run"; }

bool is_interactor(const Path& file) {
  return is_file(file) && text::lower_case(file.stem().string()) == "interactor";
}

// output_validator/ is one program, and output_validators/ has any number. Tools write either in
// any version.
std::vector<Path> validators_in(const Path& folder, std::vector<Message>& warnings) {
  const Path one = folder / "output_validator";
  const Path many = folder / "output_validators";
  std::vector<Path> programs = entries_of(many);
  if (std::ranges::any_of(programs, is_script)) programs = {many};
  std::erase_if(programs, std::not_fn(is_program));
  if (!is_folder(one) || !is_program(one)) return programs;
  if (!programs.empty()) warnings.push_back(left_aside(many, one));
  return {one};
}

// Sources such as checker.cpp, beside the tests or where Polygon keeps them.
std::vector<Path> sources_named(const Path& folder, Names stems) {
  std::vector<Path> sources;
  for (const Path& home : {folder, folder / "files"}) {
    for (const Path& file : entries_of(home)) {
      const bool has_name = std::ranges::count(stems, text::lower_case(file.stem().string())) > 0;
      if (has_name && is_file(file)) sources.push_back(file);
    }
    if (std::ranges::any_of(sources, is_program)) break;
  }
  return sources;
}

class ValidationReader {
 public:
  ValidationReader(const Settings& problem, Package& package)
      : problem_(problem), package_(package), folder_(package.entry.folder) {}

  void read() {
    read_type();
    read_options();
    if (const auto name = problem_.one_of("checker_protocol", {"testlib", "kattis", "google"})) {
      package_.protocol = checker::protocol_named(*name);
    }
    package_.checkers = validators_in(folder_, package_.warnings);
    if (const std::optional<std::string> file = problem_.text("checker")) {
      use_named(*file);
    } else if (is_default_) {
      leave_aside(package_.checkers, say("`validation` is default", "validation 값이 default"));
    } else if (package_.checkers.empty()) {
      look_beside_tests();
    } else if (!is_custom_ && !package_.is_interactive && package_.layout != Layout::kattis_2025) {
      package_.warnings.push_back(
          say("{} checks the outputs, though {} has no `validation: custom`",
              "{1} 파일에 `validation: custom` 줄이 없지만 다음 체커로 채점합니다: {0}",
              text::escaped(package_.checkers.front().string()), text::escaped(problem_.file())));
    }
    require_enough();
  }

 private:
  void read_type() {
    for (const std::string& type : problem_.words("type").value_or(Words{})) {
      if (type == "interactive") {
        package_.is_interactive = true;
      } else if (type == "scoring" && package_.layout == Layout::plain) {
        package_.warnings.push_back(
            say("{}: `type: scoring` is left aside, since only tests in data/secret have scores",
                "{}: 점수는 data/secret의 테스트에만 있으므로 `type: scoring` 줄은 무시합니다",
                text::escaped(problem_.file())));
      } else if (type == "scoring") {
        package_.has_scores = true;
      } else if (type != "pass-fail") {
        package_.unsupported.push_back(say("the type {}", "{} 유형", text::escaped(type)));
      }
    }
  }

  void read_options() {
    // A draft of 2025-09 had a map of them.
    const bool is_map = problem_.has_map("validation");
    const Settings options = is_map ? problem_.map("validation") : problem_;
    for (const std::string& word :
         is_map ? options.keys() : problem_.words("validation").value_or(Words{})) {
      if (is_map && options.text(word) == "false") continue;
      if (word == "default") {
        is_default_ = true;
      } else if (word == "custom") {
        is_custom_ = true;
      } else if (word == "interactive") {
        package_.is_interactive = true;
      } else if (word == "score" || word == "scoring") {
        package_.checker_gives_scores = true;
      } else {
        package_.unsupported.push_back(
            say("the validation option {}", "validation 옵션 {}", text::escaped(word)));
      }
    }
  }

  void leave_aside(std::vector<Path>& programs, const Message& reason) {
    for (const Path& program : programs) {
      package_.warnings.push_back(
          say("{} is left aside, since {} in {}", "{0} 파일은 쓰지 않습니다({2}: {1})",
              text::escaped(program.string()), reason, text::escaped(problem_.file())));
    }
    programs.clear();
  }

  void use_named(const std::string& file) {
    const Path source = folder_ / file;
    if (file.empty() || (!is_file(source) && !is_folder(source))) {
      problem_.fail("checker",
                    say("there is no {}", "{} 파일이 없습니다", text::escaped(source.string())));
    }
    std::erase_if(package_.checkers, [&](const Path& other) {
      return !source.lexically_normal()
                  .lexically_relative(other.lexically_normal())
                  .string()
                  .starts_with("..");
    });
    leave_aside(package_.checkers, say("`checker` names another", "checker 값이 다른 파일"));
    package_.checkers = {source};
  }

  // A solution may be called check.py too, and a compiled checker `checker`. A judge reads argv.
  std::vector<Path> judges_among(std::vector<Path> files) {
    std::vector<Path> judges;
    std::ranges::copy_if(files, std::back_inserter(judges),
                         [](const Path& file) { return checker::signs_in(file).reads_arguments; });
    std::erase_if(files, [](const Path& file) {
      return !is_program(file) && file.has_extension() && file.extension() != ".exe";
    });
    if (judges.empty()) {
      leave_aside(files, say("there is no `checker: FILE` that names a source",
                             "소스를 가리키는 `checker: FILE` 줄 없음"));
    }
    return judges;
  }

  void look_beside_tests() {
    std::vector<Path> found =
        judges_among(sources_named(folder_, {"checker", "check", "chk", "spj"}));
    std::ranges::move(judges_among(sources_named(folder_, {"interactor"})),
                      std::back_inserter(found));
    const bool has_chosen_words =
        package_.layout != Layout::plain || problem_.has("validator_flags");
    if (has_chosen_words && !package_.protocol && !is_custom_ && !package_.is_interactive) {
      return leave_aside(found,
                         say("there is no `validation: custom`", "`validation: custom` 없음"));
    }
    if (found.size() > 1 && is_interactor(found.back()) && !is_interactor(found.front())) {
      package_.unsupported.push_back(
          say("a checker after an interactor (`checker: {}` in {} judges by the interactor alone)",
              "인터랙터 뒤에 도는 체커(인터랙터만으로 채점하려면 {1} 파일에 `checker: {0}`)",
              text::escaped(found.back().lexically_relative(folder_).string()),
              text::escaped(problem_.file())));
      return;
    }
    if (found.size() > 1) {
      throw InputError(
          InputError::Kind::malformed, {.source = folder_},
          say("both {} and {} could judge; choose one with `checker: FILE` in {}",
              "채점 프로그램이 둘입니다: {}, {}. {} 파일에 `checker: FILE` 줄을 써서 "
              "하나를 고르세요",
              text::escaped(found[0].filename().string()),
              text::escaped(found[1].filename().string()), text::escaped(problem_.file())));
    }
    package_.checkers = found;
  }

  void require_enough() {
    const std::vector<Path>& checkers = package_.checkers;
    package_.is_interactive |= checkers.size() == 1 && is_interactor(checkers.front());
    if (package_.is_interactive && checkers.size() > 1) {
      package_.unsupported.push_back(say("more than one interactor", "둘 이상의 인터랙터"));
    }
    if (package_.is_interactive && checkers.empty() && !package_.entry.link.empty()) {
      package_.unsupported.push_back(
          say("an interactive problem without its interactor (with `upsolve run` you can type the "
              "judge's side)",
              "인터랙터가 없는 인터랙티브 문제(`upsolve run`으로 채점기 쪽을 직접 입력할 수 "
              "있습니다)"));
    }
    if (!checkers.empty() || !package_.unsupported.empty()) return;
    for (const char* key : {"validation", "type", "checker_protocol"}) {
      const bool needs_program = is_custom_ || package_.is_interactive || package_.protocol;
      if (!needs_program || !problem_.has(key)) continue;
      problem_.fail(key, say("a checker is needed, and there is no program in output_validator/ or "
                             "output_validators/, and no `checker: FILE`",
                             "체커가 필요한데 output_validator/나 output_validators/에 프로그램이 "
                             "없고, `checker: FILE` 줄도 없습니다"));
    }
  }

  const Settings& problem_;
  Package& package_;
  const Path& folder_;
  bool is_default_ = false;
  bool is_custom_ = false;
};

}  // namespace

// NOLINTNEXTLINE(misc-no-recursion): as deep as the folders.
bool is_program(const Path& path) {
  if (is_folder(path)) {
    // NOLINTNEXTLINE(misc-no-recursion): a file ends it.
    const auto is_program_file = [](const Path& file) { return is_file(file) && is_program(file); };
    return std::ranges::any_of(entries_of(path), is_program_file) ||
           std::ranges::any_of(folders_in(path), is_program);
  }
  constexpr std::string_view kOthers =
      ".md .txt .rst .pdf .html .tex .yaml .json .h .hpp .hh .o .pyc .class .exe .out .in .ans "
      ".bak .disabled";
  const std::string extension = text::lower_case(path.extension().string());
  if (extension.empty()) return is_script(path) || sandbox::read_file(path, 2) == "#!";
  return !is_one_of(extension, kOthers) && !extension.ends_with('~') &&
         !text::lower_case(path.filename().string()).starts_with("readme");
}

Words read_validation(const Settings& problem, Package& package) {
  ValidationReader(problem, package).read();
  package.settings_file = problem.file();
  package.flags_setting = {problem.file(), "validator_flags"};
  return problem.words("validator_flags").value_or(Words{});
}

}  // namespace upsolve::catalogue
