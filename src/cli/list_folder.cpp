#include <algorithm>
#include <nlohmann/json.hpp>

#include "catalogue/search.hpp"
#include "cli/console.hpp"
#include "cli/folder.hpp"
#include "text/strings.hpp"

namespace upsolve::cli {
namespace {

using catalogue::Entry;
using text::say;

Json to_json(const Entry& entry) {
  Json fields{{"id", catalogue::folder_name(entry.folder)},
              {"folder", entry.folder.string()},
              {"title", entry.title}};
  if (const std::optional<int> year = catalogue::year_of(entry)) fields["year"] = *year;
  if (!entry.source.empty()) {
    fields.update({{"origin", entry.source}, {"round", catalogue::round_of(entry)}});
  }
  return fields;
}

// One line each and never wrapped, for grep and for copying the path.
std::string lines_of(const std::vector<Entry>& labels) {
  int width = 0;
  for (const Entry& entry : labels) {
    width = std::max(width, text::display_width(text::shell_word(entry.folder.string())));
  }
  std::string lines;
  for (const Entry& entry : labels) {
    const std::string path = text::shell_word(entry.folder.string());
    const std::string origin = entry.source.empty() ? "" : text::format(" ({})", entry.source);
    lines += text::format("{}{}  {}\n", path, std::string(width - text::display_width(path), ' '),
                          text::escaped(entry.title + origin));
  }
  return lines;
}

}  // namespace

Status list_folder(const catalogue::Path& folder, const Arguments& arguments,
                   const Console& console) {
  const catalogue::Search search{arguments.text("--name"), arguments.number("--year", 1),
                                 arguments.text("--round")};
  const std::vector<catalogue::Path> problems = catalogue::problems_under(folder);
  std::vector<Entry> labels;
  for (const catalogue::Path& problem : problems) {
    Entry entry{problem, catalogue::folder_name(problem)};
    try {
      entry = catalogue::entry_of(problem);
    } catch (const InputError& error) {
      console.warn(error.finding());
    }
    if (search.finds(entry)) labels.push_back(std::move(entry));
  }
  if (labels.empty()) {
    console.tell(say("{}: none of the {} problems under it matches",
                     "{}: 그 아래의 문제 {}개 중 조건에 맞는 것이 없습니다",
                     text::escaped(folder.string()), problems.size()));
  }
  Json all = Json::array();
  for (const Entry& entry : labels) all.push_back(to_json(entry));
  console.wants_json() ? print_json({{"problems", all}}) : print(lines_of(labels));
  return Status::done;
}

}  // namespace upsolve::cli
