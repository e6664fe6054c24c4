#include "catalogue/imports/bundle.hpp"

#include "catalogue/files/data_file.hpp"
#include "catalogue/files/zip.hpp"
#include "catalogue/imports/companion.hpp"
#include "language/cache.hpp"
#include "text/message.hpp"
#include "text/strings.hpp"

namespace upsolve::catalogue {
namespace {

constexpr language::CacheArea kBundles{"bundles", 8, true};

bool is_cph_file(const Path& file) { return file.extension() == ".prob"; }

void unpack_cph(const Path& file, const Path& folder) {
  std::optional<SentProblem> saved = SentProblem::in(DataFile::at(file).read());
  if (!saved) {
    throw InputError(InputError::Kind::malformed, {.source = file},
                     text::say("expected cph's JSON, with `tests` that have `input` and `output`",
                               "`input`과 `output`이 든 `tests`가 있는 cph의 JSON이어야 합니다"));
  }
  saved->save_as_editors(folder);
}

void unpack(const Path& bundle, const Path& folder) {
  sandbox::make_folders(folder);
  if (is_cph_ng_file(bundle)) return unpack_cph_ng(bundle, folder);
  is_zip(bundle) ? unzip(bundle, folder) : unpack_cph(bundle, folder);
}

// "tests" for tests.zip, and "A" for .A.cpp_0cc175b9.prob and A.cpp.bin.
std::string bundle_name(const Path& bundle) {
  std::string name = bundle.stem();
  name.erase(0, name.find_first_not_of('.'));
  if (!is_zip(bundle)) name = Path(name).stem();
  return name.empty() ? "problem" : name;
}

Path folder_for(const Path& bundle) {
  // If it is a temporary one, it must outlast every problem that is read from it.
  static const language::Cache kCache;
  const std::string name = bundle_name(bundle);
  const std::string key = text::format("{} {}\n{}", name, sandbox::real_path(bundle).string(),
                                       sandbox::stamp_of(bundle));
  const auto fill = [&](const Path& folder) {
    unpack(bundle, folder / name);
    return true;
  };
  return kCache.folder(kBundles, key, fill).value_or("") / name;
}

}  // namespace

bool is_bundle(const Path& file) {
  return (is_zip(file) || is_cph_file(file) || is_cph_ng_file(file)) && is_file(file);
}

std::vector<Path> cph_files_in(const Path& folder) {
  std::vector<Path> files;
  std::error_code error;
  for (const char* name : {".cph", ".cph-ng"}) {
    for (std::filesystem::directory_iterator entry(folder / name, error), end; entry != end;
         entry.increment(error)) {
      const Path& file = entry->path();
      if (is_cph_file(file) || is_cph_ng_file(file)) files.push_back(file);
    }
  }
  return files;
}

std::optional<Path> unpacked(const Path& path) {
  if (is_folder(path)) return path;
  Path place;
  for (const Path& part : path) {
    if (!part.empty()) place /= part;
    if (is_bundle(place)) place = folder_for(place);
  }
  return is_folder(place) ? std::optional(place) : std::nullopt;
}

Path without_wrappers(Path folder) {
  // The names of these say what their tests are.
  const auto wraps = [](const Path& inner) {
    return is_folder(inner) && !text::contains_any(inner.filename().string(), {"sample", "secret"});
  };
  while (entries_of(folder).size() == 1 && wraps(entries_of(folder).front())) {
    folder = entries_of(folder).front();
  }
  return folder;
}

}  // namespace upsolve::catalogue
