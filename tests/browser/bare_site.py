"""The site's own scripts and policy on a page with no Python, and a device that drives them."""

import re
import shutil

from game.sitebuild.offline import write_service_worker
from tests.browser.harness import PATIENCE_MILLISECONDS

START = """
window.parlor = { app: "./APP/" };
window.heard = [];
addEventListener("parlor:action", ({ detail }) => {
  const lines = /^relay-message ([^]*)/.exec(detail)?.[1].split("\\n");
  heard.push(...(lines?.map((line) => `relay-message ${line}`) ?? [detail]));
  sessionStorage.heard = [sessionStorage.heard, detail.slice(0, 99)];
});
"""


def write_bare_site(site, folder, app="app-0123456789"):
    """Another name for `app` makes another release."""
    (folder / app).mkdir(parents=True)
    for name in ("runtime.js", "relay.js"):
        shutil.copy(next(site.glob(f"app-*/{name}")), folder / app)
    (folder / app / "start.js").write_text(START.replace("APP", app))
    tags = re.findall(
        '<meta (?:http-equiv|property="og:site_name").*>', (site / "index.html").read_text("utf-8")
    )
    scripts = (f'<script src="./{app}/{name}.js"></script>' for name in ("start", "runtime"))
    head = "".join([*tags, '<link rel="icon" href="data:,">'])
    (folder / "index.html").write_text(f"<!doctype html><head>{head}</head>{''.join(scripts)}")
    (folder / "join.html").write_text("<!doctype html><head></head>")
    write_service_worker(folder, (site / "sw.js").read_text("utf-8").partition("\n")[2])
    shutil.copy(site / "relay.json", folder)
    return folder


class Device:
    def __init__(self, page, url):
        self.page, self.errors = page, []
        page.set_default_timeout(PATIENCE_MILLISECONDS)
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda m: "relay link" in m.text and self.errors.append(m.text))
        page.goto(url)

    def do(self, *command):
        script = "c => { const n = heard.length; parlor.relay(...c); return heard.length - n }"
        assert self.page.evaluate(script, command) == 0, "answered inside the command"
        return self

    def hear(self, start):
        """Waits for an answer, takes it from the list, and returns what follows `start`."""
        script = """start => {
            const place = heard.findIndex((each) => each.startsWith(start));
            return place >= 0 && heard.splice(place, 1);
        }"""
        (found,) = self.page.wait_for_function(script, arg=start, polling=10).json_value()
        return found.removeprefix(start).strip()

    def unheard(self, start=""):
        return [each for each in self.page.evaluate("heard") if each.startswith(start)]

    def host(self):
        return self.do("host", "own").hear("relay-hosting")

    def meet(self, host):
        """Waits for a new session, and returns the id that the host knows this guest by."""
        self.hear("relay-session host")
        return host.hear("relay-session")

    def talk(self, host, peer, text):
        """Messages may be lost, so each is repeated until it arrives."""
        for sender, to, hearer, name in ((self, "host", host, peer), (host, peer, self, "host")):
            repeat = "c => (parlor.relay(...c), setInterval(parlor.relay, 500, ...c))"
            timer = sender.page.evaluate(repeat, ["send", to, text])
            assert hearer.hear(f"relay-message {name} {text}") == ""
            sender.page.evaluate("timer => clearInterval(timer)", timer)
