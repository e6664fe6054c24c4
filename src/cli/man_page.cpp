#include "cli/manuals.hpp"
#include "upsolve/upsolve.hpp"

namespace upsolve::cli {
namespace {

// One line of plain text, whatever it starts with.
std::string line(std::string_view words) {
  std::string roff = "\\&";
  for (const char character : words) {
    if (character == '-') {
      roff += "\\-";
    } else if (character == '\\') {
      roff += "\\e";
    } else if (character != '`') {
      roff += character;
    }
  }
  return roff + '\n';
}

std::string entry(std::string_view term, std::string_view about) {
  return ".TP\n.B " + line(term) + line(about);
}

std::string entries(const std::vector<Parameter>& parameters) {
  std::string roff;
  for (const Parameter& parameter : parameters) {
    roff += entry(parameter.spelling(), parameter.about.english);
  }
  return roff;
}

}  // namespace

std::string man_page() {
  std::string synopses;
  std::string descriptions;
  std::string examples;
  for (const Command& command : commands()) {
    synopses += line(command.synopsis());
    descriptions +=
        text::format(".SS {}\n{}{}", command.name,
                     line(text::format("{}. {}", command.summary.english, command.details.english)),
                     entries(command.parameters));
    for (const std::string_view example : command.examples) examples += line(spelled_out(example));
  }
  std::string known;
  for (const ProblemInfo& problem : problems()) {
    known += entry(problem.id, text::format("{} ({})", problem.title.english, problem.origin));
  }
  return text::format(
      ".TH UPSOLVE 1 {} \"upsolve {}\" \"User Commands\"\n.nh\n.ad l\n.SH NAME\nupsolve \\- {}\n"
      ".SH SYNOPSIS\n.nf\n{}.fi\n.SH COMMANDS\n{}.SH OPTIONS\nEvery command takes these.\n{}"
      ".SH PROBLEMS\n{}.SH ENVIRONMENT\n{}.SH EXIT STATUS\n{}.SH EXAMPLES\n.nf\n{}.fi\n",
      UPSOLVE_BUILD_DATE, version(), kPurpose.english, synopses, descriptions,
      entries(common_options()), known, line(kVariables.english), line(kExitStatuses.english),
      examples);
}

}  // namespace upsolve::cli
