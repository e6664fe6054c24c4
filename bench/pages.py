#!/usr/bin/env python3
"""Measures the pages of `upsolve explain`: the largest of every family, and how soon it shows."""
import argparse
import json
import subprocess
import tempfile
from pathlib import Path
from statistics import median
from typing import Any

from chromium import start_chromium
from selenium import webdriver
from tables import print_table

# The largest side that a page draws whole, where it has the most cells.
WHOLE_SIDE = 26
# The second frame starts when the first has been painted.
TIME_TO_PAINT = """new Promise((done) => requestAnimationFrame(
    () => requestAnimationFrame(() => done(performance.now()))))"""


def output(*command: str | Path, stdin: bytes = b"") -> bytes:
    return subprocess.run(command, input=stdin, stdout=subprocess.PIPE, check=True).stdout


def heaviest_page(upsolve: Path, problem: Any, size: int, page: Path) -> None:
    """In Korean, which takes more bytes."""
    pages = []
    for family in problem["families"]:
        options = ["--family", family["name"], "--size", str(size), "--cases", "1"]
        text = output(upsolve, "gen", problem["id"], *options)
        output(upsolve, "explain", problem["id"], "--lang", "ko", "--html", page, stdin=text)
        pages.append(page.read_bytes())
    page.write_bytes(max(pages, key=len))


def milliseconds_to_show(browser: webdriver.Chrome, page: Path) -> float:
    browser.get("about:blank")
    browser.get(page.as_uri())
    request = {"expression": TIME_TO_PAINT, "awaitPromise": True}
    return float(browser.execute_cdp_cmd("Runtime.evaluate", request)["result"]["value"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("problems", nargs="*", help="default: all")
    parser.add_argument("--upsolve", type=Path, default=Path(__file__).parents[1] / "build/upsolve")
    parser.add_argument("--rounds", type=int, default=5)
    options = parser.parse_args()
    rows = []
    with tempfile.TemporaryDirectory(prefix="upsolve-") as folder, start_chromium() as browser:
        page, empty = Path(folder) / "page.html", Path(folder) / "empty.html"
        empty.write_text("<!doctype html><p>empty")
        for problem in json.loads(output(options.upsolve, "list", "--json"))["problems"]:
            if options.problems and problem["id"] not in options.problems:
                continue
            largest = problem["test_sets"][-1]["max_size"]
            for size in sorted({largest, min(largest, WHOLE_SIDE)}):
                heaviest_page(options.upsolve, problem, size, page)
                ours, least = (
                    median(milliseconds_to_show(browser, path) for _ in range(options.rounds))
                    for path in (page, empty)
                )
                megabytes = f"{page.stat().st_size / 1e6:.2f}"
                rows.append([problem["id"], str(size), megabytes, f"{ours:.0f}",
                             f"{ours / least:.1f}×"])
    header = ["problem", "size", "MB", "shown after, ms", "of an empty page"]
    print_table("The heaviest page over the families:", header, rows)


if __name__ == "__main__":
    main()
