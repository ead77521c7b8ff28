"""The page in headless Chromium, used as a person would: by its labels and roles."""

import shutil
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

PATIENCE_MS = 90_000
PHONE, DESKTOP = {"width": 360, "height": 780}, {"width": 1280, "height": 800}
CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")

expect.set_options(timeout=PATIENCE_MS)


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=["--disable-gpu", "--disable-quic"])


class Visit:
    """One browser profile. `faults` gathers script errors, and requests that leave the satellite."""

    def __init__(self, browser, url, **options):
        self.url, self.faults = url, []
        self.context = browser.new_context(**{"viewport": PHONE, "service_workers": "block"} | options)
        self.context.set_default_timeout(PATIENCE_MS)
        self.page = page = self.context.new_page()
        page.on("pageerror", lambda error: self._note(str(error)))
        page.on("console", lambda line: "Content Security Policy" in line.text and self._note(line.text))
        page.on("request", self._check_request)
        self.draft = page.get_by_role("region", name="Draft")
        self.transcript = page.get_by_role("log", include_hidden=True)
        self.banner, self.status = page.locator("#banner"), page.locator("#status")
        self.notice = page.locator("#notice")

    def _note(self, fault):
        if self.page.url.startswith(self.url):
            self.faults.append(fault)

    def _check_request(self, request):
        if not request.is_navigation_request() and not request.url.startswith(self.url):
            self._note(request.url)

    def sign_in(self, username, password):
        page = self.page
        page.goto(self.url)
        page.get_by_role("link", name="Sign in with Home Assistant").click()
        page.locator("input[name=username]").fill(username)
        page.locator("input[name=password]").fill(password)
        page.locator("input[name=password]").press("Enter")
        page.wait_for_url(f"{self.url}/")

    def open(self, view):
        self.page.get_by_role("navigation").get_by_role("link", name=view).click()
        return self.page.get_by_role("region", name=view, exact=True)

    def type(self, text):
        self.open("Talk")
        self.page.get_by_role("textbox", name="Type what you would say").fill(text)
        self._and_wait(self.page.get_by_role("button", name="Send"))

    def tap(self, name, within=None):
        self._and_wait((within or self.page).get_by_role("button", name=name))

    def flip(self, name):
        self._and_wait(self.page.get_by_role("switch", name=name))

    def row(self, view, text):
        return self.open(view).get_by_role("listitem").filter(has_text=text)

    def _and_wait(self, button):
        button.click()
        expect(self.page.get_by_role("button", name="Send", include_hidden=True)).to_be_enabled()

    def card(self, role):
        return self.draft.locator(f".card.{role}")

    @property
    def reply(self):
        return self.transcript.locator(".said").last

    @property
    def fits(self):
        """Nothing needs scrolling sideways."""
        scrollers = self.page.locator("html, .scroller, .list")
        return scrollers.evaluate_all("all => all.every(one => one.scrollWidth <= one.clientWidth)")
