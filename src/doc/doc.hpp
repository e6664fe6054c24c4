// What an explanation or a report says, as data. Any text in it may be a user's.
#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "doc/figure.hpp"

namespace upsolve::doc {

// For a number, a name or a code.
inline Message untranslated(const std::string& text) { return {text, text}; }

struct Heading {
  Message text;
};

// A line break in it is kept.
struct Paragraph {
  Message text;
  Role role = Role::plain;
};

struct Table {
  struct Entry {
    Message text;
    Role role = Role::plain;
    // Of a limit, for a bar.
    std::optional<double> share{};
  };

  // May be empty.
  std::vector<Message> header{};
  std::vector<std::vector<Entry>> rows{};
  // It stands among `Line`s, and is not set off from them.
  bool is_flush = false;
};

// Texts side by side, line for line as they are.
struct Texts {
  // For a page, which has room for more than `lines` and needs no shorthand.
  struct Exact {
    // The text's own bytes, with "…" where it is cut.
    std::string before;
    // Where it differs. Empty at its end.
    std::optional<std::string> marked{};
    std::string after{};
    // All of the text.
    std::optional<std::string> to_copy{};
  };
  struct Column {
    Message title;
    Message lines;
    std::optional<Exact> exact{};
  };

  std::vector<Column> columns;
};

// One line of a running account, straight under the one before. An empty one is a gap.
struct Line {
  struct Span {
    Message text;
    // `chosen` is good news, `focus` a warning and `fault` bad news.
    Role role = Role::plain;
    bool is_strong = false;
  };

  std::vector<Span> spans{};
  int indent = 0;
  bool wraps = false;
};

// Lines as they are: what a compiler printed, or a part of a statement that is set off.
struct Verbatim {
  std::string lines;
  std::size_t most_lines = std::string::npos;
  bool is_set_off = false;
  // On a page, they are hidden behind these words until those are clicked.
  std::optional<Message> cover{};
};

// For a shell, and so never wrapped.
struct Command {
  std::string line;
};

// A source file, and the lines in it that matter.
struct Listing {
  struct Mark {
    int line;
    // Of the time. Without one, the line is at fault.
    std::optional<double> share{};
  };

  std::string name;
  std::string text;
  std::vector<Mark> marks{};
};

// Measurements on logarithmic axes, where a power is a straight line.
struct Plot {
  struct Point {
    double x;
    double y;
    Message label;
  };
  struct Level {
    double y;
    Message label;
    Role role;
  };

  Message x_title;
  Message y_title;
  // From left to right. Those that are not positive cannot be drawn.
  std::vector<Point> points{};
  // Of a line through the last point.
  double slope = 0;
  std::vector<Level> levels{};
  // The same in figures.
  Table table{};
};

// Vertices and edges, for a renderer to lay out.
struct Network {
  struct Edge {
    // Places in `vertices`.
    int from;
    int to;
    std::string label;
    Message reason;
  };

  Message title;
  std::vector<std::string> vertices{};
  std::vector<Edge> edges{};
  bool is_directed = false;
};

using Block = std::variant<Heading, Paragraph, Table, Texts, Line, Verbatim, Command, Listing, Plot,
                           Scene, Network>;
using Blocks = std::vector<Block>;

inline void append(Blocks& blocks, const Blocks& more) {
  for (const Block& block : more) blocks.push_back(block);
}

struct Doc {
  // May be empty.
  Message title;
  Blocks blocks;
};

}  // namespace upsolve::doc
