// An input and its answer have the same name but for the words that tell them apart. Those may be
// an extension (1.in, task.out.1), a folder (input/1.txt) or part of the name (in1.txt).
#include "catalogue/files/test_names.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <set>
#include <tuple>

#include "catalogue/word_list.hpp"
#include "text/characters.hpp"
#include "text/strings.hpp"

namespace upsolve::catalogue {
namespace {

// An `output` may be the answer, or what a program printed. A `bare` name says nothing.
enum class Role { answer, output, input, bare };

struct RoleWord {
  // Where it counts. Short words are also parts of other words, and rare ones mean other things.
  enum class Place { anywhere, as_word, as_extension };

  std::string_view spelling;
  Role role;
  Place place = Place::anywhere;
};

constexpr auto kRoleWords = std::to_array<RoleWord>({
    {"inputs", Role::input},
    {"input", Role::input},
    {"입력", Role::input},
    {"outputs", Role::output},
    {"output", Role::output},
    {"출력", Role::output},
    {"answers", Role::answer},
    {"answer", Role::answer},
    {"expected", Role::answer},
    {"correct", Role::answer},
    {"정답", Role::answer},
    {"in", Role::input, RoleWord::Place::as_word},
    {"inp", Role::input, RoleWord::Place::as_word},
    {"out", Role::output, RoleWord::Place::as_word},
    {"ans", Role::answer, RoleWord::Place::as_word},
    {"a", Role::answer, RoleWord::Place::as_extension},
    {"exp", Role::answer, RoleWord::Place::as_extension},
    {"ok", Role::answer, RoleWord::Place::as_extension},
    {"sol", Role::answer, RoleWord::Place::as_extension},
});

const RoleWord* role_word(std::string_view word) {
  const auto* const found = std::ranges::find(kRoleWords, word, &RoleWord::spelling);
  return found == kRoleWords.end() ? nullptr : found;
}

bool only_says_text(std::string_view word) { return word == "txt" || word == "dat"; }

bool is_numbered(std::string_view word) { return !word.empty() && text::is_digit(word.front()); }

// Runs of letters and runs of digits, with the long role words cut out of their neighbours.
std::vector<std::string> pieces_of(std::string_view name) {
  const std::string lower = text::lower_case(name);
  std::vector<std::string> pieces;
  bool is_open = false;
  for (std::string_view rest = lower; !rest.empty();) {
    const auto* const word = std::ranges::find_if(kRoleWords, [&](const RoleWord& each) {
      return each.place == RoleWord::Place::anywhere && rest.starts_with(each.spelling);
    });
    if (word != kRoleWords.end()) {
      pieces.emplace_back(word->spelling);
      rest.remove_prefix(word->spelling.size());
      is_open = false;
      continue;
    }
    const bool is_part = text::is_word_character(rest.front()) && rest.front() != '_';
    if (is_part && (!is_open || is_numbered(pieces.back()) != is_numbered(rest))) {
      pieces.emplace_back();
    }
    if (is_part) pieces.back() += rest.front();
    is_open = is_part;
    rest.remove_prefix(1);
  }
  return pieces;
}

// The last one. A short one must be the first word or the last, unlike that of notes_in_korean.
const RoleWord* role_word_in(std::string_view name) {
  std::vector<std::string> words = pieces_of(name);
  std::erase_if(words, is_numbered);
  const RoleWord* last = nullptr;
  for (const std::string& piece : words) {
    const RoleWord* const word = role_word(piece);
    if (word == nullptr || word->place == RoleWord::Place::as_extension) continue;
    const bool is_at_end = piece == words.front() || piece == words.back();
    if (is_at_end || word->place == RoleWord::Place::anywhere) last = word;
  }
  return last;
}

// Build tools take these for templates: Makefile.in, config.h.in.
bool is_template(const Path& stem) {
  return is_one_of(stem.string(), "makefile manifest configure requirements doxyfile") ||
         is_one_of(stem.extension().string(), ".h .hpp .cmake .pc");
}

struct TestFile {
  Path path;
  // Null for a bare name.
  const RoleWord* word = nullptr;
  Role role = Role::bare;
  // What it shares with the other files of its test.
  std::string key{};
};

// What a file's own name says: {"task.1", "in", true} for task.in.1.
struct FileName {
  std::string stem;
  const RoleWord* word = nullptr;
  bool is_extension = false;
};

// Nothing for a file of another kind, such as input.py or 1.in.bak.
std::optional<FileName> file_name_of(const Path& file) {
  Path stem = text::lower_case(file.filename().string());
  const auto extension = [&] { return stem.extension().string().erase(0, 1); };
  const bool is_text = only_says_text(extension());
  if (is_text) stem = stem.stem();
  std::string numbers;
  for (; is_numbered(extension()); stem = stem.stem()) numbers.insert(0, stem.extension());
  if (const RoleWord* const word = role_word(extension())) {
    if (is_template(stem.stem())) return std::nullopt;
    return FileName{stem.stem().string() + numbers, word, true};
  }
  if (!is_text && stem.has_extension()) return std::nullopt;
  // USACO's older tests are I.1 and O.1.
  if (!numbers.empty() && (stem == "i" || stem == "o")) {
    return FileName{numbers, role_word(stem == "i" ? "in" : "out")};
  }
  return FileName{stem.string() + numbers, role_word_in(stem.string())};
}

std::optional<TestFile> test_file_at(const Path& path) {
  const std::optional<FileName> name = file_name_of(path);
  if (!name) return std::nullopt;
  TestFile file{path, name->word};
  // Unlike input/Makefile and input/README.txt.
  const bool may_be_data = name->word != nullptr ||
                           std::ranges::any_of(name->stem, text::is_digit) ||
                           (path.has_extension() && name->stem != "readme");
  for (const Path& folder : path.parent_path()) {
    const RoleWord* const word = may_be_data ? role_word_in(folder.string()) : nullptr;
    // In tests/big_input/, it is the files that say what they are.
    const bool tells =
        word != nullptr && (name->word == nullptr || pieces_of(folder.string()).size() == 1);
    if (tells && !name->is_extension) file.word = word;
    const std::string rest =
        word != nullptr ? text::joined(other_words_in(folder.string()), " ") : folder.string();
    if (!rest.empty()) file.key.append(rest).push_back('/');
  }
  file.key += text::joined(other_words_in(name->stem), " ");
  if (file.word != nullptr) file.role = file.word->role;
  const auto says_answer = [](const std::string& piece) {
    const RoleWord* const word = role_word(piece);
    return word != nullptr && word->role == Role::answer &&
           word->place != RoleWord::Place::as_extension;
  };
  if (file.role == Role::output && std::ranges::any_of(pieces_of(path.string()), says_answer)) {
    file.role = Role::answer;
  }
  return file;
}

// The greater, the more alike: 1.in goes with 1.out, and in1.txt with out1.txt.
auto likeness(const TestFile& input, const TestFile& answer) {
  const auto is_long = [](const TestFile& file) {
    return file.word != nullptr && file.word->place == RoleWord::Place::anywhere;
  };
  const std::string one = input.path.filename();
  const std::string other = answer.path.filename();
  return std::tuple(input.path.stem() == answer.path.stem(),
                    input.path.parent_path() == answer.path.parent_path(),
                    input.path.extension() == answer.path.extension(),
                    is_long(input) == is_long(answer),
                    std::ranges::mismatch(one, other).in1 - one.begin());
}

// Its answer, tests/01.a, is only in a full package.
bool is_polygons_input(const Path& file) {
  return file.parent_path() == "tests" &&
         std::ranges::all_of(file.filename().string(), text::is_digit);
}

// The files have one key. Nearly always they are one input and one answer.
void pair_up(const std::vector<TestFile>& files, Pairing& pairing) {
  std::vector<TestFile> inputs;
  std::vector<TestFile> answers;
  for (const TestFile& file : files) {
    if (file.role != Role::bare) (file.role == Role::input ? inputs : answers).push_back(file);
  }
  // 01.txt beside 01.ans, but not the program `main` beside main.out.
  for (const TestFile& file : files) {
    const std::string name = file.path.filename();
    if (file.role != Role::bare || std::ranges::none_of(name, text::is_digit)) continue;
    if (inputs.empty() && (!answers.empty() || is_polygons_input(file.path))) {
      inputs.push_back(file);
    } else if (file.path.has_parent_path() || is_numbered(name)) {
      pairing.strays.push_back(file.path);
    }
  }
  const std::size_t first = pairing.tests.size();
  for (const TestFile& input : inputs) pairing.tests.push_back({input.path});
  std::ranges::sort(answers, {}, [](const TestFile& answer) {
    return std::tuple(answer.role, answer.path.extension() != ".ans",
                      std::ranges::count(answer.path.string(), '/'), answer.path);
  });
  for (const TestFile& answer : answers) {
    const auto input = std::ranges::max_element(
        inputs, {}, [&](const TestFile& each) { return likeness(each, answer); });
    if (input != inputs.end()) {
      pairing.tests[first + (input - inputs.begin())].answers.push_back(answer.path);
    } else if (answer.word->place != RoleWord::Place::as_extension ||
               is_numbered(answer.path.filename().string())) {
      pairing.strays.push_back(answer.path);
    }
  }
}

}  // namespace

std::vector<std::string> other_words_in(std::string_view name) {
  std::vector<std::string> words = pieces_of(name);
  std::erase_if(words, [](const std::string& piece) {
    const RoleWord* const word = role_word(piece);
    return word != nullptr ? word->place != RoleWord::Place::as_extension : only_says_text(piece);
  });
  return words;
}

Path whole_of(const Path& file) {
  const std::string extension = file.extension();
  return text::leading_number(text::after(extension, ".part")) ? Path(file).replace_extension()
                                                               : file;
}

std::string NamedTest::name() const {
  Path name = input;
  const auto extension = [&] { return text::lower_case(name.extension().string()).erase(0, 1); };
  if (only_says_text(extension())) name.replace_extension();
  if (role_word(extension()) != nullptr) name.replace_extension();
  return name;
}

bool Pairing::has_pair() const {
  return std::ranges::any_of(tests, [](const NamedTest& test) { return !test.answers.empty(); });
}

Pairing paired(const std::vector<Path>& files) {
  std::set<std::string> paths;
  for (const Path& file : files) paths.insert(whole_of(file));
  std::map<std::string, std::vector<TestFile>> by_key;
  for (const std::string& path : paths) {
    if (const std::optional<TestFile> file = test_file_at(path)) by_key[file->key].push_back(*file);
  }
  Pairing pairing;
  for (const auto& entry : by_key) pair_up(entry.second, pairing);
  return pairing;
}

}  // namespace upsolve::catalogue
