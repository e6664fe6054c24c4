// Results to standard output, and all else to standard error, in the user's language.
#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>

#include "cli/arguments.hpp"
#include "upsolve/upsolve.hpp"

namespace upsolve::cli {

using Json = nlohmann::ordered_json;

inline constexpr std::string_view kStandardInput = "-";

class Console {
 public:
  explicit Console(const Arguments& arguments);

  [[nodiscard]] Language language() const { return language_; }
  [[nodiscard]] bool wants_json() const { return wants_json_; }

  // Says so if that means waiting for the user to type.
  [[nodiscard]] Input input_named(const std::string& path) const;

  void print_line(const Message& message) const;

  // For an object whose last field is too large to hold: prints `object` up to that field's value.
  // The caller prints the value. An error that comes before `close_json` joins the object.
  void open_json(const Json& object, std::string_view last_field);
  void close_json();

  void tell(const Message& remark) const;
  void warn(const Finding& finding) const;
  void report(std::string_view kind, const Error& error);

  // The place's fields, and the cause as "message".
  [[nodiscard]] Json to_json(const Finding& finding) const;

 private:
  Language language_;
  bool wants_json_;
  bool json_is_open_ = false;
};

// These throw OutputError if they cannot.
void print(std::string_view text);
void print_json(const Json& object);

// Bytes that are not UTF-8 become U+FFFD.
std::string json_text(const Json& value);

}  // namespace upsolve::cli
