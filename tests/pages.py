"""Reports in Chromium. A test that visits one also fails on a console message or a network request."""

import base64
import gzip
import json
import re
import shutil

import pytest
from playwright.sync_api import sync_playwright

from tests.conftest import require


@pytest.fixture(scope="module")
def browser():
    program = require(shutil.which("chromium") or shutil.which("chromium-browser"), "Chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture
def visit(browser):
    context, complaints = browser.new_context(), []
    context.set_default_timeout(10_000)
    context.on("console", lambda message: complaints.append(message.text))
    context.on("weberror", lambda error: complaints.append(str(error.error)))
    context.on("dialog", lambda dialog: (complaints.append("alert"), dialog.dismiss()))
    context.on("request", lambda r: r.url.startswith("file:") or complaints.append(r.url))

    def open_page(path, address="", width=1280):
        page = context.new_page()
        page.set_viewport_size({"width": width, "height": 900})
        page.goto(path.as_uri() + address)
        return drawn(page)

    yield open_page
    context.close()
    assert complaints == []


def drawn(page):
    page.wait_for_selector("body[data-drawn], body:not(:has(#data))")
    return page


def written(run, folder):
    run.report(folder / f"{run.name}.html")
    return folder / f"{run.name}.html"


def data_of(path):
    packed = re.search('gzip">(.*?)</script>', path.read_text(encoding="utf-8"))[1]
    return json.loads(gzip.decompress(base64.b64decode(packed)))


def cells(page, rows="#rules tbody tr"):
    texts = "rows => rows.map(row => [...row.cells].map(cell => cell.textContent))"
    return page.eval_on_selector_all(rows, texts)


def drag_over_top_right(page):
    drawn(page).locator("#scatter").scroll_into_view_if_needed()
    box = page.locator("#scatter canvas").bounding_box()
    page.mouse.move(box["x"] + box["width"] * 0.5, box["y"] + box["height"] * 0.55)
    page.mouse.down()
    page.mouse.move(box["x"] + box["width"] + 10, box["y"] + 2, steps=4)
    page.mouse.up()
    page.wait_for_selector("#chips >> text=selected area")
