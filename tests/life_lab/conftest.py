"""One browser and one page for all of the Life lab's tests."""

import importlib.util
import os
import shutil

import pytest

from .driver import Lab


def unavailable(reason):
    if os.environ.get("REQUIRE_BROWSER") == "1":
        pytest.fail(f"{reason}, and REQUIRE_BROWSER=1 forbids skipping", pytrace=False)
    pytest.skip(reason)


@pytest.fixture(scope="package")
def browser():
    chromium = shutil.which("chromium")
    if not chromium:
        unavailable("no chromium on PATH")
    if not importlib.util.find_spec("playwright"):
        unavailable("Playwright is not installed (pip install -e '.[test]')")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=chromium, args=["--disable-gpu", "--disable-quic"]
        )


@pytest.fixture(scope="package")
def shared_lab(browser):
    permissions = ["clipboard-read", "clipboard-write"]
    return Lab(browser.new_page(viewport={"width": 1200, "height": 760}, permissions=permissions))


@pytest.fixture
def used_lab(shared_lab):
    """The page as the last test left it, which saves the time of loading it again."""
    shared_lab.press("Escape")
    yield shared_lab
    shared_lab.assert_no_faults()


@pytest.fixture
def lab(used_lab):
    """The page as it opens."""
    used_lab.open()
    return used_lab


@pytest.fixture(scope="package")
def shared_phone(browser):
    page = browser.new_page(
        viewport={"width": 360, "height": 740},
        device_scale_factor=2,
        is_mobile=True,
        has_touch=True,
    )
    return Lab(page)


@pytest.fixture
def phone(shared_phone):
    """The page on a phone, as the last test left it but at the top and not zoomed."""
    shared_phone.press("Escape")
    shared_phone.devtools.send("Emulation.resetPageScaleFactor")
    shared_phone.page.evaluate("scrollTo(0, 0)")
    yield shared_phone
    shared_phone.assert_no_faults()
