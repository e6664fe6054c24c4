#include "language/source_file.hpp"

#include <algorithm>
#include <cerrno>

#include "text/characters.hpp"
#include "text/message.hpp"
#include "text/strings.hpp"

namespace upsolve::language {
namespace {

using text::say;

// Code copied from a web page is often indented with no-break spaces.
std::string with_plain_spaces(std::string_view source, std::string_view code) {
  std::string plain;
  for (std::size_t at = 0; at < source.size();) {
    const std::string_view character = text::first_character(source.substr(at));
    const bool is_odd = code[at] == source[at] && !text::contains(" \t\v\f", character) &&
                        text::blank_length(character) > 0;
    const bool has_no_width = character == "\u200B" || character == "\uFEFF" || character == "\x1A";
    if (!is_odd || !has_no_width) plain += is_odd ? " " : character;
    at += character.size();
  }
  return plain;
}

// The copy is UTF-8, whatever the first two lines declare.
void disarm_coding_comment(std::string& source) {
  const std::size_t head = source.find('\n', source.find('\n') + 1);
  for (std::size_t at = source.find("coding"); at < head; at = source.find("coding", at + 1)) {
    const std::size_t line = source.rfind('\n', at) + 1;
    const std::string_view comment = text::before(std::string_view(source).substr(line), "\n");
    // Python 2 needs to be told of UTF-8.
    if (text::contains_any(text::lower_case(comment), {"utf-8", "utf8"})) continue;
    if (text::trimmed(comment).starts_with('#')) source[at] = 'C';
  }
}

}  // namespace

text::PlainText read_text(const Path& file) {
  std::optional<std::string> bytes = sandbox::read_file(file, kLargestSource + 1);
  if (!bytes) {
    const Message reason = text::system_reason(errno);
    throw InputError(InputError::Kind::unreadable, {.source = file},
                     say("cannot be read: {}", "읽을 수 없습니다: {}", reason));
  }
  if (bytes->size() > kLargestSource) {
    throw InputError(InputError::Kind::out_of_range, {.source = file},
                     say("expected at most {} bytes", "{}바이트 이하여야 합니다", kLargestSource));
  }
  return text::plain_text(std::move(*bytes), text::OtherBytes::decoded);
}

SourceFile::SourceFile(const std::string& file, const LanguageEntry& language)
    : path(file), syntax(language.syntax) {
  const text::PlainText saved = read_text(file);
  const std::string name = text::escaped(file);
  if (!saved.encoding.empty()) {
    warnings.push_back(
        say("{} was read as {}; a contest's judge may need it saved as UTF-8",
            "{}을(를) {} 인코딩으로 읽었습니다. 대회 채점기에는 UTF-8로 저장해서 내세요", name,
            saved.encoding));
  }
  text = saved.text;
  if (syntax != Syntax::other) text = with_plain_spaces(text, outline_of(text, syntax).code);
  if (text != saved.text) {
    const auto first = std::ranges::mismatch(text, saved.text).in1;
    warnings.push_back(
        say("{}: line {} has an unusual space, as in code copied from a web page; a contest's "
            "judge would refuse it",
            "{}: {}번째 줄에 웹 페이지에서 복사한 듯한 특수 공백이 있습니다. 대회 채점기에서는 "
            "컴파일 에러가 납니다",
            name, std::count(text.begin(), first, '\n') + 1));
  }
  if (syntax == Syntax::python) disarm_coding_comment(text);

  Outline outline = outline_of(text, syntax);
  files = file_names_in(outline);
  code = std::move(outline.code);
  if (syntax == Syntax::java) java = java_names(code);
  if (syntax == Syntax::kotlin) java = kotlin_names(code);

  // The user's own extension if it is one of the language's, because ".mjs" means something.
  std::string extension = Path(file).extension().string().erase(0, 1);
  if (!language.extensions.empty() && std::ranges::count(language.extensions, extension) == 0) {
    extension = language.extensions.front();
  }
  const bool names_file = syntax == Syntax::java && java.file_class.size() < 200;
  copy_name = text::format("{}.{}", names_file ? java.file_class : "main", extension);
}

std::optional<int> SourceFile::line_named_in(std::string_view message) const {
  for (std::size_t at = 0; (at = message.find(copy_name, at)) != std::string_view::npos; ++at) {
    if (at > 0 && text::is_word_character(message[at - 1])) continue;
    const std::string_view rest = message.substr(at + copy_name.size());
    for (const std::string_view between : {":", "\", line "}) {
      if (rest.starts_with(between)) return text::leading_number(rest.substr(between.size()));
    }
  }
  return std::nullopt;
}

std::string SourceFile::line(int number) const {
  const std::vector<std::string_view> lines = text::lines_of(text);
  return std::string(number < 1 || number > std::ssize(lines) ? ""
                                                              : text::trimmed(lines[number - 1]));
}

}  // namespace upsolve::language
