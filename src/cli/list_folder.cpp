#include <algorithm>
#include <nlohmann/json.hpp>

#include "catalogue/catalogue.hpp"
#include "cli/console.hpp"
#include "cli/folder.hpp"
#include "text/strings.hpp"

namespace upsolve::cli {
namespace {

using catalogue::Label;
using text::say;

Json to_json(const Label& label) {
  Json fields{{"id", catalogue::folder_name(label.folder)},
              {"folder", label.folder.string()},
              {"title", label.title}};
  if (const std::optional<int> year = catalogue::year_of(label)) fields["year"] = *year;
  if (!label.source.empty()) {
    fields.update({{"origin", label.source}, {"round", catalogue::round_of(label)}});
  }
  return fields;
}

// One line each and never wrapped, for grep and for copying the path.
std::string lines_of(const std::vector<Label>& labels) {
  int width = 0;
  for (const Label& label : labels) {
    width = std::max(width, text::display_width(text::shell_word(label.folder.string())));
  }
  std::string lines;
  for (const Label& label : labels) {
    const std::string path = text::shell_word(label.folder.string());
    const std::string origin = label.source.empty() ? "" : text::format(" ({})", label.source);
    lines += text::format("{}{}  {}\n", path, std::string(width - text::display_width(path), ' '),
                          text::escaped(label.title + origin));
  }
  return lines;
}

}  // namespace

Status list_folder(const catalogue::Path& folder, const Arguments& arguments,
                   const Console& console) {
  const catalogue::Search search{arguments.text("--name"), arguments.number("--year", 1),
                                 arguments.text("--round")};
  const std::vector<catalogue::Path> problems = catalogue::problems_under(folder);
  std::vector<Label> labels;
  for (const catalogue::Path& problem : problems) {
    Label label{problem, catalogue::folder_name(problem)};
    try {
      label = catalogue::label_of(problem);
    } catch (const InputError& error) {
      console.warn(error.finding());
    }
    if (search.finds(label)) labels.push_back(std::move(label));
  }
  if (labels.empty()) {
    console.tell(say("{}: none of the {} problems under it matches",
                     "{}: 그 아래의 문제 {}개 중 조건에 맞는 것이 없습니다",
                     text::escaped(folder.string()), problems.size()));
  }
  Json all = Json::array();
  for (const Label& label : labels) all.push_back(to_json(label));
  console.wants_json() ? print_json({{"problems", all}}) : print(lines_of(labels));
  return Status::done;
}

}  // namespace upsolve::cli
