#include "cli/arguments.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include <algorithm>
#include <utility>

#include "library/names.hpp"

namespace upsolve::cli {
namespace {

bool looks_like_option(const std::string& word) { return word.size() > 1 && word[0] == '-'; }

bool is_common_option_with_value(const std::string& word) {
  return std::ranges::any_of(common_options(), [&](const Parameter& option) {
    return option.name == word && !option.value.empty();
  });
}

template <class Names>
Message unknown(const text::Phrase& kind, std::string_view typed, const Names& names) {
  std::vector<library::Choice> choices;
  choices.reserve(names.size());
  for (const std::string_view name : names) choices.push_back({std::string(name)});
  return library::unknown_name(kind, typed, choices);
}

// What CLI11 refuses, in our words: its own are only English.
Message misuse_in(const std::vector<std::string>& words, const std::vector<Parameter>& parameters) {
  for (const std::string& word : words) {
    const std::string name = word.substr(0, word.find('='));
    const auto option = std::ranges::find(parameters, name, &Parameter::name);
    if (name == word || option == parameters.end()) continue;
    if (option->value.empty()) {
      return text::say("{} takes no value", "{}에는 값을 붙일 수 없습니다", name);
    }
    if (word == name + '=') return text::say("{} needs a value", "{} 뒤에 값이 와야 합니다", name);
  }
  return text::say("the command line cannot be understood", "명령줄을 이해할 수 없습니다");
}

}  // namespace

Arguments::Arguments(std::vector<std::string> words) {
  take_command(words);
  parse(std::move(words), command_ != nullptr ? command_->all_parameters() : common_options());
}

// The command is the first word that belongs to no option. `help X` means `X --help`.
void Arguments::take_command(std::vector<std::string>& words) {
  for (auto word = words.begin(); word != words.end(); ++word) {
    if (*word == "help") *word = "--help";
    if (looks_like_option(*word) ||
        (word != words.begin() && is_common_option_with_value(word[-1]))) {
      continue;
    }
    std::vector<std::string_view> names;
    for (const Command& command : commands()) {
      if (command.name == *word) command_ = &command;
      names.push_back(command.name);
    }
    if (command_ == nullptr) note(unknown({"command", "명령"}, *word, names));
    words.erase(word);
    return;
  }
}

void Arguments::parse(std::vector<std::string> words, const std::vector<Parameter>& parameters) {
  CLI::App parser;
  parser.set_help_flag();
  parser.allow_extras();
  std::vector<const CLI::Option*> options;
  for (const Parameter& parameter : parameters) {
    const std::string name = parameter.name == "--help" ? "-h,--help" : std::string(parameter.name);
    const bool is_flag = parameter.is_option() && parameter.value.empty();
    options.push_back(
        (is_flag ? parser.add_flag(name)->disable_flag_override() : parser.add_option(name))
            ->take_last());
  }
  const auto lacks_value = [&](const Parameter& option) {
    return !option.value.empty() && option.name == words.back();
  };
  if (!words.empty() && std::ranges::any_of(parameters, lacks_value)) {
    note(text::say("{} needs a value", "{} 뒤에 값이 와야 합니다", words.back()));
  }
  const Message likely_mistake = misuse_in(words, parameters);
  std::ranges::reverse(words);  // As CLI11 wants them.
  try {
    parser.parse(words);
  } catch (const CLI::ParseError&) {
    note(likely_mistake);
  }
  for (std::size_t i = 0; i < parameters.size(); ++i) {
    if (options[i]->count() > 0) values_[parameters[i].name] = options[i]->results().back();
  }
  std::vector<std::string> extras = parser.remaining();
  std::erase(extras, "--");
  review(parameters, extras);
}

void Arguments::review(const std::vector<Parameter>& parameters,
                       const std::vector<std::string>& extras) {
  if (const auto option = std::ranges::find_if(extras, looks_like_option); option != extras.end()) {
    std::vector<std::string_view> names;
    for (const Parameter& parameter : parameters) {
      if (parameter.is_option()) names.push_back(parameter.name);
    }
    note(unknown({"option", "옵션"}, option->substr(0, option->find('=')), names));
  }
  for (const Parameter& parameter : parameters) {
    if (parameter.choices.empty() || !has(parameter.name)) continue;
    if (std::ranges::count(parameter.choices, text(parameter.name)) > 0) continue;
    note(unknown({parameter.name, parameter.name}, text(parameter.name), parameter.choices));
  }
  if (command_ == nullptr || has("--help") || has("--version")) return;
  if (!extras.empty()) {
    note(text::say("unexpected {}; usage: {}", "필요 없는 인자 {}. 사용법: {}",
                   text::quoted(extras[0]), command_->synopsis()));
  }
  for (const Parameter& parameter : parameters) {
    if (!parameter.required || has(parameter.name)) continue;
    note(text::say("{} is missing; usage: {}", "{} 인자가 없습니다. 사용법: {}", parameter.name,
                   command_->synopsis()));
  }
}

void Arguments::note(const Message& mistake) {
  if (!mistake_) mistake_ = mistake;
}

void Arguments::require_valid() const {
  if (mistake_) throw UsageError(*mistake_);
}

std::string Arguments::text(std::string_view name, std::string_view otherwise) const {
  const auto found = values_.find(name);
  return found != values_.end() ? found->second : std::string(otherwise);
}

std::optional<double> Arguments::seconds(std::string_view name) const {
  constexpr int kDay = 86'400;
  if (!has(name)) return std::nullopt;
  const std::string typed = text(name);
  double value = 0;
  const char* const end = std::from_chars(typed.data(), typed.data() + typed.size(), value).ptr;
  if (end == typed.data() + typed.size() && value > 0 && value <= kDay) return value;
  throw UsageError(text::say("{} takes a number of seconds above 0 and up to {}, not {}",
                             "{}에는 0보다 크고 {} 이하인 초가 와야 합니다. 실제: {}", name, kDay,
                             text::quoted(typed)));
}

}  // namespace upsolve::cli
