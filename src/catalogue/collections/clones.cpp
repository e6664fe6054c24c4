#include "catalogue/collections/clones.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "catalogue/files/data_file.hpp"
#include "sandbox/cancel.hpp"
#include "text/characters.hpp"
#include "text/message.hpp"
#include "text/strings.hpp"

namespace upsolve::catalogue {
namespace {

using sandbox::Words;
using text::say;

// Where a clone is made or deleted, so that its own name is never that of half a clone.
constexpr const char* kStagedName = "clone";

bool is_staging_folder(const Path& folder) {
  const std::string name = folder.filename();
  return name.starts_with("upsolve-") && name.size() == 14 && !collection_named(name) &&
         !is_folder(folder / ".git") &&
         std::ranges::all_of(entries_of(folder),
                             [](const Path& entry) { return entry.filename() == kStagedName; });
}

// Commands with all of `more` among them, each short enough to be run.
std::vector<Words> in_batches(const Words& start, const Words& more) {
  constexpr std::size_t kMostWords = 400;
  std::vector<Words> commands;
  for (const std::string& word : more) {
    if (commands.empty() || commands.back().size() == kMostWords) commands.push_back(start);
    commands.back().push_back(word);
  }
  return commands;
}

// The changed files that a checkout of some commit would write or delete.
struct Overlap {
  // As that checkout leaves them if it is cut short: done, half written, or not there.
  Words done;
  Words torn;
  Words gone;
  Words users;

  [[nodiscard]] bool was_begun() const { return !done.empty() || !torn.empty() || !gone.empty(); }
};

class Clone {
 public:
  explicit Clone(const Collection& collection)
      : folder_(collection.folder), git_(collection.folder, collection.url) {}

  void pull(const OnProgress& on_progress, const std::stop_token& cancel) const {
    clear_locks(cancel);
    const std::string tracked = tracked_branch();
    if (own_commits("HEAD").empty()) {
      for (const std::string& commit : pending_commits(tracked)) {
        if (overlap_with(commit).was_begun()) move_to(commit);
      }
    }
    Words fetch{"fetch", "--progress", "--no-tags"};
    // Upstream's default branch, whatever its name has become.
    if (tracked == default_branch()) fetch.insert(fetch.end(), {"origin", "+HEAD:" + tracked});
    git_.run(fetch, on_progress, cancel);
    const Words own = own_commits("HEAD");
    if (own.empty()) return move_to(tracked);
    if (git_.answer({"merge-base", "--is-ancestor", tracked, "HEAD"})) return;
    fail(say("it has commits of yours; `{}` puts them after upstream's",
             "직접 만든 커밋이 있습니다. `{}` 명령으로 원본의 커밋 뒤에 붙일 수 있습니다",
             to_type(text::format("rebase --onto {} {}~", text::after(tracked, "refs/remotes/"),
                                  own.back().substr(0, 12)))));
  }

  [[nodiscard]] bool has_own_work() const {
    std::set<std::string> changed = changed_files();
    for (const std::string& commit : pending_commits(default_branch())) {
      const Overlap overlap = overlap_with(commit);
      for (const Words* files : {&overlap.done, &overlap.torn, &overlap.gone}) {
        for (const std::string& file : *files) changed.erase(file);
      }
    }
    return !changed.empty() || !own_commits("--all").empty();
  }

 private:
  [[noreturn]] void fail(const Message& cause) const {
    throw InputError(InputError::Kind::unreadable, {.source = folder_}, cause);
  }

  [[nodiscard]] std::string to_type(const std::string& words) const {
    return text::escaped(text::format("git -C {} {}", text::shell_word(folder_.string()), words));
  }

  // A git that is killed leaves its locks, and half of what it was downloading.
  void clear_locks(const std::stop_token& cancel) const {
    std::vector<Path> left;
    std::error_code error;
    for (std::filesystem::recursive_directory_iterator entry(folder_ / ".git", error), end;
         entry != end; entry.increment(error)) {
      const std::string name = entry->path().filename();
      if (name.ends_with(".lock") || name.starts_with("tmp_pack_")) left.push_back(entry->path());
    }
    if (left.empty() || !git_.comes_to_rest(cancel)) return;
    for (const Path& file : left) remove(file, error);
  }

