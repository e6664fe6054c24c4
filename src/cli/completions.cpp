// Completion scripts for bash, zsh and fish. Names in the tables need no quoting in any of them.
#include <set>

#include "cli/manuals.hpp"
#include "text/strings.hpp"
#include "upsolve/upsolve.hpp"

namespace upsolve::cli {
namespace {

using text::format;

template <class Items>
std::string names_of(const Items& items) {
  std::vector<std::string_view> names;
  names.reserve(items.size());
  for (const auto& item : items) names.push_back(item.name);
  return text::joined(names, " ");
}

std::string options_with_value() {
  std::set<std::string_view> names;
  for (const Command& command : commands()) {
    for (const Parameter& parameter : command.all_parameters()) {
      if (!parameter.value.empty()) names.insert(parameter.name);
    }
  }
  return text::joined(names, " ");
}

// Without what would end a quoted description.
std::string description(std::string_view about) {
  std::string plain(about);
  std::erase_if(plain, [](char byte) {
    return std::string_view("'`[]:").find(byte) != std::string_view::npos;
  });
  return plain;
}

// The words for a value that does not depend on the problem.
std::string fixed_words(const Parameter& parameter) {
  if (parameter.completion != Completion::problem &&
      parameter.completion != Completion::problem_or_file) {
    return text::joined(parameter.choices, " ");
  }
  std::vector<std::string_view> ids;
  for (const ProblemInfo& problem : problems()) ids.push_back(problem.id);
  return text::joined(ids, " ");
}

// A function for bash and zsh: the families of the first problem among its arguments.
std::string families_function() {
  std::string branches;
  for (const ProblemInfo& problem : problems()) {
    branches += format("      {}) echo {}; return ;;\n", problem.id, names_of(problem.families));
  }
  return format(R"sh(_upsolve_families() {{
  local word
  for word in "$@"; do
    case $word in
{}    esac
  done
  echo tiny random largest
}}
)sh",
                branches);
}

std::string bash_action(const Parameter& parameter) {
  if (parameter.completion == Completion::file) return "compopt -o default 2>/dev/null; return";
  if (parameter.completion == Completion::family) {
    return R"sh(words=$(_upsolve_families "${COMP_WORDS[@]}"))sh";
  }
  const bool has_files = parameter.completion == Completion::problem_or_file;
  return format("{}words='{}'", has_files ? "compopt -o default 2>/dev/null; " : "",
                fixed_words(parameter));
}

std::string zsh_action(const Parameter& parameter) {
  if (parameter.completion == Completion::file) return "_files";
  if (parameter.completion == Completion::family) return "{compadd $(_upsolve_families $words)}";
  if (parameter.completion == Completion::problem_or_file) {
    return format("{{compadd {} || _files}}", fixed_words(parameter));
  }
  const std::string words = fixed_words(parameter);
  return words.empty() ? " " : format("({})", words);
}

std::string fish_lines(const Command& command, const Parameter& parameter, int position) {
  const std::string start =
      format("complete -c upsolve -n '__fish_seen_subcommand_from {}", command.name);
  if (!parameter.is_option()) {
    const bool has_files = parameter.completion == Completion::file ||
                           parameter.completion == Completion::problem_or_file;
    return format("{}; and __upsolve_is_argument {}' {}-a '{}'\n", start, position,
                  has_files ? "-F " : "", fixed_words(parameter));
  }
  const std::string option = format("-{} {} -d '{}'", parameter.is_short() ? 's' : 'l',
                                    parameter.name.substr(parameter.is_short() ? 1 : 2),
                                    description(parameter.about.english));
  if (parameter.value.empty()) return format("{}' {}\n", start, option);
  if (parameter.completion == Completion::file) return format("{}' {} -r -F\n", start, option);
  std::string lines = format("{}' {} -x -a '{}'\n", start, option, fixed_words(parameter));
  if (parameter.completion != Completion::family) return lines;
  for (const ProblemInfo& problem : problems()) {
    lines += format("{}; and __fish_seen_subcommand_from {}' {} -x -a '{}'\n", start, problem.id,
                    option, names_of(problem.families));
  }
  return lines;
}

}  // namespace

