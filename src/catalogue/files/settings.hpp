// A map in one of a package's YAML files. Every fault is an InputError that names its line.
#pragma once

#include <yaml-cpp/yaml.h>

#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "catalogue/package.hpp"

namespace upsolve::catalogue {

using Names = std::initializer_list<std::string_view>;

class Settings {
 public:
  // Empty if there is no such file.
  explicit Settings(const Path& file, const Constants& constants = {});
  // Lines of `key = value`.
  static Settings of_ini(const Path& file);
  // A file that is one value, which is given this key.
  static Settings of_value(const Path& file, const std::string& key);

  [[nodiscard]] const std::string& file() const { return file_; }
  [[nodiscard]] bool has(const std::string& key) const { return !value(key).IsNull(); }
  [[nodiscard]] bool has_map(const std::string& key) const { return value(key).IsMap(); }
  [[nodiscard]] Words keys() const;
  // With the comments.
  [[nodiscard]] const std::string& whole_text() const { return text_; }

  // Empty if it is not there.
  [[nodiscard]] Settings map(const std::string& key) const;
  [[nodiscard]] std::optional<std::string> text(const std::string& key) const;
  // A list, or a line that is split at spaces.
  [[nodiscard]] std::optional<Words> words(const std::string& key) const;
  [[nodiscard]] std::optional<std::string> one_of(const std::string& key, Names choices) const;
  [[nodiscard]] std::optional<double> number(const std::string& key, double least,
                                             double most) const;
  // A name, the first of a list of them, or the one for English. Empty if there is none.
  [[nodiscard]] std::string name(const std::string& key) const;

  // `known` has spaces between its keys.
  void warn_of_others(std::string_view known, std::vector<Message>& warnings) const;
  [[noreturn]] void fail(const std::string& key, const Message& cause) const;

 private:
  Settings(std::string file, const YAML::Node& node) : file_(std::move(file)), node_(node) {}

  void parse(std::string yaml);
  [[nodiscard]] YAML::Node value(const std::string& key) const;
  [[nodiscard]] Place place_of(const YAML::Mark& mark) const;

  std::string file_;
  std::string text_;
  YAML::Node node_;
};

// The warning of a file or folder that `used` takes the place of.
Message left_aside(const Path& unused, const Path& used);

}  // namespace upsolve::catalogue
