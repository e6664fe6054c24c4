#include "render/html.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "embedded/page.css.hpp"
#include "embedded/page.js.hpp"
#include "render/markup.hpp"
#include "render/pictures.hpp"
#include "render/screen.hpp"
#include "text/strings.hpp"

namespace upsolve::render {
namespace {

using text::format;
using text::say;

// Of a source with more lines than `whole`, only those near a mark are shown, or else the start.
struct ListingRoom {
  int whole;
  int context;
};

constexpr std::size_t kLongestSourceCode = 1000;

std::string bar(double share) {
  return format(
      R"(<svg class="bar" viewBox="0 0 100 1" preserveAspectRatio="none"><path d="M0 0h{:.1f}v1H0"/></svg>)",
      100 * std::clamp(share, 0.01, 1.0));
}

class PageWriter {
 public:
  PageWriter(Language language, ListingRoom room) : language_(language), room_(room) {}

  std::string all_of(const doc::Blocks& blocks) {
    std::string html;
    for (const doc::Block& block : blocks) html += std::visit(*this, block);
    return html;
  }

  std::string operator()(const doc::Heading& heading) const {
    return format("<h2>{}</h2>\n", as_text(heading.text, language_));
  }

  std::string operator()(const doc::Paragraph& paragraph) const {
    return format("<p class=\"{}\">{}</p>\n", class_of(paragraph.role),
                  as_text(paragraph.text, language_));
  }

  std::string operator()(const doc::Table& table) const {
    std::string html = "<div class=\"scroll\"><table>";
    if (!table.header.empty()) html += "<tr>";
    for (const Message& title : table.header) html += "<th>" + as_text(title, language_);
    for (const auto& row : table.rows) {
      html += "\n<tr>";
      for (const doc::Table::Entry& entry : row) {
        html += format("<td class=\"{}\">{}{}", class_of(entry.role),
                       entry.share ? bar(*entry.share) : "", as_text(entry.text, language_));
      }
    }
    return html + "</table></div>\n";
  }

  std::string operator()(const doc::Texts& texts) const {
    std::string html = "<div class=\"row texts\">";
    for (const doc::Texts::Column& column : texts.columns) html += figure_of(column);
    return html + "</div>\n";
  }

  std::string operator()(const doc::Line& line) const {
    std::string html;
    for (const doc::Line::Span& span : line.spans) {
      html += format("<{0} class=\"{1}\">{2}</{0}>", span.is_strong ? "strong" : "span",
                     class_of(span.role), as_text(span.text, language_));
    }
    return html.empty() ? html : format("<div>{}</div>\n", html);
  }

  std::string operator()(const doc::Verbatim& block) const {
    if (block.lines.empty()) return "";
    const std::string lines =
        format("<pre>\n{}</pre>\n", as_text(verbatim(block.lines, block.most_lines)));
    return block.cover ? format("<details><summary>{}</summary>{}</details>\n",
                                as_text(*block.cover, language_), lines)
                       : lines;
  }

  std::string operator()(const doc::Command& command) const {
    return format("<div class=\"command\"><pre>{}</pre>{}</div>\n", as_text(command.line),
                  copy_button(command.line, language_));
  }

  std::string operator()(const doc::Listing& listing) const {
    const std::vector<std::string_view> lines = text::lines_of(listing.text);
    std::string html =
        format(R"(<figure class="listing"><figcaption>{}</figcaption><div class="scroll"><table>)",
               as_text(listing.name));
    bool was_shown = true;
    for (int number = 1; number <= std::ssize(lines); ++number) {
      const auto is_near = [&](const doc::Listing::Mark& mark) {
        return std::abs(mark.line - number) <= room_.context;
      };
      const bool is_shown = listing.marks.empty() || std::ssize(lines) <= room_.whole
                                ? number <= room_.whole
                                : std::ranges::any_of(listing.marks, is_near);
      if (is_shown) html += source_line(listing, number, lines[number - 1]);
      if (was_shown && !is_shown) html += "\n<tr><td><td><td>…";
      was_shown = is_shown;
    }
    return html + "</table></div></figure>\n";
  }

  std::string operator()(const doc::Plot& plot) const {
    return html_of(plot, language_) + (*this)(plot.table);
  }

  std::string operator()(const doc::Scene& scene) {
    const doc::Paragraph advice{say("A cell is (row, column). Point at one, tap it, or reach it "
                                    "with Tab and the arrows, to see its reason.",
                                    "칸은 (행, 열)로 적습니다. 칸을 가리키거나 누르거나 Tab과 "
                                    "방향키로 고르면 이유가 나옵니다."),
                                doc::Role::blank};
    return html_of(scene, language_) + (std::exchange(has_advised_, true) ? "" : (*this)(advice));
  }

  std::string operator()(const doc::Network& network) const {
    return format("<div class=\"row\">{}</div>\n",
                  captioned(network.title, svg_of(network, language_), language_));
  }

 private:
  [[nodiscard]] std::string figure_of(const doc::Texts::Column& column) const {
    const doc::Texts::Exact exact =
        column.exact.value_or(doc::Texts::Exact{column.lines.in(language_)});
    // A parser drops one line end after <pre>, and it must not be the text's own.
    return format("<figure><figcaption>{}{}</figcaption><pre>\n{}{}{}</pre></figure>",
                  as_text(column.title, language_),
                  exact.to_copy ? copy_button(*exact.to_copy, language_) : "",
                  as_text(exact.before),
                  exact.marked ? format("<mark>{}</mark>", as_text(*exact.marked)) : "",
                  as_text(exact.after));
  }

  static std::string source_line(const doc::Listing& listing, int number, std::string_view code) {
    const auto mark = std::ranges::find(listing.marks, number, &doc::Listing::Mark::line);
    doc::Role role = doc::Role::plain;
    std::string note;
    if (mark != listing.marks.end()) {
      const std::optional<double> share = mark->share;
      role = share ? doc::Role::focus : doc::Role::fault;
      note = share ? format("{}{}%", bar(*share), std::lround(100 * *share)) : "▶";
    }
    return format("\n<tr class=\"{}\"><td>{}<td>{}<td><code>{}</code>", class_of(role), note,
                  number, as_text(text::shortened(code, kLongestSourceCode)));
  }

  Language language_;
  ListingRoom room_;
  bool has_advised_ = false;
};

}  // namespace

std::string fragment_of(const doc::Blocks& blocks, Language language) {
  return PageWriter(language, {.whole = 12, .context = 2}).all_of(blocks);
}

std::string html_of(const doc::Doc& whole, Language language) {
  const std::string body = PageWriter(language, {.whole = 400, .context = 12}).all_of(whole.blocks);
  return format(R"(<!doctype html>
<html lang="{0}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="generator" content="upsolve">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
<link rel="icon" href="data:,">
<title>{1}</title>
<style>
{2}</style>
</head>
<body>
<header><button id="theme" type="button">{3}</button><h1>{1}</h1></header>
<main>
{4}</main>
<div id="reason" role="tooltip" hidden></div>
<script type="module">
{5}
startPage();
</script>
</body>
</html>
)",
                language == Language::korean ? "ko" : "en", as_text(whole.title, language),
                embedded::kPageCss, as_text(say("Light / dark", "밝게 / 어둡게"), language), body,
                embedded::kPageJs);
}

}  // namespace upsolve::render
