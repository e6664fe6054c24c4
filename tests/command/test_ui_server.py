"""Who may ask `upsolve ui`, what it reads, and what it leaves behind."""
import json
import shutil
import socket
from pathlib import Path

import pytest
from browser_extension import message
from conftest import ROOT
from judging import Marker, c, script, wait_until
from local_site import serving
from shelves import report_of, save_problem, summing

FIND = json.dumps({"words": ""})


@pytest.mark.parametrize("path, body", [("", None), ("app.js", None), ("call/find", FIND)])
def test_everything_needs_the_secret(site, path, body):
    assert site.status_of(path, body) == 200
    for start in ["/", site.root[:-2] + "/", site.root[:-2] + "x/", site.root[:-1] + "0/", "//"]:
        assert site.status_of(start + path, body) == 403


def test_the_secret_is_new_at_each_start(judge, site):
    with serving(judge) as other:
        assert len(other.root) > 32 and other.root != site.root


def test_another_host_or_origin_is_refused_even_with_the_secret(site):
    own = f"localhost:{site.port}"
    assert site.status_of("call/find", FIND, Host=own, Origin=f"http://{own}") == 200
    for host in [f"page.example:{site.port}", f"localhost.page.example:{site.port}", "localhost:1"]:
        assert site.status_of("", Host=host) == 403
        assert site.status_of("/", json.dumps(message()), Host=host) == 403
    for origin in ["https://page.example", "null", "http://127.0.0.1:1", "chrome-extension://a"]:
        assert site.status_of("call/find", FIND, Origin=origin) == 403


def test_only_the_extension_imports_without_the_secret(site):
    assert site.post(message(), "https://page.example") == 403
    assert site.call("news", after=0)["arrivals"] == []
    assert site.post(message()) == 200
    assert site.call("find", words="twice")["problems"][0]["title"] == "A. Twice"


def test_the_policy_allows_nothing_inline_or_outside(site):
    with site.open("") as page:
        policy = page.headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy and "frame-ancestors 'none'" in policy
    assert not any(word in policy for word in ["unsafe", "*", "http"])


def test_it_listens_on_loopback_alone(site):
    # A listener on all addresses would leave this one no room.
    socket.create_server(("127.0.0.2", site.port)).close()
    assert site.status_of("") == 200


def test_a_request_past_the_limit_is_refused_before_it_is_sent(site):
    with socket.create_connection(("127.0.0.1", site.port)) as link:
        head = f"POST {site.root}call/save HTTP/1.1\r\nContent-Length: 17000000\r\n\r\n"
        link.sendall(head.encode())
        assert link.recv(100).startswith(b"HTTP/1.1 413")


def test_a_bad_call_gets_an_error_and_the_next_an_answer(site):
    for body in ["", "{", "[]", "[" * 100000]:
        assert site.status_of("call/find", body) == 400
    assert site.status_of("call/nothing", FIND) == 400
    assert "error" in site.ending_of("find", words=1, job=2, lang=[])
    assert "알 수 없는 문제" in site.ending_of("read", problem="99", lang="ko")["error"]
    outside = {"input": "1 1 1 5", "case": 1, "got": "", "row": 2, "column": 1}
    assert "no cell (2, 1)" in site.ending_of("explain", problem="rabbit-house", **outside)["error"]
    assert len(site.call("find", words="")["problems"]) == 6


def test_it_reads_only_sources_and_a_statements_own_pictures(judge, site):
    private = judge.save("private.png", "private")
    names = ["own.png", "../private.png", private, "link.png", "1.in", "https://page.example/a.png"]
    for name, text in {"own.png": "own", "1.in": "1\n", "1.ans": "2\n"}.items():
        judge.save(f"p/{name}", text)
    judge.save("p/statement.html", "".join(f'<img src="{name}">' for name in names))
    (judge.folder / "p/link.png").symlink_to(private)
    statement = site.call("read", problem="p")["statement"]
    assert statement.count("<img") == 1
    with site.open(statement.split('src="')[1].split('"')[0]) as picture:
        assert picture.read() == b"own"
    for path in ["private.png", "files/../private.png", f"files/{private}", "../private.png"]:
        assert site.status_of(path) == 404
    for call, arguments in [("browse", {"path": str(private)}), ("watch", {"file": str(private)})]:
        assert "language" in site.ending_of(call, **arguments)["error"]


