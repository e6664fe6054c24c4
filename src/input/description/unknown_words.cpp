#include "input/description/unknown_words.hpp"

#include <algorithm>
#include <array>

#include "text/characters.hpp"

namespace upsolve::description {
namespace {

using text::say;

bool is_word_like(const Token& token) {
  constexpr std::size_t kShortestWord = 4;
  return token.text.size() >= kShortestWord && std::ranges::none_of(token.text, text::is_digit) &&
         token.text.find('_') == std::string::npos;
}

// What statements say of numbers and graphs, and nobody calls a value.
bool is_adjective(const Token& token) {
  return token.is_any(
      {"int",       "integer",   "integers",    "long",         "float",    "double",     "natural",
       "positive",  "negative",  "nonnegative", "nonzero",      "prime",    "coprime",    "binary",
       "bipartite", "planar",    "complete",    "disconnected", "strongly", "unweighted", "cyclic",
       "convex",    "different", "not",         "or",           "and"});
}

[[noreturn]] void fail_unknown(const Token& word) {
  fail_at(word.place,
          say("unknown word {}; if it names a value of the input, give it a range of its own",
              "알 수 없는 단어 {}. 입력에 있는 값의 이름이라면 범위를 따로 쓰세요",
              text::quoted(word.text)));
}

}  // namespace

void refuse_unknown_property(const Cursor& line, const Declarations& declared) {
  const auto is_declared = [&](const Token& token) {
    return std::ranges::count(declared.description.variables, token.text, &Variable::name) > 0;
  };
  if (line.peek().kind != Token::Kind::name || !is_declared(line.peek())) return;
  Cursor rest = line;
  rest.take();
  const bool is_sentence = rest.accept_any({"is", "are"});
  while (is_sentence && rest.accept_any({"a", "an", "all"})) continue;
  const Token& word = rest.peek();
  if (word.kind == Token::Kind::name && (is_sentence || is_adjective(word))) fail_unknown(word);
}

void refuse_word_before(const Token& word) {
  const std::array alone{word, Token{Token::Kind::end, "", word.place}};
  if (Cursor cursor(alone); take_modifier(cursor)) {
    fail_at(word.place, say("write {} after the values that it is about",
                            "이 단어는 대상의 뒤에 쓰세요: {}", text::quoted(word.text)));
  }
  if (is_adjective(word)) fail_unknown(word);
}

void refuse_unknown_word(const BareName& name, const Declarations& declared) {
  const Token& token = name.token;
  // A line of limits would name it again.
  const bool is_limited = declared.is_used_again(token);
  if (!is_limited || name.shares_range) refuse_word_before(token);
  if (!is_limited && is_word_like(token) && (name.follows_rules || !name.shares_range)) {
    fail_unknown(token);
  }
}

}  // namespace upsolve::description
