// testcase.ac's layout: testcase/TYPE/ID/, in which the name of each file tells what it is.
#include <algorithm>

#include "catalogue/layouts/layouts.hpp"
#include "catalogue/word_list.hpp"
#include "text/strings.hpp"

namespace upsolve::catalogue {
namespace {

constexpr std::string_view kMetadata = "metadata.yaml";
// The site's own, for a problem that states none.
constexpr double kUsualMilliseconds = 2000;
constexpr double kUsualMegabytes = 256;
// The site's limit for every problem.
constexpr int kOutputMegabytes = 80;

// "boj/1753"; empty unless the folder is in such a tree.
std::string name_in_tree(const Path& folder) {
  const Path whole = (absolute(folder) / "").lexically_normal().parent_path();
  constexpr std::string_view kTree = "/testcase/";
  const std::size_t start = whole.parent_path().native().rfind(kTree);
  if (start != std::string::npos) return whole.native().substr(start + kTree.size());
  return "";
}

bool is_code(const Path& file) {
  return is_one_of(file.extension().string(), ".cpp .c .py .java .js .go .kt .rs .cs");
}

Entry entry_with(const Settings& metadata, const Path& folder) {
  Entry entry{.folder = folder,
              .title = metadata.text("title").value_or(""),
              .name = name_in_tree(folder),
              .link = metadata.text("externalLink").value_or("")};
  if (entry.title.empty()) entry.title = folder_name(folder);
  if (!entry.name.starts_with("boj/")) return entry;
  entry.source = "Baekjoon " + folder_name(folder);
  if (entry.link.empty()) entry.link = "https://www.acmicpc.net/problem/" + folder_name(folder);
  return entry;
}

class TestcaseAcReader {
 public:
  explicit TestcaseAcReader(const Path& folder)
      : metadata_(folder / kMetadata),
        package_{entry_with(metadata_, folder), Layout::testcase_ac} {}

  Package read() {
    const Path& folder = package_.entry.folder;
    package_.header_folders = folder_above_with(folder, "third_party/testlib/testlib.h");
    package_.settings_file = metadata_.file();
    package_.protocol = checker::Protocol::testlib;
    read_limits();
    std::vector<Path> files = entries_of(folder);
    std::ranges::sort(files, is_naturally_before);
    for (const Path& file : files) {
      if (is_file(file)) is_code(file) ? add_program(file) : add_if_test(file);
    }
    put_quickest_first(package_.references);
    if (metadata_.text("outputOnly") == "true") {
      fixed_.push_back({.name = "no-input", .has_answer = false});
    }
    std::ranges::move(made_, std::back_inserter(fixed_));
    add_pass_fail_sets(std::move(samples_), std::move(fixed_), package_);
    package_.lacks_checker =
        metadata_.text("isSpecialJudge") == "true" && package_.checkers.empty();
    return std::move(package_);
  }

 private:
  void read_limits() {
    const auto stated = [&](const char* key, double usual) {
      const double number = metadata_.number(key, 0, 1e7).value_or(0);
      return number > 0 ? number : usual;
    };
    package_.seconds = stated("timeLimitMs", kUsualMilliseconds) / 1000;
    package_.memory_mb = std::max(1, static_cast<int>(stated("memoryLimitMb", kUsualMegabytes)));
    package_.output_mb = kOutputMegabytes;
    if (text::contains(package_.entry.link, "acmicpc.net/")) use_baekjoons_rules(package_);
  }

  void add_program(const Path& file) {
    const std::string name = file.filename();
    problem::Source source = package_.program(file);
    if (metadata_.map("codes").text(name) == "pypy3") source.language = "pypy";
    if (name.starts_with("correct")) {
      package_.references.push_back(source);
    } else if (name.starts_with("generator")) {
      package_.generators.push_back(source);
    } else if (file.stem() == "rejected" || name.starts_with("rejected_")) {
      package_.wrong_programs.push_back(source);
    } else if (name.starts_with("singlegen")) {
      made_.push_back(answered({.name = name, .maker = source}, name + ".out"));
    } else if (name == "validator.cpp") {
      package_.validators.push_back({source});
    } else if (name == "checker.cpp") {
      package_.checkers = {file};
    }
  }

  // sample1.in goes with sample1.out, and task.in.1 with task.out.1.
  void add_if_test(const Path& file) {
    const std::string name = file.filename();
    const bool has_mark = text::contains(name, ".in");
    if (text::contains(name, ".out") || (!has_mark && !name.starts_with("testcase"))) return;
    const std::string answer =
        text::format("{}.out{}", text::before(name, ".in"), text::after(name, ".in"));
    TestFiles test =
        answered({name.ends_with(".in") ? file.stem().string() : name, DataFile::at(file)}, answer);
    const bool is_sample = name.starts_with("sample");
    test.is_example = is_sample && test.has_answer;
    (is_sample ? samples_ : fixed_).push_back(std::move(test));
  }

  [[nodiscard]] TestFiles answered(TestFiles test, const std::string& answer) const {
    test.has_answer = is_file(package_.entry.folder / answer);
    if (test.has_answer) test.answer = DataFile::at(package_.entry.folder / answer);
    return test;
  }

  Settings metadata_;
  Package package_;
  std::vector<TestFiles> samples_;
  std::vector<TestFiles> fixed_;
  std::vector<TestFiles> made_;
};

}  // namespace

bool is_testcase_acs(const Path& folder) {
  const std::optional<std::string> metadata = sandbox::read_file(folder / kMetadata, 1 << 16);
  if ((!metadata && name_in_tree(folder).empty()) || is_file(settings_file(folder))) return false;
  if (text::contains_any(metadata.value_or(""), {"timeLimitMs", "externalLink", "outputOnly"})) {
    return true;
  }
  // A learner's own folder may have a correct.cpp too, and then its answers end in .ans.
  const std::vector<Path> files = is_folder(folder) ? entries_of(folder) : std::vector<Path>();
  const auto is_own_program = [](const Path& file) {
    const std::string name = file.filename();
    return is_code(file) && (name.starts_with("correct") || name == "validator.cpp");
  };
  return std::ranges::any_of(files, is_own_program) &&
         std::ranges::count(files, ".ans", &Path::extension) == 0;
}

Entry testcase_ac_entry(const Path& folder) {
  return entry_with(Settings(folder / kMetadata), folder);
}

Package load_testcase_ac(const Path& folder) { return TestcaseAcReader(folder).read(); }

}  // namespace upsolve::catalogue
