"""Headless Chromium, and a service for it to open."""

from contextlib import ExitStack

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.servers import program, service

QUIET = [
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


@pytest.fixture(scope="package")
def browser():
    chromium = program("chromium", "chromium-browser", "google-chrome")
    expect.set_options(timeout=20_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=QUIET)


@pytest.fixture(scope="package")
def client():
    with service() as client:
        yield client


@pytest.fixture
def visit(browser, client):
    """Opens a service's page in a new profile. No script may fail, or reach outside the service."""
    with ExitStack() as stack:
        errors, strays = [], []

        def open_page(server=client, **options):
            address = str(server.base_url)
            usual = {"locale": "en-GB", "viewport": {"width": 1366, "height": 657}}
            context = stack.enter_context(browser.new_context(**usual | options))
            context.grant_permissions(["clipboard-read", "clipboard-write"])
            page = context.new_page()
            page.on("pageerror", lambda error: errors.append(error))
            page.on("request", lambda r: r.url.startswith(address) or strays.append(r.url))
            page.goto(address)
            return page

        yield open_page
        assert (errors, strays) == ([], [])


@pytest.fixture
def page(visit):
    return visit()
