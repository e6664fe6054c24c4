"""What the tests of `upsolve ui` do in its page again and again."""
import contextlib
from urllib.parse import quote

from selenium.webdriver.common.keys import Keys


def open_problem(page, site, problem="k-goodness", code=None, **screen):
    page.open(f"{site.url}#problem={quote(problem)}", **screen)
    page.wait_for(".tabs")
    if code is not None:
        page.paste(".cm-content", code)


def judge_code(page, code, verdict):
    page.paste("#code .cm-content", code)
    page.press_with_control(Keys.ENTER)
    page.wait_for("#result .outcome > p:first-child", verdict)


def code_in(page):
    return "\n".join(page.each("#code .cm-line"))


@contextlib.contextmanager
def another_tab(page):
    first = page.driver.current_window_handle
    page.driver.switch_to.new_window("tab")
    yield
    page.driver.close()
    page.driver.switch_to.window(first)
