#include "cli/arguments.hpp"

#include <algorithm>
#include <utility>

#include "library/names.hpp"
#include "text/strings.hpp"

namespace upsolve::cli {
namespace {

bool looks_like_option(const std::string& word) {
  return word.size() > 1 && word[0] == '-' && !text::is_digit(word[1]);
}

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

}  // namespace

Arguments::Arguments(std::vector<std::string> words) {
  take_command(words);
  parse(words, command_ != nullptr ? command_->all_parameters() : common_options());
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

void Arguments::parse(const std::vector<std::string>& words,
                      const std::vector<Parameter>& parameters) {
  std::vector<std::string> positionals;
  bool takes_options = true;
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (takes_options && words[i] == "--") {
      takes_options = false;
    } else if (takes_options && looks_like_option(words[i])) {
      if (take_option(words[i], i + 1 < words.size() ? &words[i + 1] : nullptr, parameters)) ++i;
    } else {
      positionals.push_back(words[i]);
    }
  }
  review(parameters, take_positionals(positionals, parameters));
}

// In order, but one that may be left out gets no word that a required one needs.
std::span<const std::string> Arguments::take_positionals(std::span<const std::string> words,
                                                         const std::vector<Parameter>& parameters) {
  std::ptrdiff_t needed = std::ranges::count_if(
      parameters, [](const Parameter& one) { return one.required && !one.is_option(); });
  for (const Parameter& parameter : parameters) {
    if (parameter.is_option() || words.empty()) continue;
    if (!parameter.required && std::ssize(words) <= needed) continue;
    needed -= parameter.required ? 1 : 0;
    const std::span<const std::string> own =
        words.first(parameter.name.ends_with("...") || parameter.takes_rest ? words.size() : 1);
    values_[parameter.name].assign(own.begin(), own.end());
    words = words.subspan(own.size());
  }
  return words;
}

bool Arguments::take_option(const std::string& word, const std::string* next,
                            const std::vector<Parameter>& parameters) {
  const bool is_short = std::ranges::count(parameters, word.substr(0, 2), &Parameter::name) > 0;
  std::string name = is_short ? word.substr(0, 2) : std::string(text::before(word, "="));
  if (word == "-h") name = "--help";
  const std::string attached = word.substr(std::min(word.size(), name.size() + (is_short ? 0 : 1)));
  const auto option = std::ranges::find(parameters, name, &Parameter::name);
  if (option == parameters.end()) {
    std::vector<std::string_view> names;
    for (const Parameter& parameter : parameters) {
      if (parameter.is_option()) names.push_back(parameter.name);
    }
    note(unknown({"option", "옵션"}, name, names));
    return false;
  }
  const bool is_flag = option->value.empty();
  if (is_flag && !attached.empty() && attached != "true") {
    note(text::say("{} takes no value", "{}에는 값을 붙일 수 없습니다", name));
  }
  const bool takes_next = !is_flag && attached.empty();
  if (takes_next && next == nullptr) {
    note(text::say("{} needs a value", "{} 뒤에 값이 와야 합니다", name));
    return false;
  }
  values_[option->name].push_back(takes_next ? *next : attached);
  return takes_next;
}

void Arguments::review(const std::vector<Parameter>& parameters,
                       std::span<const std::string> extras) {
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
  return found != values_.end() ? found->second.back() : std::string(otherwise);
}

std::optional<std::string> Arguments::given(std::string_view name) const {
  return has(name) ? std::optional(text(name)) : std::nullopt;
}

std::vector<std::string> Arguments::all(std::string_view name) const {
  const auto found = values_.find(name);
  return found != values_.end() ? found->second : std::vector<std::string>{};
}

std::size_t Arguments::choice(std::string_view name) const {
  const std::vector<std::string_view>& choices =
      std::ranges::find(command_->parameters, name, &Parameter::name)->choices;
  return has(name) ? std::ranges::find(choices, text(name)) - choices.begin() : 0;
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