  [[nodiscard]] std::string default_branch() const {
    return git_.line({"symbolic-ref", "refs/remotes/origin/HEAD"});
  }

  // "refs/remotes/origin/main".
  [[nodiscard]] std::string tracked_branch() const {
    std::string tracked = git_.line({"rev-parse", "--symbolic-full-name", "@{upstream}"});
    if (tracked.starts_with("refs/remotes/")) return tracked;
    static_cast<void>(changed_files());  // Which says so if the clone is damaged.
    fail(say("it is not on upstream's branch; `{}` goes back to that",
             "원본의 브랜치에 있지 않습니다. `{}` 명령으로 돌아갈 수 있습니다",
             to_type(text::format("switch {}", text::after(default_branch(), "origin/")))));
  }

  // Of those that `start` leads to, the newest first.
  [[nodiscard]] Words own_commits(const std::string& start) const {
    Words command{"rev-list", "--ignore-missing", "--topo-order", start, "--not", "--remotes"};
    Words own = git_.list(command);
    if (own.empty()) return own;
    const Words earlier_tips = git_.list({"rev-list", "-g", "--remotes"});
    command.insert(command.end(), earlier_tips.begin(), earlier_tips.end());
    const Words never_upstream = git_.list(command);
    std::set<std::string> kept(never_upstream.begin(), never_upstream.end());
    // One that was made here stays the user's, even if upstream had it for a time.
    for (const std::string& entry : git_.list({"log", "-g", "--format=%H %gs", "HEAD", "--"})) {
      if (text::after(entry, " ").starts_with("commit")) kept.emplace(text::before(entry, " "));
    }
    std::erase_if(own, [&](const std::string& commit) { return !kept.contains(commit); });
    return own;
  }

  // What was fetched and has not been checked out, the oldest first.
  [[nodiscard]] Words pending_commits(const std::string& tracked) const {
    Words commits = git_.list({"rev-list", "-g", tracked, "--"});
    commits.erase(std::ranges::find(commits, git_.line({"rev-parse", "HEAD"})), commits.end());
    std::ranges::reverse(commits);
    return commits;
  }

  // Ignored ones too.
  [[nodiscard]] std::set<std::string> changed_files() const {
    std::set<std::string> files;
    for (const std::string& entry : git_.list(
             {"status", "--porcelain", "-z", "--no-renames", "--ignored", "--untracked-files=all"},
             '\0')) {
      files.insert(entry.substr(3));
    }
    return files;
  }

  [[nodiscard]] Overlap overlap_with(const std::string& commit) const {
    const std::set<std::string> changed = changed_files();
    if (changed.empty()) return {};
    // ":100644 100644 OLD NEW M", and then the file's name.
    const Words differences = git_.list({"diff-tree", "-r", "-z", "HEAD", commit}, '\0');
    Overlap overlap;
    Words files;
    std::map<std::string, std::string> wanted;
    for (std::size_t i = 0; i + 1 < differences.size(); i += 2) {
      const std::string& file = differences[i + 1];
      if (!changed.contains(file)) continue;
      wanted[file] = text::words_of(differences[i]).at(3);
      std::error_code error;
      if (const Path target = read_symlink(folder_ / file, error); !error) {
        const bool is_done = git_.answer({"cat-file", "blob", wanted[file]}) == target.string();
        (is_done ? overlap.done : overlap.users).push_back(file);
      } else {
        (is_file(folder_ / file) ? files : overlap.gone).push_back(file);
      }
    }
    auto file = files.begin();
    for (const Words& command : in_batches({"hash-object", "--"}, files)) {
      for (const std::string& hash : git_.list(command)) {
        if (hash == wanted[*file]) {
          overlap.done.push_back(*file);
        } else {
          (is_torn(*file, wanted[*file]) ? overlap.torn : overlap.users).push_back(*file);
        }
        ++file;
      }
    }
    return overlap;
  }

