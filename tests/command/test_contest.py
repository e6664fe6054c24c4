"""The path of the guide, docs/guide.md, from an empty home folder."""
from browser_extension import listening, message
from conftest import not_sanitized
from packages import DOUBLES, ran
from shelves import report_of

STATEMENT = "Input\nThe first line has n (1 <= n <= 50).\nThe second has n integers a_i " \
    "(-9 <= a_i <= 9).\n"
LARGEST = "input()\nbest = {}\nfor a in input().split(): best = max(best, int(a))\nprint(best)\n"
BRUTE = "input()\nprint(sorted(map(int, input().split()))[-1])\n"


@not_sanitized
def test_a_contest_from_the_browser_to_the_history(judge):
    home = judge.root / "home"
    home.mkdir()
    judge.env["HOME"] = str(home)
    for variable in ["XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"]:
        del judge.env[variable]
    with listening(judge, "--language", "python") as listener:
        first = listener.send(message())
        second = listener.send(message("B. Largest", [("3\n1 5 2\n", "5\n"), ("2\n-4 7\n", "7\n")]))

    judge.save(first["source"], DOUBLES)
    assert judge.command("run", first["source"], stdin="21\n").stdout == "42\n"
    assert report_of(judge, "judge", first["source"])["verdict"] == "AC"

    judge.folder /= second["folder"]
    judge.save("main.py", LARGEST.format(0))
    assert report_of(judge, "judge", "main.py")["partial"]
    judge.save("statement.txt", STATEMENT)
    judge.save("brute.py", BRUTE)
    failed = report_of(judge, "judge", "main.py", "--against", "brute.py", status=1)
    assert (failed["diagnosis"]["input"], failed["kept_as"]) == ("1\n-1\n", "found/1")
    assert ran(report_of(judge, "judge", "main.py", status=1)) == [("found/1", "WA")]

    judge.save("main.py", LARGEST.format(-9))
    judge.command("test", "add", ".", "-", judge.save("nine", "9"), stdin="1\n9\n")
    fixed = report_of(judge, "judge", "main.py", "--against", "brute.py")
    assert ran(fixed)[:2] == [("found/1", "AC"), ("own/2", "AC")]

    past = report_of(judge, "history", "main.py")
    assert [attempt["verdict"] for attempt in past["attempts"]] == ["AC", "WA", "WA", "AC"]
    assert report_of(judge, "history")["total"] == {
        "attempts": 5, "problems": 2, "solved": 1, "unsolved": 0
    }
    assert judge.command("history", "--source", "3").stdout == LARGEST.format(0)
    assert (home / ".local/share/upsolve/history.db").is_file()
    judge.env["XDG_CACHE_HOME"] = str(home / ".cache")  # The fixture looks there for drafts.
