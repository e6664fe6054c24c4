// What a problem tells its reader, in one language. None of it is yet safe for a terminal.
#pragma once

#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "doc/prose.hpp"
#include "upsolve/errors.hpp"

namespace upsolve::problem {

struct Passage {
  // `prose` may be wrapped at spaces. A `sample` is a verbatim input or output, and `code` a whole
  // source file.
  enum class Kind { title, heading, prose, verbatim, sample, code };

  Kind kind;
  // Lines. Only code has a break after the last.
  std::string text;

  [[nodiscard]] bool is_heading() const { return kind == Kind::heading; }
};

using Passages = std::vector<Passage>;

struct Section {
  // Its name in JSON.
  std::string key;
  // Empty where the passages bring their own.
  std::string heading{};
  // Empty for a PDF.
  Passages passages{};
  // What it was read from, if anything.
  std::string file{};
  // The same with its formulas and pictures, if it is from a document. Throws InputError.
  std::function<doc::Pieces()> prose{};
};

// An input with its output, or a dialogue.
struct Example {
  std::string input{};
  std::string output{};
  std::string dialogue{};
  // Otherwise only the reference could tell.
  bool has_output = true;
  // By upsolve, for want of a statement.
  bool is_made = false;
};

// Names, each with its value.
using Facts = std::vector<std::pair<Message, Message>>;

struct Statement {
  std::vector<Section> sections{};
  // Where the problem words its limits itself; otherwise its groups of tests tell them.
  Facts limits{};
  // With no sections: the input's values, in their order.
  Facts outline{};
  std::vector<Example> examples{};
  // Why the first example has its answer.
  std::string note{};
};

}  // namespace upsolve::problem
