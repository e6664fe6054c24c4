#include "catalogue/files/survey.hpp"

#include <algorithm>

#include "catalogue/files/data_file.hpp"
#include "catalogue/files/test_names.hpp"
#include "catalogue/files/zip.hpp"
#include "catalogue/imports/bundle.hpp"
#include "catalogue/layouts/layouts.hpp"
#include "text/characters.hpp"
#include "text/strings.hpp"

namespace upsolve::catalogue {
namespace {

// Folders of these names hold tests, whatever else is in them.
constexpr std::string_view kTestFolders =
    "sample samples secret test tests testcase testcases data testdata";
// With numbers and with words such as "input", these make up the names of groups of tests.
constexpr std::string_view kGroupWords =
    "sample samples secret test tests testcase testcases data testdata case cases tc example "
    "examples subtask subtasks sub st group groups batch set testset pretest pretests public "
    "private hidden official judge system main extra more custom my manual random stress hack "
    "hacks small medium large big easy hard edge corner 예제 테스트 테스트케이스";
// Parts of a package, and what building a program leaves.
constexpr std::string_view kSideFolders =
    "submissions attachments generators statement statements problem_statement statement-sections "
    "output_validator output_validators input_validators input_format_validators invalid_input "
    "invalid_inputs invalid_answer invalid_answers invalid_output invalid_outputs valid_output "
    "valid_outputs bad build target dist bin obj";
// These are never opened. The last two are Polygon's tests of its own tools.
constexpr std::string_view kClosedFolders =
    "node_modules site-packages __pycache__ __macosx checker-tests validator-tests";
// Of sources and statements.
constexpr std::string_view kProblemExtensions =
    ".c .cc .cpp .cxx .cs .go .java .js .kt .py .rs .html .md .pdf .tex";

bool is_listed(const Path& name, std::string_view names) {
  return text::contains(text::format(" {} ", names), ' ' + text::lower_case(name.string()) + ' ') &&
         !text::contains(name.string(), " ");
}

// Baekjoon's problems start at 1000, and tests are fewer.
bool is_small_number(std::string_view word) {
  return std::ranges::all_of(word, text::is_digit) &&
         text::leading_number(word).value_or(1000) < 1000;
}

// "subtask2", "edge_cases", "input"; but not a mere number.
bool names_group(const Path& name) {
  const std::vector<std::string> words = other_words_in(name.string());
  if (words.empty()) return true;
  const auto is_group_word = [](const std::string& word) { return is_listed(word, kGroupWords); };
  const auto fits = [&](const std::string& word) {
    return is_group_word(word) || is_small_number(word) ||
           (word.size() == 1 && word != words.front());
  };
  return std::ranges::all_of(words, fits) && std::ranges::any_of(words, is_group_word);
}

// "A", "B2", "1753".
bool names_problem(const std::string& name) {
  if (std::ranges::all_of(name, text::is_digit)) return !is_small_number(name);
  return name.size() == 1 ||
         (name.size() == 2 && name[0] >= 'A' && name[0] <= 'Z' && text::is_digit(name[1]));
}

// CMake may also build beside the sources, and then the folder is the user's own.
bool is_filled_by_tool(const Path& folder) {
  return is_file(folder / "CACHEDIR.TAG") || is_file(folder / "pyvenv.cfg") ||
         (is_file(folder / "CMakeCache.txt") && !is_file(folder / "CMakeLists.txt"));
}

std::string path_to(const std::string& folder, const Path& name) {
  return folder + (folder.empty() || folder.ends_with('/') ? "" : "/") + name.native();
}

// The names in one folder. Its path is a string, since a Path takes long to copy if it is deep.
struct Listing {
  explicit Listing(const std::string& folder) : path(folder), opened({}, folder) { read(); }

  Listing(const Listing& above, const Path& name) : path(path_to(above.path, name)) {
    // A path that is too long to open is to fail here.
    constexpr std::size_t kLongPath = 4000;
    opened = above.opened.is_open() && path.size() < kLongPath
                 ? sandbox::OpenFolder(above.opened, name)
                 : sandbox::OpenFolder({}, path);
    read();
  }

  void read() {
    for (const sandbox::OpenFolder::Entry& entry : opened.entries()) {
      if (entry.name.starts_with('.')) {
        has_hidden = true;
      } else if (!entry.is_folder) {
        files.emplace_back(entry.name);
      } else if (!entry.is_link ||
                 std::ranges::count(folders_in(path), Path(path) / entry.name) > 0) {
        folders.emplace_back(entry.name);
      }
    }
    std::ranges::sort(files, is_naturally_before);
    std::ranges::sort(folders, is_naturally_before);
  }

  [[nodiscard]] bool has_folder(std::string_view names) const {
    return std::ranges::any_of(folders, [&](const Path& one) { return is_listed(one, names); });
  }
  [[nodiscard]] bool has_source_or_statement() const {
    return std::ranges::any_of(files, [](const Path& file) {
      return file.has_extension() && is_listed(file.extension(), kProblemExtensions);
    });
  }

