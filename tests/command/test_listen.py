"""Problems that come from the browser."""
import json
import socket

import pytest
from browser_extension import listening, message
from packages import DOUBLES, ran
from shelves import judged, report_of, save_problem, summing

FOLDER = "Judge-Round-1-Div-2/A-Twice"


def has_ipv6():
    try:
        socket.create_server(("::1", 0), family=socket.AF_INET6).close()
    except OSError:
        return False
    return True


def files_under(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.sanitized
def test_a_problem_becomes_a_folder_with_its_limits_link_and_a_source(judge):
    (judge.config.parent / "template.py").write_text(DOUBLES)
    with listening(judge) as listener:
        imported = listener.send(message(tests=[("3\n", "6\n"), ("5\n", "10\n")]))
    assert (imported["folder"], imported["source"]) == (FOLDER, f"{FOLDER}/main.py")
    listed = report_of(judge, "list", FOLDER)["problems"][0]
    assert (listed["title"], listed["link"]) == ("A. Twice", "https://judge.example/contest/1/A")
    shown = report_of(judge, "show", FOLDER)
    assert (shown["memory_mb"], shown["seconds"]) == (256, 1.5)
    report = report_of(judge, "judge", imported["source"])
    assert ran(report) == [("sample-1", "AC"), ("sample-2", "AC")]
    assert report["partial"] and report["warnings"] == []


def test_the_language_chooses_the_template_and_java_gets_its_class(judge):
    for name in ["template.cpp", "template.java"]:
        (judge.config.parent / name).write_text(f"// {name}\n")
    with listening(judge, "--language", "java", "--into", "new/place") as listener:
        source = listener.send(message())["source"]
    assert source == f"new/place/{FOLDER}/Main.java"
    assert (judge.folder / source).read_text() == "// template.java\n"


@pytest.mark.sanitized
def test_importing_again_changes_nothing(judge):
    with listening(judge) as listener:
        listener.send(message())
        (judge.folder / FOLDER / "main.cpp").rename(judge.folder / FOLDER / "mine.py")
        judge.save(f"{FOLDER}/sample-1.ans", "mine\n")
        judge.save(f"{FOLDER}/problem.yaml", "limits: {time_limit: 9}\n")
        before = files_under(judge.folder)
        again = listener.send(message())
    assert files_under(judge.folder) == before
    assert (again["new"], again["kept"]) == (False, ["problem.yaml", "sample-1.ans"])
    assert again["source"] == f"{FOLDER}/mine.py"


def test_another_problem_of_the_same_name_gets_another_folder(judge):
    judge.save(f"{FOLDER}/notes.txt", "")
    with listening(judge) as listener:
        first = listener.send(message())
        second = listener.send(message(url="https://judge.example/2", tests=[("4\n", "8\n")]))
    assert (first["folder"], second["folder"]) == (f"{FOLDER}-2", f"{FOLDER}-3")


@pytest.mark.sanitized
@pytest.mark.parametrize(
    "name",
    ["../../x", "/etc/x", "..", "", "-rf", "a\x00b\nlink: c", "\x1b[2J", "가" * 300, 'a: "b" #1\\'],
    ids=range(9),
)
def test_names_are_only_text(judge, name):
    with listening(judge, "--into", "in") as listener:
        java = {"java": {"mainClass": name}}
        imported = listener.send(message(name, group=name, languages=java))
    folder = judge.folder / imported["folder"]
    assert folder.resolve().parent.parent == judge.folder.resolve() / "in"
    assert all(path.parent == folder for path in files_under(judge.folder))
    assert report_of(judge, "show", imported["folder"])["title"] == (name or "problem")
    assert "\x1b" not in judge.command("judge", imported["source"], status=1).stderr


@pytest.mark.parametrize("origin", ["https://page.example", "http://localhost:3000", "null"])
def test_a_web_page_is_refused(judge, origin):
    with listening(judge) as listener:
        assert listener.post(message(), origin) == 403
        assert files_under(judge.folder) == {}
        assert listener.send(message(), origin="moz-extension://1-2")["new"]


@pytest.mark.sanitized
@pytest.mark.parametrize(
    "body", [b"", b"{", b"[]", b"[" * 100000, message() | {"tests": {}}, {"tests": [1]},
             message(timeLimit="1"), message(tests=[("", "")] * 1001)], ids=range(8)
)
def test_what_is_no_problem_is_refused_and_the_next_is_taken(judge, body):
    with listening(judge) as listener:
        assert listener.post(body) == 400
        assert listener.post(b"", method="GET") == 405
        assert files_under(judge.folder) == {}
        assert listener.send(message(timeLimit=None, memoryLimit=-1))["new"]


@pytest.mark.sanitized
def test_a_message_past_the_limit_is_refused_before_it_is_sent(judge):
    with listening(judge) as server, socket.create_connection(("127.0.0.1", server.port)) as link:
        link.sendall(b"POST / HTTP/1.1\r\nHost: localhost\r\nContent-Length: 17000000\r\n\r\n")
        assert link.recv(100).startswith(b"HTTP/1.1 413")


@pytest.mark.sanitized
def test_a_sender_that_gives_up_loses_nothing(judge):
    with listening(judge) as listener:
        for name in "ABC":
            body = json.dumps(message(name)).encode()
            with socket.create_connection(("127.0.0.1", listener.port)) as link:
                link.sendall(b"POST / HTTP/1.1\r\nContent-Length: %d\r\n\r\n%b" % (len(body), body))
        assert sorted(listener.imported()["title"] for _ in "ABC") == list("ABC")


@pytest.mark.skipif(not has_ipv6(), reason="needs IPv6")
def test_it_listens_on_both_loopbacks_and_nowhere_else(judge):
    with listening(judge) as listener:
        assert listener.send(message(), host="::1")["new"]
        # A listener on all addresses would leave this one no room.
        socket.create_server(("127.0.0.2", listener.port)).close()


def test_a_port_that_is_taken_is_named(judge):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = str(other.getsockname()[1])
        assert f"port {port}" in judge.command("listen", "--port", port, status=2).stderr


def test_the_contests_file_names_are_expected(judge):
    files = {"input": {"fileName": "twice.in"}, "output": {"fileName": "twice.out"}}
    with listening(judge) as listener:
        listener.send(message(**files))
    opens = "import sys\nsys.stdin, sys.stdout = open('twice.in'), open('twice.out', 'w')\n"
    assert judged(judge, "AC", FOLDER, opens + DOUBLES, name="a.py")["warnings"] == []
    warnings = judged(judge, "AC", FOLDER, DOUBLES, name="a.py")["warnings"]
    assert "twice.in" in warnings[0] and "twice.out" in warnings[1]


def test_a_problem_without_samples_waits_for_a_test(judge):
    with listening(judge) as listener:
        listener.send(message(tests=[]))
    judge.save("a.py", DOUBLES)
    assert "test add" in judge.command("judge", FOLDER, "a.py", status=2).stderr
    judge.command("test", "add", FOLDER, judge.save("in", "4"), judge.save("out", "8"))
    assert ran(report_of(judge, "judge", FOLDER, "a.py")) == [("own/1", "AC")]


def test_an_interactive_problem_is_never_judged_by_its_samples(judge):
    with listening(judge) as listener:
        imported = listener.send(message(interactive=True))
    assert "interactor" in imported["message"]
    assert "upsolve run" in judge.command("judge", imported["source"], status=2).stderr


def test_a_baekjoon_problem_is_joined_to_its_entry(judge):
    sent = message("수열의 합", [("1\n7\n", "7\n")], url="https://www.acmicpc.net/problem/1000")
    with listening(judge) as listener:
        assert "collection add" in listener.send(sent)["message"]
        save_problem(judge)
        judge.command("collection", "add", "shelf")
        imported = listener.send(sent)
    assert imported["folder"] == "Baekjoon/1000-수열의-합" and imported["has_reference"]
    report = judged(judge, "WA", imported["folder"], summing(last="sum += n == 2;"))
    assert [name for name, _ in ran(report)] == ["sample-1", "sample_1", "search"]
    assert ran(judged(judge, "AC", "1000", summing(), "--samples"))[0] == ("found/1", "AC")