  // A write that is cut short ends with a whole block, as a person's edit hardly does.
  [[nodiscard]] bool is_torn(const std::string& file, const std::string& blob) const {
    constexpr std::size_t kBlock = 512;
    const std::optional<std::string> start = sandbox::read_file(folder_ / file, std::string::npos);
    if (!start || start->size() % kBlock != 0) return false;
    const std::optional<std::string> whole = git_.answer({"cat-file", "blob", blob});
    return whole && whole->starts_with(*start);
  }

  // It takes seconds at most, so Ctrl-C waits for it.
  void move_to(const std::string& commit) const {
    const Overlap overlap = overlap_with(commit);
    if (!overlap.users.empty()) {
      fail(say("you and upstream have both changed {}; `{}` puts your changes aside",
               "직접 바꾼 파일을 원본에서도 바꿨습니다: {}. `{}` 명령으로 바꾼 내용을 따로 보관할 "
               "수 있습니다",
               text::escaped(text::shortened(text::joined(overlap.users, ", "), 200)),
               to_type("stash --all")));
    }
    std::error_code ignored;
    for (const std::string& file : overlap.torn) remove(folder_ / file, ignored);
    for (const Words& add :
         in_batches({"update-index", "--add", "--replace", "--"}, overlap.done)) {
      git_.run(add);
    }
    git_.run({"checkout", "--quiet", "--no-overwrite-ignore", "-B",
              git_.line({"symbolic-ref", "--short", "HEAD"}), git_.line({"rev-parse", commit})});
  }

  Path folder_;
  Git git_;
};

}  // namespace

sandbox::Lock take_clones(const std::stop_token& cancel) {
  const Path folder = clones_folder();
  std::error_code ignored;  // A folder of the user's can be added without it.
  create_directories(folder.parent_path(), ignored);
  sandbox::Lock lock(folder.parent_path() / ".clones.lock", 0, cancel);
  for (const Path& staging : folders_in(folder)) {
    if (is_staging_folder(staging) && Git(staging, "").comes_to_rest(cancel)) {
      sandbox::remove_folder(staging);
    }
  }
  return lock;
}

void clone(const Collection& collection, const OnProgress& on_progress,
           const std::stop_token& cancel) {
  sandbox::make_folders(collection.folder.parent_path());
  const sandbox::TemporaryFolder staging(collection.folder.parent_path());
  Git(staging.path(), collection.url)
      .run({"clone", "--depth=1", "--origin=origin", "--progress", "--", collection.url,
            kStagedName},
           on_progress, cancel);
  std::error_code error;
  rename(staging.path() / kStagedName, collection.folder, error);
  if (!error) return;
  throw UsageError(say("{} is in the way; move it, or give another --name",
                       "{} 폴더가 이미 있습니다. 옮기거나 --name으로 다른 이름을 주세요",
                       text::escaped(collection.folder.string())));
}

void pull(const Collection& collection, const OnProgress& on_progress,
          const std::stop_token& cancel) {
  if (!is_folder(collection.folder)) return clone(collection, on_progress, cancel);
  Clone(collection).pull(on_progress, cancel);
  if (cancel.stop_requested()) throw sandbox::Cancelled{};
}

void remove_clone(const Collection& collection) {
  std::error_code ignored;
  try {
    const sandbox::TemporaryFolder staging(collection.folder.parent_path());
    rename(collection.folder, staging.path() / kStagedName, ignored);
  } catch (const sandbox::WriteError&) {
    sandbox::remove_folder(collection.folder);  // The disk may be full.
  }
}

bool is_cloned(const Collection& collection) {
  return is_folder(collection.folder) &&
         Git(collection.folder, collection.url).line({"config", "remote.origin.url"}) ==
             collection.url;
}

bool has_own_work(const Collection& collection) {
  try {
    return Clone(collection).has_own_work();
  } catch (const InputError&) {
    return true;  // For all that can be told.
  }
}

}  // namespace upsolve::catalogue
