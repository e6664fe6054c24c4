// The folders of problems that the user has added, as $XDG_CONFIG_HOME/upsolve/collections.yaml
// lists them.
#pragma once

#include <functional>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "sandbox/files.hpp"

namespace upsolve::catalogue {

struct Collection {
  std::string name;
  sandbox::Path folder;
  // What upsolve cloned it from; empty for a folder of the user's.
  std::string url{};

  bool operator==(const Collection&) const = default;
};

// All of these throw InputError if that file is damaged, or is a later release's.
std::vector<Collection> collections();
std::optional<Collection> collection_named(const std::string& name);

// Reads the list, lets `change` remove some and append some, and edits the file to match, while
// other processes wait. Throws WriteError too.
void change_collections(const std::function<void(std::vector<Collection>&)>& change);

// Where the clones are; empty if there is no home folder.
sandbox::Path clones_folder();

// What `source` stands for: a known name, a git URL or a folder. Throws UsageError.
Collection collection_from(const std::string& source, const std::optional<std::string>& name);

}  // namespace upsolve::catalogue
