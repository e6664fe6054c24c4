// What upsolve throws, and the two-language text that it reports with.
#pragma once

#include <cstdint>
#include <memory>
#include <stdexcept>
#include <string>

namespace upsolve {

enum class Language { english, korean };

// Text for a person, in both languages.
struct Message {
  std::string english;
  std::string korean;

  [[nodiscard]] const std::string& in(Language language) const {
    return language == Language::korean ? korean : english;
  }
};

// A spot in a text. Numbers count from 1, columns count characters, and 0 means "does not apply".
struct Place {
  std::string source;
  std::int64_t line = 0;
  std::int64_t column = 0;
  std::int64_t case_number = 0;
};

// Something to say about a place.
struct Finding {
  Place place;
  Message cause;

  // "a.in: line 3, column 7, case 1: " and then the cause.
  [[nodiscard]] Message message() const;
};

// `what()` is the English message.
class Error : public std::runtime_error {
 public:
  explicit Error(const Message& message);
  [[nodiscard]] const Message& message() const { return *message_; }

 private:
  std::shared_ptr<const Message> message_;  // Shared, so that copying an error cannot throw.
};

// An unknown name or an impossible option.
class UsageError : public Error {
 public:
  using Error::Error;
};

// The results could not be written.
class OutputError : public Error {
 public:
  using Error::Error;
};

// An input that cannot be read.
class InputError : public Error {
 public:
  enum class Kind {
    unreadable,    // The file could not be opened or read.
    malformed,     // The text is not in the problem's format.
    out_of_range,  // The format is right, but a value or a size is not allowed.
  };

  InputError(Kind kind, const Place& place, const Message& cause);
  [[nodiscard]] Kind kind() const { return kind_; }
  [[nodiscard]] const Finding& finding() const { return *finding_; }

 private:
  Kind kind_;
  std::shared_ptr<const Finding> finding_;
};

}  // namespace upsolve
