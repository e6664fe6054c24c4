#include "language/source_file.hpp"

#include <algorithm>

#include "text/characters.hpp"
#include "text/message.hpp"
#include "text/strings.hpp"

namespace upsolve::language {
namespace {

using text::say;

std::vector<Message> warnings_on(const std::string& file, const text::PlainText& saved,
                                 Syntax syntax) {
  std::vector<Message> warnings;
  const std::string name = text::escaped(file);
  if (!saved.encoding.empty()) {
    warnings.push_back(
        say("{} was read as {}; a contest's judge may need it saved as UTF-8",
            "{} 파일을 {} 인코딩으로 읽었습니다. 대회 채점기에는 UTF-8로 저장해서 내세요", name,
            saved.encoding));
  }
  if (const std::string plain = with_plain_spaces(saved.text, syntax); plain != saved.text) {
    const auto first = std::ranges::mismatch(plain, saved.text).in1;
    warnings.push_back(
        say("{}: line {} has an unusual space, as in code copied from a web page; a contest's "
            "judge would refuse it",
            "{}: {}번째 줄에 웹 페이지에서 복사한 듯한 특수 공백이 있습니다. 대회 채점기에서는 "
            "컴파일 에러가 납니다",
            name, std::count(plain.begin(), first, '\n') + 1));
  }
  return warnings;
}

std::string name_for_copy(const SourceFile& source, const LanguageEntry& language) {
  // The user's own extension if it is one of the language's, because ".mjs" means something.
  std::string extension = Path(source.path).extension().string().erase(0, 1);
  if (!language.extensions.empty() && std::ranges::count(language.extensions, extension) == 0) {
    extension = language.extensions.front();
  }
  const bool names_file = source.syntax == Syntax::java && source.java.file_class.size() < 200;
  std::string name = text::format("{}.{}", names_file ? source.java.file_class : "main", extension);
  const auto has_name = [&](const LocalFile& file) { return file.place.filename() == name; };
  while (std::ranges::any_of(source.local.files, has_name)) name.insert(0, "the_");
  return name;
}

}  // namespace

SourceFile::SourceFile(const std::string& file, const text::PlainText& saved,
                       const LanguageEntry& language, SourceOptions chosen)
    : path(file),
      language_id(language.id),
      syntax(language.syntax),
      options(std::move(chosen)),
      text(mended(saved.text, syntax)),
      local(file, text, language, options),
      warnings(warnings_on(file, saved, syntax)) {
  const Outline outline = outline_of(text, syntax);
  code = outline.code;
  if (syntax == Syntax::java) java = java_names(code);
  if (syntax == Syntax::kotlin) java = kotlin_names(code);
  copy_name = name_for_copy(*this, language);

  // A function such as setIO, which adds ".in" to a name, may be in a header.
  Words endings = input_endings_in(outline);
  for (const LocalFile& other : local.files) {
    const Words more = input_endings_in(outline_of(other.text, syntax));
    endings.insert(endings.end(), more.begin(), more.end());
  }
  files = file_names_in(outline);
  add_computed_names(outline, Path(copy_name).stem(), endings, files);
  if (options.call) caller = caller_for(*this, *options.call);
}

Path SourceFile::started_script() const {
  return caller && !caller->script.empty() ? Path(caller->script) : place();
}

std::string SourceFile::started_class() const {
  if (caller) return std::string(kCallerName);
  return java.package + (java.package.empty() ? "" : ".") + java.main_class;
}

SourceFile SourceFile::with_text(std::string edited) const {
  SourceFile other = *this;
  other.code = outline_of(edited, syntax).code;
  other.text = std::move(edited);
  return other;
}

std::string SourceFile::in_users_terms(std::string_view words, const Path& build) const {
  std::string bare = caller ? caller->hidden_in(words) : std::string(words);
  bare = text::replaced(bare, (build / place()).string(), copy_name);
  bare = text::replaced(bare, place().string(), copy_name);
  bare = local.in_users_terms(text::replaced(bare, "./" + copy_name, copy_name), build);
  std::string result;
  std::string_view rest = bare;
  for (; text::contains(rest, copy_name); rest = text::after(rest, copy_name)) {
    result += text::before(rest, copy_name);
    const bool is_other_file =
        !result.empty() && (text::is_word_character(result.back()) || result.back() == '/');
    result += is_other_file ? copy_name : path;
  }
  return result.append(rest);
}

std::optional<int> SourceFile::line_named_in(std::string_view message) const {
  for (std::size_t at = 0; (at = message.find(copy_name, at)) != std::string_view::npos; ++at) {
    if (at > 0 && text::is_word_character(message[at - 1])) continue;
    const std::string_view rest = message.substr(at + copy_name.size());
    for (const std::string_view between : {":line ", ":", "\", line ", ", line "}) {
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
