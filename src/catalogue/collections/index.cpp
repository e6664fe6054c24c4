#include "catalogue/collections/index.hpp"

#include <set>
#include <unordered_map>

#include "algo/hash.hpp"
#include "catalogue/imports/bundle.hpp"
#include "catalogue/layouts/layouts.hpp"
#include "language/cache.hpp"

namespace upsolve::catalogue {
namespace {

// The file is a list of fields, each ended by a zero byte: this word, each folder above a problem
// with its stamp, an empty field, and then those of each problem.
constexpr std::string_view kIndexVersion = "upsolve index 3";

Indexed indexed(const Path& folder, const Path& root) {
  Entry entry{folder, folder_name(folder)};
  std::string references;
  try {
    if (!is_bundle(folder)) {
      entry = entry_of(folder);
      references = reference_extensions(folder);
    }
  } catch (const InputError&) {  // NOLINT(bugprone-empty-catch): opening it will say what is wrong.
  }
  if (entry.name.empty()) {
    entry.name = folder == root ? folder_name(root) : folder.lexically_relative(root).string();
  }
  return {entry.name,
          entry.title,
          entry.source,
          entry.link,
          folder,
          references,
          text::joined(entry.tags, "\n"),
          entry.level,
          entry.is_archived};
}

std::string index_of(const Path& root) {
  std::string index;
  const auto add = [&](std::string_view field) {
    index.append(field.substr(0, field.find('\0'))).push_back('\0');
  };
  add(kIndexVersion);
  const std::vector<Path> folders = problem_folders(root);
  std::set<Path> above{root};
  for (Path folder : folders) {
    while (folder != root && above.insert(folder.parent_path()).second) {
      folder = folder.parent_path();
    }
  }
  for (const Path& folder : above) {
    add(folder.string());
    add(sandbox::stamp_of(folder));
  }
  add("");
  for (const Path& folder : folders) {
    const Indexed one = indexed(folder, root);
    for (const std::string* field : {&one.name, &one.title, &one.source, &one.link, &one.folder,
                                     &one.references, &one.tags, &one.level}) {
      add(*field);
    }
    add(one.is_archived ? "archived" : "");
  }
  return index;
}

// Nothing if it is out of date.
std::optional<std::vector<Indexed>> read_index(std::string_view index, Freshness freshness) {
  const auto next = [&] {
    const std::string_view field = index.substr(0, index.find('\0'));
    index.remove_prefix(std::min(index.size(), field.size() + 1));
    return std::string(field);
  };
  if (!index.ends_with('\0') || next() != kIndexVersion) return std::nullopt;
  for (std::string folder = next(); !folder.empty(); folder = next()) {
    if (next() != sandbox::stamp_of(folder) && freshness == Freshness::kept) return std::nullopt;
  }
  std::vector<Indexed> problems;
  while (!index.empty()) {
    problems.push_back(
        {next(), next(), next(), next(), next(), next(), next(), next(), !next().empty()});
  }
  return problems;
}

}  // namespace

Entry Indexed::entry() const {
  const std::vector<std::string_view> each = text::lines_of(tags);
  return {folder, title, source, name, link, {each.begin(), each.end()}, level, is_archived};
}

std::vector<Path> problem_folders(const Path& root) {
  std::vector<Path> folders = problems_under(root);
  const auto is_in = [&](const char* name) {
    return [folder = root / name](const Path& path) { return sandbox::is_within(path, folder); };
  };
  const auto is_in_tree = [&](const Path& folder) {
    return is_in("testcase")(folder) && is_testcase_acs(folder);
  };
  if (std::ranges::any_of(folders, is_in_tree)) {
    std::erase_if(folders, std::not_fn(is_in("testcase")));
  }
  if (is_file(root / "categories.toml")) std::erase_if(folders, is_in("test"));
  return folders;
}

std::string reference_extensions(const Path& folder) {
  if (is_library_checkers(folder)) return ".cpp";
  std::vector<Path> files;
  if (archive_entry(folder)) {
    for (const problem::Source& one : archived_programs(folder)) files.push_back(one.file);
  } else if (is_folder(folder / "submissions/accepted")) {
    files = accepted_submissions(folder);
  } else {
    files = entries_of(folder);
    std::erase_if(files, [](const Path& file) {
      return !file.filename().string().starts_with("correct") || !is_program(file);
    });
    if (!files.empty() && !is_testcase_acs(folder)) return "";
  }
  // In the order of their names, so that C and C++ are the first to be looked for.
  std::set<std::string> extensions;
  for (const Path& file : files) {
    if (file.has_extension()) extensions.insert(file.extension());
  }
  return text::joined(extensions, " ");
}

std::vector<Indexed> problems_in(const Collection& collection, Freshness freshness) {
  if (!is_folder(collection.folder)) return {};
  const language::Cache cache;
  const Path file =
      cache.root() / "indexes" / text::format("{:016x}", algo::hash_of(collection.folder.string()));
  if (freshness == Freshness::kept) {
    if (auto kept =
            read_index(sandbox::read_file(file, std::string::npos).value_or(""), freshness)) {
      return std::move(*kept);
    }
  }
  const std::string index = index_of(collection.folder);
  try {
    sandbox::replace_file(file, index);
  } catch (const sandbox::WriteError&) {  // NOLINT(bugprone-empty-catch): it only saves time.
  }
  return read_index(index, Freshness::anew).value_or(std::vector<Indexed>());
}

std::vector<std::pair<std::string, Indexed>> joined_indexes(
    const std::vector<Collection>& collections) {
  std::vector<std::pair<std::string, Indexed>> all;
  std::unordered_map<std::string, std::size_t> places;
  for (const Collection& collection : collections) {
    for (Indexed& one : problems_in(collection)) {
      const auto [place, is_new] = places.emplace(one.name, all.size());
      if (is_new || (!one.is_archived && !all[place->second].second.is_archived)) {
        all.emplace_back(collection.name, std::move(one));
        continue;
      }
      auto& [owner, first] = all[place->second];
      if (!one.is_archived) {
        std::swap(first, one);
        owner = collection.name;
      }
      if (first.tags.empty()) first.tags = one.tags;
      if (first.level.empty()) first.level = one.level;
      first.references += ' ' + one.references;
    }
  }
  return all;
}

}  // namespace upsolve::catalogue
