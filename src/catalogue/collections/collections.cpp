#include "catalogue/collections/collections.hpp"

#include <algorithm>
#include <stdexcept>

#include "catalogue/files/settings.hpp"
#include "catalogue/files/yaml_edits.hpp"
#include "sandbox/lock.hpp"
#include "text/characters.hpp"

namespace upsolve::catalogue {
namespace {

using text::say;

constexpr int kListVersion = 1;
constexpr const char* kListKey = "collections";

Path own_folder(const char* variable, std::string_view under_home) {
  const Path folder = sandbox::user_folder(variable, under_home);
  if (!folder.empty()) return folder / "upsolve";
  throw UsageError(say("collections need a home folder, or {}",
                       "컬렉션을 쓰려면 홈 폴더나 {} 변수가 필요합니다", variable));
}

Path list_file() { return own_folder("XDG_CONFIG_HOME", ".config") / "collections.yaml"; }

Path clone_folder(const std::string& name) {
  return own_folder("XDG_DATA_HOME", ".local/share") / "collections" / name;
}

// It is the name of a folder too.
bool is_fit_name(std::string_view name) {
  const auto is_fit = [](char byte) {
    return text::is_word_character(byte) || byte == '-' || byte == '.';
  };
  return !name.empty() && name.size() <= 100 && text::is_word_character(name[0]) &&
         std::ranges::all_of(name, is_fit) && text::is_utf8(name);
}

std::string url_for(const std::string& source) {
  const Constants known{{"testcase-ac", "testcase-ac/testcase-ac"},
                        {"library-checker", "yosupo06/library-checker-problems"},
                        {"google", "google/coding-competitions-archive"}};
  if (known.contains(source)) return text::format("https://github.com/{}.git", known.at(source));
  const bool is_bare = is_file(Path(source) / "HEAD") && is_folder(Path(source) / "objects");
  if (is_bare) return "file://" + canonical(Path(source)).string();
  // git@host:owner/name is one too.
  const bool is_url = !is_folder(source) && text::contains(text::before(source, "/"), ":");
  return is_url ? source : "";
}

// `club: {folder: "/a"}`.
std::string yaml_entry_of(const Collection& one) {
  YAML::Emitter name;
  name << one.name;
  YAML::Emitter place;
  place << YAML::DoubleQuoted << (one.url.empty() ? one.folder.string() : one.url);
  return text::format("{}: {{{}: {}}}", name.c_str(), one.url.empty() ? "folder" : "url",
                      place.c_str());
}

std::string edited_list(std::string yaml, const std::vector<Collection>& before,
                        const std::vector<Collection>& after) {
  const std::string mark(yaml.starts_with(text::kByteOrderMark) ? text::kByteOrderMark : "");
  yaml.erase(0, mark.size());
  if (yaml.empty()) yaml = text::format("version: {}\n", kListVersion);
  for (const Collection& one : before) {
    if (std::ranges::count(after, one) == 0) yaml = without_entry(yaml, kListKey, one.name);
  }
  for (const Collection& one : after) {
    if (std::ranges::count(before, one) == 0) yaml = with_entry(yaml, kListKey, yaml_entry_of(one));
  }
  return mark + yaml;
}

std::vector<Collection> collections_in(const Path& path) {
  const Settings file(path);
  if (file.number("version", 1, 1e6).value_or(kListVersion) > kListVersion) {
    file.fail("version", say("a later release of upsolve wrote this file",
                             "이 파일은 더 새로운 upsolve가 쓴 것입니다"));
  }
  const Settings list = file.map(kListKey);
  std::vector<Collection> all;
  for (const std::string& name : list.keys()) {
    const std::string url = list.map(name).text("url").value_or("");
    const Path folder = url.empty() ? sandbox::with_home(list.map(name).text("folder").value_or(""))
                                    : clone_folder(name);
    if (!is_fit_name(name) || !folder.is_absolute()) {
      list.fail(name, say("a collection has a name of letters, digits, - and _, and a `url` or an "
                          "absolute `folder`",
                          "컬렉션에는 글자, 숫자, -, _로 된 이름과 `url` 또는 절대 경로인 `folder` "
                          "항목이 필요합니다"));
    }
    if (std::ranges::count(all, name, &Collection::name) == 0) all.push_back({name, folder, url});
  }
  return all;
}

// Only if the edited text then reads as `after`.
bool save_list(const Path& file, const std::string& yaml, const std::vector<Collection>& before,
               const std::vector<Collection>& after) {
  const sandbox::TemporaryFolder beside(file.parent_path());
  const Path edited = beside.path() / "new";
  try {
    sandbox::write_file(edited, edited_list(yaml, before, after));
    if (collections_in(edited) != after) return false;
  } catch (const YAML::Exception&) {
    return false;
  } catch (const std::out_of_range&) {
    return false;
  } catch (const InputError&) {
    return false;
  }
  std::error_code error;
  // A URL may have a password in it.
  if (is_file(file)) permissions(edited, status(file).permissions(), error);
  rename(edited, file, error);
  if (!error) return true;
  throw sandbox::WriteError(say("cannot write {}: {}", "{}: 쓸 수 없습니다: {}",
                                text::escaped(file.string()), text::system_reason(error.value())));
}

}  // namespace

std::vector<Collection> collections() {
  if (sandbox::user_folder("XDG_CONFIG_HOME", ".config").empty()) return {};
  return collections_in(list_file());
}

Path clones_folder() {
  const Path data = sandbox::user_folder("XDG_DATA_HOME", ".local/share");
  return data.empty() ? data : data / "upsolve/collections";
}

std::optional<Collection> collection_named(const std::string& name) {
  const std::vector<Collection> all = collections();
  const auto found = std::ranges::find(all, name, &Collection::name);
  return found == all.end() ? std::nullopt : std::optional(*found);
}

void change_collections(const std::function<void(std::vector<Collection>&)>& change) {
  const Path file = list_file();
  sandbox::make_folders(file.parent_path());
  const sandbox::Lock lock(file.parent_path() / ".collections.lock", 0, {});
  const std::vector<Collection> before = collections();
  std::vector<Collection> after = before;
  change(after);
  if (after == before) return;
  // Dotfiles are often links into a repository.
  const Path real = weakly_canonical(file);
  sandbox::make_folders(real.parent_path());
  const std::string saved = sandbox::read_file(real, std::string::npos).value_or("");
  const bool is_plain = text::is_utf8(saved) && !text::contains(saved, {"\0", 1});
  if (is_plain && save_list(real, saved, before, after)) return;
  // As it was read: in UTF-8, and with plain spaces.
  if (save_list(real, Settings(real).whole_text(), before, after)) return;
  throw InputError(InputError::Kind::malformed, {.source = file},
                   say("upsolve cannot make this change and keep the rest as you wrote it; edit "
                       "the file by hand",
                       "나머지 내용을 그대로 두고 고칠 수 없습니다. 파일을 직접 고치세요"));
}

Collection collection_from(const std::string& source, const std::optional<std::string>& name) {
  const std::string url = url_for(source);
  if (url.empty() && !is_folder(source)) {
    throw UsageError(
        say("{} is not a folder, a git URL, or one of testcase-ac, library-checker and google",
            "{}: 폴더도 git URL도 아니고, testcase-ac, library-checker, google 중 하나도 아닙니다",
            text::quoted(source)));
  }
  std::string usual = folder_name(text::replaced(source, ":", "/"));
  if (usual.ends_with(".git")) usual.resize(usual.size() - 4);
  const std::string chosen = name.value_or(text::replaced(usual, " ", "-"));
  if (!is_fit_name(chosen)) {
    throw UsageError(
        say("{} cannot be a collection's name; give --name with letters, digits, - and _",
            "{}: 컬렉션 이름으로 쓸 수 없습니다. --name에 글자, 숫자, -, _로 된 이름을 주세요",
            text::quoted(chosen)));
  }
  if (!url.empty()) return {chosen, clone_folder(chosen), url};
  const Path folder = canonical(Path(source));
  if (text::is_utf8(folder.string())) return {chosen, folder};
  throw UsageError(say("{}: a collection's path must be UTF-8",
                       "{}: 컬렉션의 경로는 UTF-8이어야 합니다", text::escaped(folder.string())));
}

}  // namespace upsolve::catalogue
