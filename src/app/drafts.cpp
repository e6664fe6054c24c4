#include "app/drafts.hpp"

#include <algorithm>
#include <chrono>
#include "algo/hash.hpp"
#include "app/views/json.hpp"
#include "sandbox/folders.hpp"
#include "sandbox/lock.hpp"
#include "text/message.hpp"
#include "text/plain_text.hpp"

namespace upsolve::app {
namespace {

constexpr int kDraftVersion = 1;

std::string short_hash(std::string_view words) {
  return text::format("{:016x}", algo::hash_of(words));
}

double age_of(const sandbox::Path& file) {
  std::error_code ignored;
  return std::chrono::duration<double>(std::filesystem::file_time_type::clock::now() -
                                       last_write_time(file, ignored))
      .count();
}

sandbox::Path draft_file(const std::string& problem) {
  return sandbox::user_folder("XDG_DATA_HOME", ".local/share") / "upsolve/drafts" /
         (short_hash(problem) + ".json");
}

}  // namespace

std::string Draft::revision() const { return short_hash(code); }

std::optional<Draft> draft_of(const std::string& problem) {
  const sandbox::Path file = draft_file(problem);
  if (!sandbox::is_file(file)) return std::nullopt;
  text::Source source = text::Source::open(file);
  Message fault =
      text::say("this draft is a later release's", "더 새로운 버전이 저장한 초안입니다");
  try {
    const auto stored = nlohmann::json::parse(text::plain_text(source));
    if (stored.at("version") == kDraftVersion) {
      return Draft{stored.at("language"), stored.at("code"), stored.at("input"), stored.at("file")};
    }
  } catch (const nlohmann::json::exception&) {
    fault = text::say("this draft is damaged; move it away to start afresh",
                      "초안 파일이 손상됐습니다. 다른 곳으로 옮기면 새로 시작합니다");
  }
  throw InputError(InputError::Kind::malformed, {file}, fault);
}

void shelve(const std::string& problem, const std::string& code) {
  const sandbox::Path file = draft_file(problem).replace_extension(short_hash(code) + ".txt");
  sandbox::make_folders(file.parent_path());
  sandbox::replace_file(file, code);
}

std::vector<ShelvedCode> shelf_of(const std::string& problem) {
  const sandbox::Path draft = draft_file(problem);
  std::vector<ShelvedCode> shelf;
  for (const sandbox::Path& file : sandbox::entries_of(draft.parent_path())) {
    if (file.extension() != ".txt" || file.stem().stem() != draft.stem()) continue;
    shelf.push_back({sandbox::read_file(file, std::string::npos).value_or(""), age_of(file)});
  }
  std::ranges::sort(shelf, {}, &ShelvedCode::age_seconds);
  return shelf;
}

SavedDraft save_draft(const std::string& problem, const DraftChange& change) {
  const sandbox::Path file = draft_file(problem);
  sandbox::make_folders(file.parent_path());
  const sandbox::Lock lock(file.parent_path() / ".lock", 0, {});
  const std::optional<Draft> known = draft_of(problem);
  const Draft stored = known.value_or(Draft{"", ""});
  SavedDraft saved{{change.language, change.code, change.input.value_or(stored.input),
                    change.file.value_or(stored.file)}};
  if (known && stored.revision() != change.base && stored.code != change.code) {
    const bool has_changed = saved.draft.revision() != change.base;
    const bool is_newer = has_changed && change.age_seconds <= age_of(file);
    if (has_changed) {
      saved.displaced = is_newer ? stored.code : change.code;
      shelve(problem, saved.displaced);
    }
    if (!is_newer) {
      saved.draft.code = stored.code;
      saved.draft.language = stored.language;
    }
  }
  sandbox::replace_file(file, json_text({{"version", kDraftVersion},
                                         {"problem", problem},
                                         {"language", saved.draft.language},
                                         {"code", saved.draft.code},
                                         {"input", saved.draft.input},
                                         {"file", saved.draft.file}}) +
                                  '\n');
  return saved;
}

}  // namespace upsolve::app
