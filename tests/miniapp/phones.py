"""The map in Chromium, in a frame-less web view as on a phone, with a tile server on loopback."""

import io
import json
import os
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import quote

from PIL import Image, ImageDraw
from playwright.sync_api import expect

from tests.miniapp.pages import map_button, map_buttons
from tests.served import ROOT

AXE = ROOT / "node_modules/axe-core/axe.min.js"
PATIENCE_MS = 60_000
PHONE, DESKTOP = {"width": 360, "height": 680}, {"width": 1280, "height": 760}
THEMES = {
    "dark": {"bg_color": "#17212b", "text_color": "#f5f5f5"},
    "light": {"bg_color": "#ffffff", "text_color": "#000000"},
}
# Name a folder to get a picture of every state, at both widths and in both themes.
SCREENSHOTS = os.environ.get("TOPOS_SCREENSHOTS")
BRIDGE = """
window.events = [];
window.TelegramWebviewProxy = {postEvent: (type, data) => events.push([type, JSON.parse(data)])};
"""
OVERLAPPING_NAMES = """async () => {
  await new Promise((drawn) => requestAnimationFrame(drawn));
  const names = [...document.querySelectorAll(".mark b")]
    .filter((name) => getComputedStyle(name).visibility === "visible")
    .map((name) => [name.textContent, name.getBoundingClientRect()]);
  const meet = (a, b) =>
    a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  return names.filter(([, a]) => names.some(([, b]) => a !== b && meet(a, b))).map(([n]) => n);
}"""


class Tiles(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.referrers.add(self.headers["Referer"])
        if self.server.failing:
            self.send_error(503)
            return
        tile, body = Image.new("RGB", (256, 256), "#e8e4d8"), io.BytesIO()
        ImageDraw.Draw(tile).rectangle((0, 0, 256, 256), outline="#fff", width=3)
        tile.save(body, "PNG")
        self.send_response(200)
        # Or the browser would go on showing tiles after they have begun to fail.
        self.send_header("Cache-Control", "no-store")
        self.end_headers()
        self.wfile.write(body.getvalue())

    def log_message(self, *_details):
        pass


@contextmanager
def tile_server():
    with ThreadingHTTPServer(("127.0.0.1", 0), Tiles) as server:
        server.failing, server.referrers = False, set()
        server.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


def see(locator):
    expect(locator).to_be_visible(timeout=PATIENCE_MS)
    return locator


class Phone:
    def __init__(self, browser, live, player):
        live.until(lambda: map_buttons(player.private))
        address = live.telegram.open_web_app(player, map_button(player.private))
        self.context = browser.new_context(viewport=PHONE, reduced_motion="reduce")
        self.context.add_init_script(BRIDGE)
        self.page, self.errors, self.requests = self.context.new_page(), [], []
        self.page.set_default_timeout(PATIENCE_MS)
        self.page.on("pageerror", lambda error: self.errors.append(error))
        self.page.on("request", lambda request: self.requests.append(request))
        self.page.goto(f"{address}&tgWebAppThemeParams={quote(json.dumps(THEMES['light']))}")

    def reads(self, text):
        return see(self.page.get_by_text(text).first)

    def button(self, name):
        return self.page.get_by_role("button", name=name)

    def search(self, name):
        self.page.get_by_role("searchbox").fill(name)
        self.page.locator(".results").get_by_role("button", name=name).first.click()

    def inspect(self, state):
        """No axe violations in either theme, no name over another, and no sideways scrolling."""
        page = self.page
        if not page.evaluate("'axe' in window"):
            page.evaluate(AXE.read_text())
        for name, theme in THEMES.items():
            change = (
                "theme => Telegram.WebView.receiveEvent('theme_changed', {theme_params: theme})"
            )
            page.evaluate(change, theme)
            expect(page.locator("html")).to_have_attribute("data-theme", name)
            only = {"runOnly": ["color-contrast"]} if name == "dark" else {}
            found = page.evaluate("only => axe.run(only).then(r => r.violations)", only)
            assert not [(state, name, each["id"], each["nodes"][0]["html"]) for each in found]
            for size in (DESKTOP, PHONE) if SCREENSHOTS else ():
                page.set_viewport_size(size)
                page.evaluate("new Promise(drawn => setTimeout(drawn, 400))")
                page.screenshot(path=Path(SCREENSHOTS, f"{state}-{size['width']}-{name}.png"))
        assert page.evaluate(OVERLAPPING_NAMES) == []
        assert page.evaluate("document.body.scrollWidth") <= PHONE["width"]