  std::string path;
  sandbox::OpenFolder opened;
  std::vector<Path> files;
  std::vector<Path> folders;
  bool has_hidden = false;
};

// How much it takes for a folder to count as tests of the problem above it.
enum class Caution {
  // A name that says so, such as `subtask2`.
  much,
  // Any name, but nothing of a problem of its own.
  some,
  // The same, but a small letter is no problem's name, as in tests/big/x.
  little,
  // Nothing, as under `secret`.
  none,
};

bool holds_tests(const std::string& name, const Listing& listing, Caution caution) {
  if (!listing.files.empty() && is_described(listing.path)) return false;
  if (name == "testcase" && listing.has_folder("boj")) return false;
  if (caution == Caution::none || is_listed(name, kTestFolders)) return true;
  const bool is_small_letter = name.size() == 1 && name[0] >= 'a' && name[0] <= 'z';
  const bool is_named =
      caution == Caution::much
          ? names_group(name)
          : !names_problem(name) || (caution == Caution::little && is_small_letter);
  if (!is_named && !is_small_number(name)) return false;
  if (listing.has_source_or_statement()) return false;
  if (!names_group(name) && listing.has_folder(kTestFolders)) return false;
  // A number may be that of a test or of a problem, and only a problem has several tests.
  return is_named || (listing.folders.empty() && paired(listing.files).tests.size() <= 1);
}

Caution caution_under(const Path& name, Caution above) {
  if (above == Caution::none || is_listed(name, "sample samples secret")) return Caution::none;
  // A contest's `data` may have a folder for each problem.
  if (is_listed(name, "data testdata")) return above;
  const bool is_group =
      above == Caution::some && names_group(name) && !is_listed(name, kTestFolders);
  return is_group || above == Caution::little ? Caution::little : Caution::some;
}

// Past the folders that only hold the next, as src/main/java does. Each would take a survey.
Path past_wrapper_folders(Listing listing) {
  while (listing.files.empty() && !listing.has_hidden && listing.folders.size() == 1) {
    const Path name = listing.folders.front();
    if (names_group(name) || is_small_number(name.string()) || is_listed(name, kClosedFolders)) {
      break;
    }
    Listing next(listing, name);
    if (!next.files.empty()) break;
    listing = std::move(next);
  }
  return listing.path;
}

class Surveyor {
 public:
  explicit Surveyor(Path root) : root_(std::move(root)) {}

  Survey run(Caution caution) {
    visit(Listing(root_), "", caution);
    for (const Path& file : cph_files_in(root_)) survey_.others.push_back(file);
    return std::move(survey_);
  }

 private:
  // NOLINTNEXTLINE(misc-no-recursion): as deep as the folders.
  void visit(Listing listing, const std::string& within, Caution caution) {
    if (!listing.opened.is_open()) entries_of(listing.path);  // Which says why.
    if (caution == Caution::much && listing.has_folder("sample secret")) caution = Caution::some;
    for (const Path& file : listing.files) survey_.files.emplace_back(path_to(within, file));
    if (!listing.files.empty()) sort_zips(within, listing, caution);
    for (const Path& name : listing.folders) {
      if (is_listed(name, kClosedFolders)) continue;
      Listing inner(listing, name);
      if (!inner.files.empty() && is_filled_by_tool(inner.path)) continue;
      // Without `in`, `out` is where an IDE builds.
      const bool is_side_folder = is_listed(name, kSideFolders) ||
                                  (within.empty() && name == "out" && !listing.has_folder("in"));
      if (is_side_folder && caution != Caution::none && !is_file(settings_file(inner.path))) {
        survey_.side_folders.emplace_back(inner.path);
      } else if (holds_tests(name, inner, caution)) {
        listing.opened = {};  // Or a deep tree would use up the descriptors.
        visit(std::move(inner), path_to(within, name), caution_under(name, caution));
      } else {
        survey_.others.push_back(past_wrapper_folders(std::move(inner)));
      }
    }
  }

  void sort_zips(const Path& within, const Listing& listing, Caution caution) {
    std::vector<Path> unnamed;
    for (const Path& name : listing.files) {
      if (!is_zip(name)) continue;
      const Path zip = root_ / within / name;
      const bool is_named = names_group(name.stem());
      std::vector<Path> files;
      try {
        files = files_in_zip(zip);
      } catch (const InputError&) {
        // Then it is a test that cannot be judged, and says why.
        if (is_named) survey_.zips.push_back(within / name);
        continue;
      }
      const auto is_settings = [](const Path& file) {
        return is_listed(file.filename(), "problem.yaml problem.yml");
      };
      if (std::ranges::any_of(files, is_settings)) {
        survey_.others.push_back(zip);
      } else if (paired(files).has_pair()) {
        (is_named || caution == Caution::none ? survey_.zips : unnamed).push_back(within / name);
      }
    }
    // Beside a program or its samples, one zip is the rest of the tests, whatever its name.
    if (unnamed.size() == 1 && (caution == Caution::some || listing.has_source_or_statement() ||
                                paired(listing.files).has_pair())) {
      survey_.zips.push_back(unnamed.front());
      return;
    }
    for (const Path& zip : unnamed) survey_.others.push_back(root_ / zip);
  }

  Path root_;
  Survey survey_;
};

}  // namespace

bool Survey::has_tests() const { return !zips.empty() || paired(files).has_pair(); }

Survey survey(const Path& folder, bool is_one_problem) {
  is_one_problem |= is_file(settings_file(folder));
  return Surveyor(folder).run(is_one_problem ? Caution::some : Caution::much);
}

bool is_described(const Path& folder) {
  return is_file(settings_file(folder)) || is_library_checkers(folder) || is_testcase_acs(folder) ||
         archive_entry(folder);
}

Path settings_file(const Path& folder) {
  const bool is_short = !is_file(folder / "problem.yaml") && is_file(folder / "problem.yml");
  return folder / (is_short ? "problem.yml" : "problem.yaml");
}

}  // namespace upsolve::catalogue
