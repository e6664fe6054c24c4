// What the user has typed for a problem, as a file in $XDG_DATA_HOME/upsolve/drafts.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace upsolve::app {

struct Draft {
  std::string language;
  std::string code;
  // For running it.
  std::string input{};
  // A source on disk that stands in for the code, or empty.
  std::string file{};

  // Tells one code from another.
  [[nodiscard]] std::string revision() const;
};

// What a tab has changed.
struct DraftChange {
  std::string language;
  std::string code;
  // Nothing leaves these as they are stored, since another tab may have set them.
  std::optional<std::string> input;
  std::optional<std::string> file;
  // The revision that the code was made from, and how long ago it was last changed.
  std::string base;
  double age_seconds = 0;
};

// Code that something has taken the place of.
struct ShelvedCode {
  std::string code;
  double age_seconds;
};

struct SavedDraft {
  Draft draft;
  // Where two tabs have changed the code: the older of the two, which is shelved.
  std::string displaced{};
};

// These go by the problem's id. They throw InputError for a file that is damaged or a later
// release's, and leave it as it is.
std::optional<Draft> draft_of(const std::string& problem);
// Older code never replaces newer. These two throw WriteError too.
SavedDraft save_draft(const std::string& problem, const DraftChange& change);
void shelve(const std::string& problem, const std::string& code);
// The latest first.
std::vector<ShelvedCode> shelf_of(const std::string& problem);

}  // namespace upsolve::app
