// Statements as a page gets them, and as a terminal does.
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
  EXPECT_EQ(
      set_out(catalogue::without_banner(catalogue::prose_of_html("Round A <h1>Title</h1> text"))),
      "<h2></h2> text");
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

// Each passage in brackets, after the first letter of its kind.
std::string as_passages(const doc::Pieces& pieces) {
  std::string all;
  for (const problem::Passage& passage : catalogue::passages_of(pieces)) {
    all += "thpvsc"[static_cast<int>(passage.kind)] + ('[' + passage.text + ']');
  }
  return all;
}

TEST(Passages, AreTheSameFromEachKindOfStatement) {
  const std::string_view wanted =
      "h[In]p[1 ≤ A_i ≤ 10^5, see [x.png]]p[1. a\n2. b]p[| N | M |\n| 1 | 2 |]v[ #\n##]";
  EXPECT_EQ(as_passages(catalogue::prose_of_html(R"(<h2>In</h2>1 &le; A<sub>i</sub>
    $$$\le 10^{5}$$$, see<img src=x.png><ol><li>a<li>b</ol>
    <table><tr><th>N<th>M<tr><td>1<td>2</table><pre> #<br>##</pre>)")),
            wanted);
  EXPECT_EQ(as_passages(catalogue::prose_of_markdown(
                "## In\n1 &le; $A_i \\le 10^{5}$,\nsee ![](x.png)\n\n1. a\n1. b\n\n"
                "|N|M|\n|---|---|\n|1|2|\n\n```\n #\n##\n```",
                false)),
            wanted);
  EXPECT_EQ(as_passages(catalogue::prose_of_tex(R"(\section*{In} $1 \le A_i % gone
\le 10^{5}$, see \includegraphics{x.png}
\begin{enumerate}\item a \item b\end{enumerate}
\begin{tabular}{ll}N&M\\ 1&2\end{tabular}
\begin{verbatim}
 #
##
\end{verbatim})")),
            wanted);
}

TEST(Passages, KeepAListsMarksAndItsFirstNumber) {
  EXPECT_EQ(as_passages(catalogue::prose_of_html("<ul><li>\n <p>a</p><li>b<ul><li>c</ul></ul>")),
            "p[- a]p[- b\n- c]");
  const doc::Pieces third = catalogue::prose_of_markdown("3. a\n4. b", false);
  EXPECT_EQ(as_passages(third), "p[3. a\n4. b]");
  EXPECT_EQ(set_out(third), R"(<ol start="3"><li>a</li><li>b</li></ol>)");
}

TEST(Passages, TellGooglesSamplesAndDialoguesFromItsLayout) {
  EXPECT_EQ(
      as_passages(catalogue::prose_of_html(
          "<table><tr><td><b class=io-table-header>Input</b><td><tr><td><pre class=io-content>"
          "1\n<b>$$a$$</b>\n\n </pre><td><pre class=io-content></pre></table>"
          "<pre class=sample-interaction-judge-output-test>1\n2</pre>")),
      "s[1\n$$a$$]s[]v[< 1\n< 2]");
  EXPECT_EQ(as_passages(catalogue::prose_of_html("<table><tr><td>Input<td><p>N</table>")),
            "p[Input]p[N]");
}

TEST(Passages, KeepWhatIsTypedAndWhatIsUnknown) {
  EXPECT_EQ(as_passages(catalogue::prose_of_tex(R"(\texttt{--} \own{$a$}{b} 5\,km 123\,456)")),
            R"(p[-- \own{a}{b} 5 km 123456])");
  EXPECT_EQ(as_passages(catalogue::prose_of_markdown("a  `#  #`", false)), "p[a #  #]");
}

TEST(Passages, HaveEachFormulaOfASavedPageOnce) {
  EXPECT_EQ(as_passages(catalogue::prose_of_html(
                R"(up to <mjx-container jax=CHTML><mjx-assistive-mml><math><mn>60</mn></math>
                </mjx-assistive-mml><span class=mjx-copytext>$60$</span></mjx-container>)")),
            "p[up to 60]");
}

TEST(Passages, KeepTheLabelsAndParagraphsOfLatexsItems) {
  EXPECT_EQ(as_passages(catalogue::prose_of_tex(
                "a\n\\problemname{T}\nb\\begin{description}\\item[$1$] c\n\nd\\end{description}")),
            "p[a]p[b]p[- [1] c\nd]");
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
      for (const problem::Passage& passage : catalogue::passages_of(pieces)) {
        RC_ASSERT(!passage.text.empty());
      }
    }
  }));
}

}  // namespace
}  // namespace upsolve::testing