std::string bash_completion() {
  std::string branches;
  for (const Command& command : commands()) {
    std::vector<std::string_view> options;
    for (int position = 1; const Parameter& parameter : command.all_parameters()) {
      if (parameter.is_option()) options.push_back(parameter.name);
      if (parameter.is_option() && parameter.value.empty()) continue;

      const std::string slot =
          parameter.is_option() ? std::string(parameter.name) : format("{}", position++);
      branches += format("    {}:{}) {} ;;\n", command.name, slot, bash_action(parameter));
    }
    branches += format("    {}:-) words='{}' ;;\n", command.name, text::joined(options, " "));
  }
  return format(R"sh(# shellcheck shell=bash
{}
# The slot is what the cursor is on: an option's value, an option (-), or the nth argument.
_upsolve() {{
  local current=${{COMP_WORDS[COMP_CWORD]}} command='' option='' slot=0 word words=''
  for word in "${{COMP_WORDS[@]:1:COMP_CWORD-1}}"; do
    if [[ -n $option ]]; then [[ $word == = ]] || option=''
    elif [[ ' {} ' == *" $word "* ]]; then option=$word
    elif [[ $word != -?* ]]; then command=${{command:-$word}} slot=$((slot + 1))
    fi
  done
  [[ $current == -* ]] && slot=-
  case $command:${{option:-$slot}} in
    :0) words='{}' ;;
    :-) words='{}' ;;
{}  esac
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "${{current#=}}")
}}
complete -F _upsolve upsolve
)sh",
                families_function(), options_with_value(), names_of(commands()),
                names_of(common_options()), branches);
}

std::string zsh_completion() {
  std::string summaries;
  std::string branches;
  for (const Command& command : commands()) {
    summaries += format(" '{}:{}'", command.name, description(command.summary.english));
    branches += format("  {}) _arguments", command.name);
    for (const Parameter& parameter : command.all_parameters()) {
      const std::string about = description(parameter.about.english);
      if (!parameter.is_option()) {
        branches += format(" \\\n    ':{}:{}'", parameter.name, zsh_action(parameter));
      } else if (parameter.value.empty()) {
        branches += format(" \\\n    '{}[{}]'", parameter.name, about);
      } else if (parameter.is_short()) {
        branches += format(" \\\n    '*{}+[{}]:{}:{}'", parameter.name, about, parameter.value,
                           zsh_action(parameter));
      } else {
        branches += format(" \\\n    '{}=[{}]:{}:{}'", parameter.name, about, parameter.value,
                           zsh_action(parameter));
      }
    }
    branches += " ;;\n";
  }
  return format(R"sh(#compdef upsolve
{}
if (( CURRENT == 2 )); then
  local -a summaries=({} )
  _describe command summaries
  return
fi
shift words
(( CURRENT-- ))
case $words[1] in
{}esac
)sh",
                families_function(), summaries, branches);
}

std::string fish_completion() {
  std::string lines = format(R"sh(function __upsolve_is_argument -a position
    set -l words (commandline -opc)
    set -l seen 0
    for i in (seq 2 (count $words))
        string match -qr -- '^-.' $words[$i]; and continue
        contains -- $words[(math $i - 1)] {}; or set seen (math $seen + 1)
    end
    test $seen -eq $position
end
complete -c upsolve -f
)sh",
                             options_with_value());
  for (const Command& command : commands()) {
    lines += format("complete -c upsolve -n '__upsolve_is_argument 0' -a {} -d '{}'\n",
                    command.name, description(command.summary.english));
    for (int position = 1; const Parameter& parameter : command.all_parameters()) {
      lines += fish_lines(command, parameter, position++);
    }
  }
  return lines;
}

}  // namespace upsolve::cli
