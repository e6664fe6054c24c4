#include "language/compiler_words.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <set>

#include "language/crash.hpp"
#include "language/syntax_tree.hpp"
#include "sandbox/folders.hpp"
#include "text/characters.hpp"
#include "text/message.hpp"
#include "text/strings.hpp"

namespace upsolve::language {
namespace {

using text::after;
using text::before;
using text::contains;
using text::say;

std::set<std::string_view> errors_in(std::string_view messages) {
  std::set<std::string_view> errors;
  for (const std::string_view line : text::lines_of(messages)) {
    if (text::contains_any(line, {"error: ", "error["}) && !contains(line, "aborting due to")) {
      errors.insert(line);
    }
  }
  return errors;
}

// A compiler also quotes the source, which may hold any words.
bool says(std::string_view messages, std::string_view words, const SourceFile& source) {
  return contains(text::lower_case(messages), words) &&
         !contains(text::lower_case(source.text), words);
}

// GCC says `fatal error: a.h: No such file or directory`, and Clang `'a.h' file not found`.
std::string_view missing_header_in(std::string_view messages) {
  const std::string_view error = before(after(messages, "fatal error: "), "\n");
  if (error.ends_with(": No such file or directory")) return before(error, ": No such");
  return error.ends_with("' file not found") ? before(after(error, "'"), "'") : "";
}

// It has the marks of another language, whose grammar takes it where its own does not.
std::optional<Message> other_language_of(const SourceFile& source) {
  const auto is_in = [&](Syntax syntax, std::initializer_list<std::string_view> marks) {
    return text::contains_any(source.text, marks) && SyntaxTree(source.text, syntax).is_clean() &&
           source.syntax != syntax && !SyntaxTree(source.text, source.syntax).is_clean();
  };
  const bool has_cpp =
      text::contains_any(source.text, {"<iostream>", "<bits/stdc++.h>", "using namespace std"});
  std::pair<const char*, const char*> other;
  if (is_in(Syntax::c, {"#include"}) || (has_cpp && source.language_id == "c")) {
    other = has_cpp ? std::pair("C++", "cpp") : std::pair("C", "c");
  } else if (is_in(Syntax::java, {"static void main"})) {
    other = {"Java", "java"};
  } else if (is_in(Syntax::javascript, {"console.log("})) {
    other = {"JavaScript", "javascript"};
  } else if (is_in(Syntax::python, {"input(", "sys.stdin"}) && !contains(source.code, ";\n")) {
    other = {"Python", "python"};
  } else {
    return std::nullopt;
  }
  return say("This looks like {} code: rename the file, or give --language {}.",
             "{} 코드로 보입니다. 파일 이름을 바꾸거나 --language {} 옵션을 붙이세요.", other.first,
             other.second);
}

Message how_to_add(std::string_view header) {
  using Arrival = std::pair<std::string_view, int>;
  constexpr auto kNewHeaders = std::to_array<Arrival>(
      {{"format", 13}, {"generator", 14}, {"print", 14}, {"flat_map", 15}, {"flat_set", 15}});
  const std::string name = text::quoted(header);
  const auto* const arrival = std::ranges::find(kNewHeaders, header, &Arrival::first);
  if (arrival != kNewHeaders.end()) {
    return say("The header {} came with GCC {}, and this compiler lacks it.",
               "{} 헤더는 GCC {}부터 있으며, 이 컴파일러에는 없습니다.", name, arrival->second);
  }
  if (header == "conio.h" || header == "stdafx.h" || header == "pch.h" ||
      text::lower_case(header) == "windows.h") {
    return say(
        "The header {} is only for Windows, and contests' judges lack it too. Take it out, with "
        "whatever uses it.",
        "{} 헤더는 Windows 전용이며 대회 채점기에도 없습니다. 이 헤더와 이를 쓰는 코드를 지우세요.",
        name);
  }
  if (header.starts_with("boost/")) {
    return say("It needs Boost; try: apt install libboost-dev",
               "Boost가 필요합니다. 설치 방법: apt install libboost-dev");
  }
  if (header.starts_with("atcoder/")) {
    return say(
        "It needs the AtCoder Library: run `git clone https://github.com/atcoder/ac-library "
        "~/ac-library`, and add `-I ~/ac-library`.",
        "AtCoder Library가 필요합니다. `git clone https://github.com/atcoder/ac-library "
        "~/ac-library` 명령으로 받은 뒤 `-I ~/ac-library` 옵션을 붙이세요.");
  }
  if (header.starts_with('/') || contains(header, ":")) {
    return say(
        "The header {} has an absolute path, and the compiler cannot see your files: name it by a "
        "relative path, or give its folder with -I.",
        "{} 헤더는 절대 경로인데, 컴파일러는 사용자의 파일을 볼 수 없습니다. 상대 경로로 쓰거나 -I "
        "옵션으로 폴더를 지정하세요.",
        name);
  }
  return say("The header {} was not found. If you have it, give its folder with -I.",
             "{} 헤더를 찾지 못했습니다. 파일이 있다면 -I 옵션으로 그 폴더를 지정하세요.", name);
}

}  // namespace

bool has_fewer_errors(std::string_view later, std::string_view earlier) {
  const std::set<std::string_view> few = errors_in(later);
  const std::set<std::string_view> many = errors_in(earlier);
  return !few.empty() && few.size() < many.size() && std::ranges::includes(many, few);
}

std::optional<Message> lack_of_room_in(std::string_view messages, const SourceFile& source) {
  if (says(messages, "no space left on device", source)) return text::system_reason(ENOSPC);
  if (says(messages, "disk quota exceeded", source)) return text::system_reason(EDQUOT);
  if (says(messages, "read-only file system", source)) return text::system_reason(EROFS);
  return std::nullopt;
}

bool was_compiler_killed(std::string_view messages, const SourceFile& source) {
  return says(messages, "killed signal terminated program", source);
}

std::optional<Message> newer_feature_in(std::string_view messages, const SourceFile& source) {
  const std::string plain = text::replaced(text::replaced(messages, "‘", "'"), "’", "'");
  const auto lacks = [](std::string_view feature, int version) {
    return say("`{}` came with GCC {}, and this compiler lacks it",
               "`{}` 기능은 GCC {}부터 있으며, 이 컴파일러에는 없습니다", feature, version);
  };
  if (contains(source.code, "(this auto") && contains(plain, "identifier before 'this'")) {
    return lacks("this auto&&", 14);
  }
  constexpr std::string_view kNewRanges =
      "adjacent cartesian_product chunk chunk_by contains enumerate fold_left fold_right pairwise "
      "repeat slide stride zip";
  for (const std::string_view name : text::words_of(kNewRanges)) {
    const std::string lack = text::format("'{}' is not a member of 'std::", name);
    if (text::contains_any(plain, {lack + "views'", lack + "ranges"})) return lacks(name, 13);
  }
  return std::nullopt;
}

bool lacks_readln(std::string_view messages) {
  return contains(messages, "unresolved reference: readln");
}

std::optional<Message> remedy_for(std::string_view messages, const SourceFile& source,
                                  const LanguageEntry& language) {
  if (std::optional<Message> other = other_language_of(source)) return other;
  if (const std::string_view header = missing_header_in(messages); !header.empty()) {
    return how_to_add(header);
  }
  if (contains(messages, "target specific option mismatch")) {
    return say(
        "It uses instructions that are not turned on. Name them at the top, as in `#pragma GCC "
        "target(\"avx2\")`, or add -march=native to `compile` in languages.yaml.",
        "켜지 않은 명령어 집합을 씁니다. 맨 위에 `#pragma GCC target(\"avx2\")`처럼 적거나, "
        "languages.yaml의 `compile`에 -march=native 옵션을 더하세요.");
  }
  if (lacks_readln(messages)) {
    return say("This Kotlin is older than 1.6, and lacks readln; try: {}",
               "이 Kotlin은 1.6보다 오래되어 readln이 없습니다. 설치 방법: {}",
               text::escaped(language.install));
  }
  const std::string_view missing_class = before(after(after(messages, "symbol:"), " class "), "\n");
  const Path partner = Path(source.path).replace_filename(text::format("{}.java", missing_class));
  if (source.syntax == Syntax::java && sandbox::is_file(partner)) {
    return say(
        "{} is not built with it, since a contest's judge takes one file: paste that class in.",
        "대회 채점기에는 파일 하나만 낼 수 있어 {} 파일은 함께 빌드하지 않습니다. 그 클래스를 "
        "붙여 넣으세요.",
        text::escaped(partner.string()));
  }
  if (source.language_id == "csharp" && !language.prefer.empty()) {
    return say("Mono stops at C# 7. For a newer source, try: {}",
               "Mono는 C# 7까지만 지원합니다. 더 새로운 문법이라면 .NET을 설치하세요: {}",
               text::escaped(Languages().named(language.prefer).install));
  }
  const std::optional<Crash> crash = crash_in(messages, source);
  return crash ? usual_cause(*crash, source) : std::nullopt;
}

}  // namespace upsolve::language
