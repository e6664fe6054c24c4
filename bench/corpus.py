"""The wrong programs in tests/programs, with what their headers say of them."""
import json
import re
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Any

PROGRAMS = Path(__file__).resolve().parents[1] / "tests" / "programs"
# A right method is far inside this, and a slow one need not be waited for.
SHORT_TIME_LIMIT = "2"


@dataclass(frozen=True)
class WrongProgram:
    path: Path
    verdict: str
    mistake: str | None
    line: int | None
    smallest_bytes: int | None

    @property
    def problem(self) -> str:
        return self.path.parents[1].name

    @property
    def name(self) -> str:
        return f"{self.problem}/{self.path.name}"

    def judge(self, upsolve: Path, *options: str, env: dict[str, str] | None = None) -> Any:
        limit = ["--time-limit", SHORT_TIME_LIMIT] if self.verdict == "TLE" else []
        command = [str(upsolve), "judge", self.problem, str(self.path), "--json", *limit, *options]
        command.append("--explain-for=0")
        command.append("--no-history")
        return json.loads(subprocess.run(command, capture_output=True, env=env).stdout)


def read(path: Path) -> WrongProgram:
    headers = dict(re.findall(r"^(?://|#) (\w+): (.*)$", path.read_text(encoding="utf-8"), re.M))
    known = path.with_suffix(".in")
    smallest = known.stat().st_size if known.exists() else int(headers.get("smallest", 0))
    return WrongProgram(
        path=path,
        verdict=headers["verdict"],
        mistake=None if headers["mistake"] == "none" else headers["mistake"],
        line=int(headers.get("line", 0)) or None,
        smallest_bytes=smallest or None,
    )


def wrong_programs() -> list[WrongProgram]:
    return [read(path) for path in sorted(PROGRAMS.glob("*/wrong/*")) if path.suffix != ".in"]
