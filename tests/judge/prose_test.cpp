// Statements as a page gets them.
#include "catalogue/statements/prose.hpp"

#include <gmock/gmock.h>
#include <rapidcheck.h>

#include "render/html_prose.hpp"
#include "text/strings.hpp"

namespace upsolve::testing {
namespace {

// Shorter, with ( ) round a formula and [ ] round one that stands apart, and @ before a picture.
std::string set_out(doc::Pieces pieces) {
  for (doc::Prose::Piece& piece : pieces) {
    if (piece.kind == doc::Prose::Kind::formula) {
      piece = {doc::Prose::Kind::text, '(' + piece.text + ')'};
    }
    if (piece.kind == doc::Prose::Kind::formula_apart) {
      piece = {doc::Prose::Kind::text, '[' + piece.text + ']'};
    }
    if (piece.kind == doc::Prose::Kind::picture) piece = {doc::Prose::Kind::text, '@' + piece.text};
  }
  const std::string html = render::html_of(pieces, {}, Language::english);
  return text::replaced(text::before(text::after(html, ">"), "</div>"), "\n", "");
}

TEST(Prose, KeepsNothingOfHtmlThatActs) {
  EXPECT_EQ(set_out(catalogue::prose_of_html(
                "<p onclick=x style=y>a<script>b</script><a href=javascript:c>d</a><b>&lt;e</b>"
                "<svg onload=f></svg><form><input></form><img src=g.png onerror=h>")),
            "<p>ad<strong>&lt;e</strong></p>@g.png");
}

TEST(Prose, FindsFormulasButNotPrices) {
  EXPECT_EQ(set_out(catalogue::prose_of_html("$$$n$$$ costs $5 or $x$, $$$$a+b$$$$")),
            "(n) costs $5 or $x$, [a+b]");
  EXPECT_EQ(set_out(catalogue::prose_of_text("$5 and $6\n\\(n\\) $a_i$\n\n$$x$$")),
            "<p>$5 and $6<br>(n) (a_i)</p><p>[x]</p>");
}

TEST(Prose, LeavesOutAPagesBanner) {
  EXPECT_EQ(set_out(catalogue::prose_of_html("Round A <h1>Title</h1> text")), "<h2></h2> text");
}

TEST(Prose, ReadsMarkdown) {
  const std::string_view markdown = "## In\n- $a_i*b_i*c$ `$n$`\n\n![alt](x.png) $5 and $6";
  EXPECT_EQ(set_out(catalogue::prose_of_markdown(markdown, false)),
            "<h2>In</h2><ul><li>(a_i*b_i*c) <code>$n$</code></li></ul><p>@x.png $5 and $6</p>");
  EXPECT_THAT(set_out(catalogue::prose_of_markdown(markdown, true)),
              ::testing::HasSubstr("<code>(n)</code>"));
}

TEST(Prose, TakesMarkdownsEscapesOutOfATasksFormulas) {
  EXPECT_EQ(set_out(catalogue::prose_of_markdown(R"($\\{a\_1\\} \[ \\\\\le \\ $)", true)),
            R"(<p>(\{a_1\} [ \\ \le \\ )</p>)");
}

TEST(Prose, ReadsLatex) {
  EXPECT_EQ(set_out(catalogue::prose_of_tex(R"(\problemname{Gone}
\section*{In} % gone
``\emph{$n$}''--5\% \own
\begin{itemize}\item a\item b\end{itemize}
\begin{tabular}{|l|l|}1&2\\ \hline 3&\verb|&|\\ \hline\end{tabular}
\includegraphics[width=2cm]{x})")),
            "<p><h2>In</h2>“<em>(n)</em>”–5% \\own<ul><li> a</li><li> b</li></ul>"
            "<table><tr><td>1</td><td>2</td></tr><tr><td>3</td><td><code>&amp;</code></td></tr></"
            "table>@x</p>");
}

TEST(Prose, EndsAllThatItStartsInAnyDocument) {
  EXPECT_TRUE(rc::check([] {
    const auto parts = *rc::gen::container<std::vector<std::string>>(
        rc::gen::elementOf(std::vector<std::string>{"\\begin{tabular}",
                                                    "\\end{tabular}",
                                                    "\\begin{itemize}",
                                                    "\\item",
                                                    "\\emph",
                                                    "\\verb",
                                                    "\\",
                                                    "\\\"",
                                                    "{",
                                                    "}",
                                                    "[",
                                                    "]",
                                                    "&",
                                                    "$",
                                                    "\n",
                                                    "\xEA",
                                                    "<b>",
                                                    "<td>",
                                                    "<h1>",
                                                    "*",
                                                    "`",
                                                    "![",
                                                    "](",
                                                    ")",
                                                    "- ",
                                                    "a"}));
    const std::string document = text::joined(parts, "");
    for (const doc::Pieces& pieces :
         {catalogue::prose_of_tex(document), catalogue::prose_of_html(document),
          catalogue::prose_of_markdown(document, true), catalogue::prose_of_text(document)}) {
      std::vector<doc::Prose::Element> open;
      for (const doc::Prose::Piece& piece : pieces) {
        if (piece.kind == doc::Prose::Kind::start) open.push_back(piece.element);
        if (piece.kind != doc::Prose::Kind::end) continue;
        RC_ASSERT(!open.empty() && open.back() == piece.element);
        open.pop_back();
      }
      RC_ASSERT(open.empty());
    }
  }));
}

}  // namespace
}  // namespace upsolve::testing
