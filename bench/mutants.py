"""Every single mechanical mutation of a C++ or Python program."""
import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass


@dataclass(frozen=True)
class Mutant:
    """`source` is the whole program, with `after` for the `before` at `line` and `column`."""

    line: int
    column: int
    kind: str
    before: str
    after: str
    source: str


# The start and end of the text to replace, the kind, and the replacement.
Edit = tuple[int, int, str, str]

SWAPS = {
    "relational": {"<": ["<=", ">"], "<=": ["<", ">="], ">": [">=", "<"], ">=": [">", "<="]},
    "equality": {"==": ["!="], "!=": ["=="]},
    "arithmetic": {
        "+": ["-"], "-": ["+"], "*": ["+"], "/": ["*"], "//": ["*"], "%": ["*"],
        "+=": ["-=", "="], "-=": ["+=", "="], "++": ["--"], "--": ["++"],
    },
    "bitwise": {
        "&": ["|"], "|": ["&"], "^": ["|"], "<<": [">>"], ">>": ["<<"],
        "&=": ["|=", "="], "|=": ["&=", "="], "^=": ["|=", "="],
    },
    "logical": {
        "&&": ["||"], "||": ["&&"], "!": [""], "and": ["or"], "or": ["and"], "not": [""],
        "true": ["false"], "false": ["true"], "True": ["False"], "False": ["True"],
    },
    "min-max": {"min": ["max"], "max": ["min"]},
}
WIDTHS = {"long long": "int", "std::int64_t": "int", "int64_t": "int", "int": "short"}
TOKEN = re.compile(
    r"\blong long\b|std::int64_t|\d[\w.]*|\w+|->|\+\+|--|&&|\|\||(?:<<|>>|//|\*\*|[-+*/%&|^<>=!])=?"
)
QUOTED = r""""(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"""
CPP_INERT = re.compile(rf"//[^\n]*|/\*.*?\*/|^[ \t]*#[^\n]*|{QUOTED}", re.S | re.M)
PYTHON_INERT = re.compile(rf"#[^\n]*|\"\"\".*?\"\"\"|'''.*?'''|{QUOTED}", re.S)
CPP_STATEMENT = re.compile(
    r"(?:continue|break|(?:\+\+|--)[^;\n]+"
    r"|[\w:.]+(?:\[[^;\n]*\])* *(?:[-+*/%&|^]?=(?!=)|\+\+|--|\()[^;\n]*);"
)
CPP_CONTROL = re.compile(r"\s*(?:else\b\s*)?(?:(?:if|for|while)\s*\(.*?\)\s+(?=[\w{]))?")


def blanked(text: str) -> str:
    return re.sub(r"[^\n]", " ", text)


def token_edits(code: str, cpp: bool) -> Iterator[Edit]:
    for token in TOKEN.finditer(code):
        text, (start, end) = token[0], token.span()
        spaced = code[start - 1:start].isspace() and code[end:end + 1].isspace()
        if text in ("<", ">", ">>", "*", "&") and not spaced:
            continue  # In formatted code, this is a template, a pointer or an unpacking.
        for kind, swaps in SWAPS.items():
            for after in swaps.get(text, []):
                yield start, end, kind, after
        if text.isdecimal():
            for value in (int(text) + 1, int(text) - 1):
                yield start, end, "constant", str(value) if value >= 0 else f"({value})"
        if cpp and text in WIDTHS and not re.match(r"\s+main\b", code[end:]):
            yield start, end, "width", WIDTHS[text]


def cpp_edits(source: str) -> Iterator[Edit]:
    code = CPP_INERT.sub(lambda match: blanked(match[0]), source)
    yield from token_edits(code, cpp=True)
    for line in re.finditer(r"[^\n]+", code):
        control = CPP_CONTROL.match(code, line.start(), line.end())
        statement = CPP_STATEMENT.match(code, control.end(), line.end()) if control else None
        if statement and not re.match(r"(?:if|for|while|return)\b", statement[0]):
            yield *statement.span(), "statement", ";"
    for bound in re.finditer(r"\bfor \([^;\n]*;[^;\n]*?[<>]=? ([^;&|\n]*[^;&|\s])", code):
        if not bound[1].strip().isdecimal():
            for change in ("+", "-"):
                yield *bound.span(1), "bound", f"{source[slice(*bound.span(1))]} {change} 1"


def python_edits(source: str) -> Iterator[Edit]:
    lines = source.split("\n")

    def offset(line: int, column: int) -> int:
        """The parser counts columns in bytes."""
        earlier = sum(len(text) + 1 for text in lines[:line - 1])
        return earlier + len(lines[line - 1].encode()[:column].decode())

    def span(node: ast.expr | ast.stmt) -> tuple[int, int]:
        end = offset(node.end_lineno or node.lineno, node.end_col_offset or 0)
        return offset(node.lineno, node.col_offset), end

    code = PYTHON_INERT.sub(lambda match: blanked(match[0]), source)
    for node in ast.walk(ast.parse(source)):
        inert = getattr(node, "annotation", None) or getattr(node, "returns", None)
        if isinstance(node, (ast.Import, ast.ImportFrom)):
            inert = node
        if inert:
            start, end = span(inert)
            code = code[:start] + blanked(code[start:end]) + code[end:]
        call = isinstance(node, ast.Expr) and isinstance(node.value, ast.Call)
        simple = isinstance(node, (ast.Assign, ast.AugAssign, ast.Break, ast.Continue))
        if isinstance(node, ast.stmt) and (call or simple):
            yield *span(node), "statement", "pass"
        if isinstance(node, ast.Call) and ast.unparse(node.func) == "range":
            for bound in node.args[:2]:
                if not isinstance(bound, ast.Constant):
                    for change in ("+", "-"):
                        yield *span(bound), "bound", f"{source[slice(*span(bound))]} {change} 1"
    yield from token_edits(code, cpp=False)


def mutants(source: str, language: str) -> list[Mutant]:
    """In the order of the source, with lines and columns from 1. `language` is cpp or python.

    C++ is matched as clang-format lays it out, and is not parsed: a mutant may fail to compile.
    """
    finders = {"cpp": cpp_edits, "c++": cpp_edits, "python": python_edits, "py": python_edits}
    if language.lower() not in finders:
        raise ValueError(f"cannot mutate {language}; choose cpp or python")
    return [
        Mutant(
            line=source.count("\n", 0, start) + 1,
            column=start - source.rfind("\n", 0, start),
            kind=kind,
            before=source[start:end],
            after=after,
            source=source[:start] + after + source[end:],
        )
        for start, end, kind, after in sorted(set(finders[language.lower()](source)))
    ]