def endless(site, marker, **more):
    code = c(marker.in_c + "for (;;);")
    response = site.start("judge", problem="k-goodness", language="c", code=code, **more)
    wait_until(marker.count)
    return response


@pytest.mark.parametrize("ending", ["closed tab", "stop", "Ctrl-C"])
def test_a_judging_that_is_left_leaves_nothing_running(judge, site, ending):
    marker, other = Marker(), Marker()
    with endless(site, other), endless(site, marker, job="mine") as response:
        if ending == "closed tab":
            response.close()
        elif ending == "stop":
            site.call("stop", job="mine")
            assert json.loads(response.readlines()[-1]) == {"stopped": True}
        else:
            site.process.terminate()
            site.process.wait()
        wait_until(lambda: marker.count() == 0)
        assert other.count() == (ending != "Ctrl-C")
    assert report_of(judge, "history")["attempts"] == []


def test_a_search_that_is_stopped_solves_nothing(judge, site):
    slow = summing(first="for (volatile int i = 0; i < 50000000; i++);")
    folder = save_problem(judge)
    with site.start("judge", problem=folder, language="c", code=slow, job="a") as lines:
        next(line for line in lines if b"inputs agree" in line)
        site.call("stop", job="a")
        assert json.loads(lines.readlines()[-1]) == {"stopped": True}
    assert report_of(judge, "history")["attempts"] == []


def draft(code, **changes):
    return {"language": "python", "code": code, "input": "", "file": ""} | changes


def test_two_tabs_lose_no_code(site):
    base = site.call("save", id="p", draft=draft("first"), base="")["revision"]
    assert site.call("save", id="p", draft=draft("one tab"), base=base)["displaced"] == ""
    stale = site.call("save", id="p", draft=draft("first", input="5"), base=base)
    assert stale["draft"] == draft("one tab", input="5")
    clash = site.call("save", id="p", draft=draft("another"), base=base)
    assert clash["displaced"] == "one tab"
    assert site.call("draft", id="p")["draft"] == draft("another")
    dead = site.call("save", id="p", draft=draft("of a dead tab"), base=base, age_seconds=3600)
    assert dead["draft"] == draft("another")
    shelved = {one["code"] for one in site.call("shelf", id="p")["versions"]}
    assert shelved == {"one tab", "of a dead tab"}


def test_a_tab_keeps_the_file_and_the_input_that_another_chose(site):
    base = site.call("save", id="p", draft=draft("a", input="5", file="/a.py"), base="")["revision"]
    saved = site.call("save", id="p", draft={"language": "python", "code": "b"}, base=base)
    assert saved["draft"] == draft("b", input="5", file="/a.py")


def test_a_stored_draft_opens_and_a_damaged_one_is_left_alone(judge, site):
    folder = judge.root / "data/upsolve/drafts"
    shutil.copytree(ROOT / "tests/stored/drafts-1", folder)
    assert site.call("draft", id="boj/1000")["draft"] == draft("print('합')\n", input="1 2\n")
    [file] = folder.iterdir()
    for text, words in [("{", "damaged"), ('{"version": 2}', "later release")]:
        file.write_text(text)
        assert words in site.ending_of("save", id="boj/1000", draft=draft("new"), base="")["error"]
        assert file.read_text() == text


def test_pasted_problems_of_one_title_stay_apart(site):
    def paste(answer):
        samples = [{"input": "1", "output": answer}]
        return site.call("paste", title="A", statement="", samples=samples, seconds=1, memory_mb=64)

    assert paste("2") == paste("2") != paste("3")


def test_the_browser_gets_a_private_file_and_not_the_secret(judge):
    judge.env["BROWSER"] = str(script(judge.root / "browser", f'echo "$@" > {judge.root}/opened'))
    with serving(judge, opens=True) as site:
        opened = judge.root / "opened"
        wait_until(lambda: opened.exists() and opened.read_text().endswith("\n"))
        file = Path(opened.read_text().strip())
        assert site.root.strip("/") not in str(file) and site.url in file.read_text()
        assert file.parent.stat().st_mode & 0o077 == 0
