"""`list` with a name that is one problem's alone."""
import pytest

from shelves import report_of, save_problem


@pytest.fixture(autouse=True)
def shelf(judge):
    save_problem(judge, 1753, "A+B")
    save_problem(judge, 17539, "A-B")
    report_of(judge, "collection", "add", "shelf")


@pytest.mark.parametrize("name", ["shelf/boj/1753", "boj.kr/1753"])
def test_a_link_or_a_full_name_lists_only_its_problem(judge, name):
    assert [one["id"] for one in report_of(judge, "list", name)["problems"]] == ["boj/1753"]


@pytest.mark.parametrize("name", ["shelf/boj/175", "boj.kr/175"])
def test_a_link_or_a_full_name_is_not_taken_for_the_start_of_another(judge, name):
    assert "list --name" in judge.command("list", name, status=2).stderr
