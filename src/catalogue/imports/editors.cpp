#include "catalogue/imports/editors.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <set>
#include <sstream>

#include "catalogue/imports/bundle.hpp"
#include "catalogue/layouts/layouts.hpp"
#include "text/characters.hpp"
#include "text/plain_text.hpp"

namespace upsolve::catalogue {
namespace {

// What is round the number in a test's two names: a_1.in and a_1.ans for a.cpp.
struct EditorNaming {
  std::string_view input_start;
  std::string_view input_end;
  std::string_view answer_start;
  std::string_view answer_end;
};

constexpr std::array<EditorNaming, 2> kEditorNamings{
    {{"_", ".in", "_", ".ans"}, {"_input", ".txt", "_output", ".txt"}}};

// Empty unless the name is the two round a number.
std::string_view number_between(std::string_view name, std::string_view start,
                                std::string_view end) {
  if (!name.starts_with(start) || !name.substr(start.size()).ends_with(end)) return {};
  name = name.substr(start.size(), name.size() - start.size() - end.size());
  return std::ranges::all_of(name, text::is_digit) ? name : std::string_view();
}

// Both editors save no file for an input that is empty.
void add_pairs_beside(const Path& source, std::vector<TestFiles>& tests) {
  const std::string stem = source.stem();
  const std::vector<Path> entries = entries_of(absolute(source).parent_path());
  for (const EditorNaming& naming : kEditorNamings) {
    const std::string input_start = stem + std::string(naming.input_start);
    const std::string answer_start = stem + std::string(naming.answer_start);
    std::set<std::string> numbers;
    for (const Path& entry : entries) {
      const std::string name = entry.filename();
      numbers.emplace(number_between(name, input_start, naming.input_end));
      numbers.emplace(number_between(name, answer_start, naming.answer_end));
    }
    numbers.erase("");
    for (const std::string& number : numbers) {
      const Path input = source.parent_path() / (input_start + number).append(naming.input_end);
      const Path answer = source.parent_path() / (answer_start + number).append(naming.answer_end);
      std::error_code ignored;
      const bool has_input = exists(symlink_status(input, ignored));
      tests.push_back(
          {input.stem(), has_input ? DataFile::at(input) : DataFile(), DataFile::at(answer)});
    }
  }
}

// A Lua table in MessagePack: a list, or a map from numbers. The library's maps have only texts for
// keys, so it is given that one's keys and values one at a time.
nlohmann::json lua_table_in(const std::string& bytes) {
  constexpr int kSmallMap = 0x80;
  constexpr int kLargeMap = 0xDE;
  std::istringstream stream(bytes);
  const int head = stream.get();
  if (head != kLargeMap && (head & 0xF0) != kSmallMap) return nlohmann::json::from_msgpack(bytes);
  int size = head & 0x0F;
  if (head == kLargeMap) {
    size = stream.get() * 256;
    size += stream.get();
  }
  nlohmann::json table = nlohmann::json::object();
  for (; size > 0; --size) {
    const int key = nlohmann::json::from_msgpack(stream, false);
    table[std::to_string(key)] = nlohmann::json::from_msgpack(stream, false);
  }
  return table;
}

void add_packed_beside(const Path& source, std::vector<TestFiles>& tests) {
  constexpr std::size_t kLargestPack = 64 << 20;
  const Path file = Path(source).replace_extension(".testcases");
  if (!is_file(file)) return;
  try {
    const nlohmann::json table = lua_table_in(sandbox::read_file(file, kLargestPack).value_or(""));
    for (const auto& item : table.items()) {
      const auto data = [&](const char* key) {
        return DataFile::of_text(text::typed_text(item.value().value(key, "")));
      };
      const std::string number =
          table.is_array() ? std::to_string(std::stoi(item.key()) + 1) : item.key();
      const DataFile no_answer =
          DataFile::lacking(text::say("it has no answer", "정답이 없습니다"));
      tests.push_back({text::format("{}/{}", file.filename().string(), number), data("input"),
                       item.value().contains("output") ? data("output") : no_answer});
    }
  } catch (const nlohmann::json::exception&) {
    throw InputError(InputError::Kind::malformed, {.source = file},
                     text::say("expected CompetiTest's tests, in MessagePack",
                               "CompetiTest가 MessagePack으로 저장한 테스트여야 합니다"));
  }
}

}  // namespace

std::optional<Path> editors_problem(const Path& source) {
  // The rest of the name is a hash of the source's path, so a folder that has moved has two.
  const std::string start = text::format(".{}_", source.filename().string());
  std::vector<Path> saved = cph_files_in(source.parent_path());
  std::erase_if(saved, [&](const Path& file) {
    const std::string name = file.stem();
    return !name.starts_with(start) || name.find_first_of("._", start.size()) != std::string::npos;
  });
  std::ranges::move(cph_ng_files_for(source), std::back_inserter(saved));
  if (saved.empty()) return tests_beside(source).empty() ? std::nullopt : std::optional(source);
  std::error_code ignored;
  return std::ranges::max(saved, {},
                          [&](const Path& one) { return last_write_time(one, ignored); });
}

std::vector<TestFiles> tests_beside(const Path& source) {
  std::vector<TestFiles> tests;
  if (!is_file(source) || !is_program(source)) return tests;
  add_pairs_beside(source, tests);
  add_packed_beside(source, tests);
  std::ranges::sort(tests, is_naturally_before, &TestFiles::name);
  return tests;
}

Package load_beside(const Path& source) {
  const Settings problem(Path(source).replace_extension(".problem.yaml"));
  Package package{.entry = {source, source.filename()}};
  warn_of_other_keys(problem, package);
  read_limits(problem, package);
  const Words flags = read_validation(problem, package);
  std::vector<TestFiles> samples = tests_beside(source);
  for (TestFiles& sample : samples) sample.flags = flags;
  add_pass_fail_sets(std::move(samples), {}, package);
  return package;
}

}  // namespace upsolve::catalogue
