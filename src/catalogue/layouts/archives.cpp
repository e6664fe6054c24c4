// Accepted programs, filed with their statements: by BaekjoonHub or LeetHub, as doocs/leetcode has
// them, or in the backup of a Baekjoon account.
#include <algorithm>
#include <nlohmann/json.hpp>

#include "catalogue/collections/lookup.hpp"
#include "catalogue/layouts/layouts.hpp"
#include "catalogue/statements/prose.hpp"
#include "catalogue/statements/stated_judging.hpp"
#include "catalogue/word_list.hpp"
#include "input/inference/statement/pattern.hpp"
#include "text/characters.hpp"
#include "text/plain_text.hpp"

namespace upsolve::catalogue {
namespace {

using inference::Match;
using inference::Pattern;

constexpr std::size_t kHeadBytes = 4 << 10;
constexpr std::size_t kLargestArchivedPage = 4 << 20;
constexpr std::size_t kMostArchivedReferences = 4;

// It is not cut within a character.
std::string start_of_page(const Path& file, std::size_t bytes) {
  std::string start = sandbox::read_file(file, bytes).value_or("");
  if (start.size() >= bytes) start.erase(start.find_last_of("\n >") + 1);
  return text::typed_text(std::move(start));
}

std::string html_as_text(std::string_view html) {
  const Passages passages = passages_of(prose_of_html(html));
  return passages.empty() ? "" : passages.front().text;
}

Words listed_between(std::string_view list, std::string_view mark) {
  Words items;
  const std::string lines = text::replaced(list, mark, "\n");
  for (const std::string_view item : text::lines_of(lines)) {
    if (!text::trimmed(item).empty()) items.emplace_back(text::trimmed(item));
  }
  return items;
}

// # [Silver I] 미로 탐색 - 2178
std::optional<Entry> baekjoonhub_entry(const Path& folder, const std::string& head) {
  static const Pattern kTitle(R"(^# \[([^\]]*)\] (.*) - (\d+)\s+\[문제 링크\]\((\S*)\))",
                              "# [D2] 파리 퇴치 - 2001\n[문제 링크]()");
  static const Pattern kTags(R"(### (?:분류|구분)\s+(?:코딩테스트 연습 > )?([^#\n].*))",
                             "### 분류\n구현, 수학");
  const std::vector<Match> title = kTitle.all_in(head);
  if (title.empty()) return std::nullopt;
  const std::string link = title[0][4];
  std::pair site("boj", "Baekjoon");
  if (text::contains(link, "programmers")) site = {"programmers", "Programmers"};
  if (text::contains(link, "swexpert")) site = {"swea", "SW Expert Academy"};
  Entry entry{folder, title[0][2], text::format("{} {}", site.second, title[0][3]),
              text::format("{}/{}", site.first, title[0][3]), link};
  if (text::lower_case(title[0].groups[1]) != "unrated") entry.level = title[0][1];
  for (const Match& tags : kTags.all_in(head)) entry.tags = listed_between(tags.groups[1], ",");
  return entry;
}

// <h2><a href="https://leetcode.com/problems/two-sum/">1. Two Sum</a></h2><h3>Easy</h3>
// # [1. Two Sum](https://leetcode.com/problems/two-sum)
std::optional<Entry> leetcode_entry(const Path& folder, const std::string& head) {
  static const Pattern kInHtml(
      R"(^<h2>(?:<a href="([^"?]*)[^>]*>)? ?(?:(\d+)\. )?(.*?)(?:</a>)?</h2> ?<h3> ?(?:Easy|Medium|Hard))",
      "<h2>1. Two Sum</h2><h3>Easy");
  static const Pattern kInMarkdown(
      R"(problem:start -->\s+# \[(?=.*\]\((https://leetcode\S*)\))(?:(\d+)\. )?(.*?)(?: 🔒)?\]\(https)",
      "problem:start -->\n# [1. Two Sum](https://leetcode.com)");
  static const Pattern kLevel(R"((?:<h3> ?|difficulty: )(Easy|Medium|Hard))", "difficulty: Easy");
  static const Pattern kTags(R"(\ntags:\n((?: +- .*\n)+))", "\ntags:\n  - Array\n");
  std::vector<Match> title = kInHtml.all_in(head);
  if (title.empty()) title = kInMarkdown.all_in(head);
  if (title.empty()) return std::nullopt;
  const std::string number = title[0][2];
  const std::string link = title[0][1];
  Entry entry{
      folder, html_as_text(title[0].groups[3]), std::string(text::trimmed("LeetCode " + number)),
      "leetcode/" + (number.empty() ? folder_name(link.empty() ? folder : Path(link)) : number),
      link};
  for (const Match& level : kLevel.all_in(head)) entry.level = level[1];
  for (const Match& tags : kTags.all_in(head)) entry.tags = listed_between(tags.groups[1], " - ");
  return entry;
}

nlohmann::json object_in(const Path& file) {
  const auto object =
      nlohmann::json::parse(start_of_page(file, kLargestArchivedPage), nullptr, false);
  return object.is_object() ? object : nlohmann::json::object();
}

std::string text_at(const nlohmann::json& object, const char* key) {
  return object.contains(key) && object[key].is_string() ? object[key].get<std::string>() : "";
}

// submissions/1753/ has each source beside its verdict, and solved/1753/ the problem's page.
bool is_in_backup(const Path& folder) {
  const Path above = (absolute(folder) / "").lexically_normal().parent_path().parent_path();
  return above.filename() == "submissions" && text::leading_number(folder_name(folder)) &&
         is_file(above.parent_path() / "metadata.json") &&
         is_folder(above.parent_path() / "solved");
}

Path backed_up(const Path& folder, const char* file) {
  return (folder / "../../solved" / folder_name(folder) / file).lexically_normal();
}

Entry backup_entry(const Path& folder) {
  static const Pattern kTier(R"(tier/(\d+)\.svg)", "tier/9.svg");
  constexpr std::array kTiers{"Bronze", "Silver", "Gold", "Platinum", "Diamond", "Ruby"};
  constexpr std::array kSteps{"V", "IV", "III", "II", "I"};
  const std::string number = folder_name(folder);
  const nlohmann::json problem = object_in(backed_up(folder, "problem.json"));
  Entry entry{folder, text_at(problem, "title"), "Baekjoon " + number, "boj/" + number,
              "https://www.acmicpc.net/problem/" + number};
  if (entry.title.empty()) entry.title = number;
  // The labels of the page's heading are among them.
  for (const nlohmann::json& tag : problem.value("tags", nlohmann::json())) {
    if (tag.is_string() && !is_one_of(tag.get<std::string>(), "성공 실패 다국어 원문")) {
      entry.tags.push_back(tag);
    }
  }
  const std::string page = start_of_page(backed_up(folder, "problem.html"), kLargestArchivedPage);
  if (const std::vector<Match> tiers = kTier.all_in(page); !tiers.empty()) {
    const int tier = text::leading_number(tiers[0].groups[1]).value_or(0) - 1;
    if (tier >= 0 && tier < 30) {
      entry.level = text::format("{} {}", kTiers.at(tier / 5), kSteps.at(tier % 5));
    }
  }
  return entry;
}

void read_backup(Package& package) {
  static const Pattern kSample(
      R"((?s)<pre[^>]*id="sample-input-(\d+)\">(.*?)</pre>.*?id="sample-output-\1">(.*?)</pre>)",
      R"(<pre id="sample-input-1">1</pre><pre id="sample-output-1">2</pre>)");
  const Path& folder = package.entry.folder;
  const nlohmann::json problem = object_in(backed_up(folder, "problem.json"));
  if (problem.empty()) return;
  package.statement = {
      backed_up(folder, "problem.html"),
      text::format("{}<h3>입력</h3>{}<h3>출력</h3>{}", text_at(problem, "description"),
                   text_at(problem, "inputDesc"), text_at(problem, "outputDesc"))};
  const StatedJudging stated =
      judging_in({{Passage::Kind::prose,
                   text::format("시간 제한: {}\n메모리 제한: {}", text_at(problem, "timeLimit"),
                                text_at(problem, "memoryLimit"))}});
  package.seconds = stated.seconds.value_or(package.seconds);
  package.memory_mb = stated.memory_mb.value_or(package.memory_mb);
  const std::string page = start_of_page(package.statement->file, kLargestArchivedPage);
  package.lacks_checker = text::contains(page, "problem-label-spj");
  const auto file_of = [](std::string_view html) {
    return DataFile::of_text(html_as_text(text::format("<pre>{}</pre>", html)) + '\n');
  };
  std::vector<TestFiles> samples;
  for (const Match& sample : kSample.all_in(page)) {
    samples.push_back({.name = "sample" + sample[1],
                       .input = file_of(sample.groups[2]),
                       .answer = file_of(sample.groups[3]),
                       .is_example = true});
  }
  add_pass_fail_sets(std::move(samples), {}, package);
}

Path readme_in(const Path& folder) {
  return is_file(folder / "README_EN.md") ? folder / "README_EN.md" : folder / "README.md";
}

// It is HTML, under headings in Markdown.
void read_readme(Package& package) {
  static const Pattern kHeading(R"((?m)^### (.*))", "### 입력");
  const Path file = readme_in(package.entry.folder);
  const std::string page = start_of_page(file, kLargestArchivedPage);
  std::string_view html = text::before(text::after(page, "### 문제 설명"), "> 출처:");
  if (page.starts_with("<h2>")) html = text::after(page, "</h3>");
  if (text::contains(page, "<!-- description:start -->")) {
    html =
        text::before(text::after(page, "<!-- description:start -->"), "<!-- description:end -->");
  }
  if (!html.empty()) package.statement = {file, kHeading.replaced(html, "<h3>$1</h3>")};
}

}  // namespace

std::optional<Entry> archive_entry(const Path& folder) {
  std::optional<Entry> entry;
  if (is_in_backup(folder)) {
    entry = backup_entry(folder);
  } else if (const std::string head = start_of_page(readme_in(folder), kHeadBytes); !head.empty()) {
    entry =
        head.starts_with("# [") ? baekjoonhub_entry(folder, head) : leetcode_entry(folder, head);
  }
  // With tests or settings of the user's, it is their own folder.
  if (!entry || is_file(settings_file(folder)) || paired(entries_of(folder)).has_pair()) {
    return std::nullopt;
  }
  entry->is_archived = true;
  return entry;
}

std::vector<problem::Source> archived_programs(const Path& folder) {
  std::vector<Path> files = entries_of(folder);
  std::ranges::sort(files, is_naturally_before);
  const bool is_backup = is_in_backup(folder);
  if (is_backup) std::ranges::reverse(files);
  std::vector<problem::Source> programs;
  for (const Path& file : files) {
    if (!is_one_of(file.extension().string(), ".cpp .cc .java .py .js .c .kt .rs .go .cs")) {
      continue;
    }
    const nlohmann::json verdict =
        is_backup ? object_in(Path(file).replace_extension(".json")) : nlohmann::json::object();
    const bool has_like = std::ranges::any_of(programs, [&](const problem::Source& one) {
      return one.file.extension() == file.extension();
    });
    if (has_like || (is_backup && text_at(verdict, "result") != "맞았습니다!!")) continue;
    programs.push_back({.file = file, .is_merely_accepted = true});
    if (text_at(verdict, "language").starts_with("PyPy3")) programs.back().language = "pypy";
  }
  return programs;
}

Package load_archive(Entry entry) {
  Package package{std::move(entry), Layout::archive};
  const Path& folder = package.entry.folder;
  is_in_backup(folder) ? read_backup(package) : read_readme(package);
  if (package.entry.name.starts_with("boj/")) use_baekjoons_rules(package);
  package.references = archived_programs(folder);
  if (package.entry.has_function()) {
    std::erase_if(package.references, [](const problem::Source& one) {
      return !is_one_of(one.file.extension().string(), ".cpp .cc .java .py .js");
    });
  }
  put_quickest_first(package.references);
  if (package.references.size() > kMostArchivedReferences) {
    package.references.resize(kMostArchivedReferences);
  }
  const auto is_query = [](const Path& file) { return file.extension() == ".sql"; };
  if (std::ranges::any_of(entries_of(folder), is_query)) {
    package.unsupported.push_back({"SQL", "SQL"});
  }
  return package;
}

}  // namespace upsolve::catalogue
