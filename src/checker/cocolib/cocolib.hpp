// Stands in for cocolib, which the newest of Google's checkers include and Google did not publish.
// It has only the names that they use, and does what their use of each implies.
#pragma once

#include <cctype>
#include <charconv>
#include <climits>
#include <fstream>
#include <iostream>
#include <sstream>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

namespace cocolib {

template <class... Parts>
std::string Joined(const Parts&... parts) {
  std::ostringstream text;
  ((text << parts), ...);
  return text.str();
}

class Exception {
 public:
  template <class... Parts>
  Exception(const Parts&... parts) : message_(Joined(parts...)) {}
  const std::string& message() const { return message_; }
  void set_message(std::string message) { message_ = std::move(message); }

 private:
  std::string message_;
};

struct WrongAnswerException : Exception {
  using Exception::Exception;
};

// Marked in its words, since some checkers catch any Exception and call it a wrong answer.
struct JudgeErrorException : Exception {
  template <class... Parts>
  JudgeErrorException(const Parts&... parts) : Exception("JUDGE_ERROR ", parts...) {}
};

using IncorrectInteractiveJudgeCallException = JudgeErrorException;

// Any space may come before a value, and a line must end after the values that were asked for.
class LenientReader {
 public:
  explicit LenientReader(std::istream& stream) : stream_(stream) {}

  std::string Word() {
    std::string word;
    if (!(stream_ >> word)) throw WrongAnswerException("the output ends too soon");
    return word;
  }

  template <class... Kinds>
  auto ReadL(const Kinds&... kinds) {
    std::tuple<decltype(kinds.Read(*this))...> values{kinds.Read(*this)...};
    for (int next = 0; (next = stream_.get()) != '\n' && next != EOF;) {
      if (!std::isspace(next)) throw WrongAnswerException("a line has too many values");
    }
    if constexpr (sizeof...(Kinds) == 1) {
      return std::get<0>(std::move(values));
    } else {
      return values;
    }
  }

  void AssertEof() {
    if (std::string word; stream_ >> word) throw WrongAnswerException("more follows: ", word);
  }

 private:
  std::istream& stream_;
};

template <class Reader>
struct FromStdin : Reader {
  FromStdin() : Reader(std::cin) {}
};

template <class Reader>
struct FromString : private std::istringstream, Reader {
  explicit FromString(const std::string& text)
      : std::istringstream(text), Reader(static_cast<std::istream&>(*this)) {}
};

struct IntKind {
  const char* name = "a value";
  int least = INT_MIN;
  int most = INT_MAX;

  IntKind operator()(const char* called, int from, int to) const { return {called, from, to}; }
  int Read(LenientReader& reader) const {
    const std::string word = reader.Word();
    int value = 0;
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), value);
    if (error == std::errc() && *end == '\0' && value >= least && value <= most) return value;
    throw WrongAnswerException(name, " must be from ", least, " to ", most, ", not ", word);
  }
};

struct StringKind {
  bool keeps_case;

  std::string Read(LenientReader& reader) const {
    std::string word = reader.Word();
    for (char& letter : word) {
      if (!keeps_case && letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
    }
    return word;
  }
};

inline constexpr IntKind Int;
inline constexpr StringKind Str{false};
inline constexpr StringKind CaseSensitiveStr{true};

template <class Kind>
struct List {
  List(Kind of, std::size_t length) : kind(of), count(length) {}

  auto Read(LenientReader& reader) const {
    std::vector<decltype(kind.Read(reader))> values;
    while (values.size() < count) values.push_back(kind.Read(reader));
    return values;
  }

  Kind kind;
  std::size_t count;
};

// Checkers bring the name into scope, and none uses it.
struct Set;

struct ExtendedJudgeOutput {
  enum Style { UNESCAPED };

  std::string AsTextProto(Style) const {
    return Joined("status: ", is_valid ? "VALID" : "INVALID", "\nstatus_message: '", message, "'");
  }
  void WriteToFile(const std::string& path) const { std::ofstream(path) << AsTextProto(UNESCAPED); }

  bool is_valid = false;
  std::string message;
};

inline ExtendedJudgeOutput Correct() { return {true, ""}; }

template <class... Parts>
ExtendedJudgeOutput WrongAnswer(const Parts&... parts) {
  return {false, Joined(parts...)};
}

template <class Input, class Output>
class StreamingCustomJudge {
 public:
  virtual ~StreamingCustomJudge() = default;
  virtual Input ReadCaseInput(LenientReader& reader) = 0;
  virtual Output ReadCaseOutput(const Input& input, LenientReader& reader) = 0;
  virtual void VerifyCaseOutput(const Input&, const Output&) {}
  virtual void JudgeCase(const Input& input, const Output& answer, const Output& attempt) = 0;

  template <class... Parts>
  static void Assert(bool holds, const Parts&... parts) {
    if (!holds) throw WrongAnswerException(parts...);
  }

  // `files` are the input, the attempt and the answer.
  ExtendedJudgeOutput JudgeFiles(char** files) {
    std::ifstream streams[]{std::ifstream(files[0]), std::ifstream(files[1]),
                            std::ifstream(files[2])};
    LenientReader inputs(streams[0]), attempts(streams[1]), answers(streams[2]);
    int number = 0;
    try {
      for (const int cases = Trusted([&] { return inputs.ReadL(Int); }); number < cases;) {
        ++number;
        const Input input = Trusted([&] { return ReadCaseInput(inputs); });
        const Output answer = Trusted([&] { return ReadCase(number, input, answers); });
        JudgeCase(input, answer, ReadCase(number, input, attempts));
      }
      attempts.AssertEof();
    } catch (const Exception& error) {
      return WrongAnswer("Case #", number, ": ", error.message());
    }
    return Correct();
  }

 private:
  // A fault in the package's own files is not the attempt's.
  template <class Read>
  static auto Trusted(const Read& read) {
    try {
      return read();
    } catch (const Exception& error) {
      throw JudgeErrorException("in the package's files: ", error.message());
    }
  }

  Output ReadCase(int number, const Input& input, LenientReader& reader) {
    Assert(Str.Read(reader) == "case" && reader.Word() == Joined('#', number, ':'),
           "expected the case's label");
    Output output = ReadCaseOutput(input, reader);
    VerifyCaseOutput(input, output);
    return output;
  }
};

}  // namespace cocolib

#define COCOLIB_MULTIPLE_CASES_MAIN(Judge)               \
  int main(int count, char** words) {                    \
    if (count != 5) return 2;                            \
    Judge().JudgeFiles(words + 1).WriteToFile(words[4]); \
  }
