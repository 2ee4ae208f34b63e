"""A desktop that is hosting, and people at phones who use only their fingers. Everything is on loopback."""

import json
import shutil
import time
from contextlib import contextmanager

from playwright.sync_api import sync_playwright
from PySide6.QtWidgets import QApplication

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
PHONE = {"viewport": {"width": 390, "height": 730}, "has_touch": True, "is_mobile": True}
PATIENCE = 30

REACH = """([keys, kind]) => {
  const { stage, hand } = table;
  for (const key of keys) {
    for (const pane of table.panes) {
      if (!pane.onScreen(key)) pane.frame([key]);
      const [middle, piece] = [pane.onScreen(key), stage.pieces.get(key)];
      for (const dx of middle ? [0, -0.25, 0.25, -0.42, 0.42] : []) {
        for (const dy of [0, -0.25, 0.25, -0.42, 0.42]) {
          const point = { x: middle.x + dx * piece.w * pane.scale, y: middle.y + dy * piece.h * pane.scale };
          const at = document.elementFromPoint(point.x, point.y) === pane.canvas && pane.onTable(point);
          const meant = at && table.meaningOf(at, 0);
          if (meant && meant[kind] === key) return point;
        }
      }
    }
  }
  return null;
}"""
"""A point that means one of these pieces, after sliding it into view as a finger would."""


def until(condition):
    """The desktop runs meanwhile."""
    deadline = time.monotonic() + PATIENCE
    while True:
        QApplication.processEvents()
        if found := condition():
            return found
        assert time.monotonic() < deadline, "nothing came of it"
        time.sleep(0.002)


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=FLAGS)
        yield browser
        browser.close()


def host(window, match):
    """Start a game for phones, and return its gathering once it listens."""
    window.gather(match)
    return listening(window)


def listening(window):
    gathering = window._game.hosting.gathering
    assert gathering.address == "127.0.0.1"
    until(lambda: gathering.listening)
    return gathering


class Phone:
    def __init__(self, browser, link, locale="en-GB", *, brisk=True, **device):
        """A `brisk` phone's clock runs so fast that no two taps are taken for a double one."""
        self.context = browser.new_context(**{**PHONE, "locale": locale, "reduced_motion": "reduce", **device})
        if brisk:
            self.context.add_init_script(
                "const now = performance.now.bind(performance); performance.now = () => 100 * now();"
            )
        self.page, self.errors, self.requests = self.context.new_page(), [], []
        self.page.on("pageerror", self.errors.append)
        self.page.on("request", lambda request: self.requests.append(request.url))
        self.page.on("console", lambda line: self.errors.append(line.text) if "Security" in line.text else None)
        self._touch = self.context.new_cdp_session(self.page)
        self.open(link)

    def open(self, link=None):
        self.page.goto(link) if link else self.page.reload()
        self.page.evaluate("import('./main.js').then((page) => { window.table = page.table; })")

    def __call__(self, expression):
        return self.page.evaluate(expression)

    @property
    def scene(self):
        """Without its pieces."""
        return json.loads(
            self("JSON.stringify(table.stage.scene && { ...table.stage.scene, pieces: null, log: null })")
        )

    def text(self, selector="body"):
        return self.page.inner_text(selector)

    def press(self, text, within="body"):
        find = """([text, within]) => {
          const all = [...document.querySelectorAll(`${within} button`)];
          const found = all.find((each) => each.textContent === text && each.checkVisibility() && !each.disabled);
          found?.scrollIntoView({ block: "center" });
          const box = found?.getBoundingClientRect();
          return box && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
        }"""
        self.tap(until(lambda: self.page.evaluate(find, [text, within])))

    def tap(self, point):
        self.page.touchscreen.tap(point["x"], point["y"])

    def touch(self, kind, *points):
        fingers = [{"id": number, **point} for number, point in enumerate(points)]
        self._touch.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": fingers})

    def ask_to_join(self, name, seat):
        """`seat` is its place in the list, where the last is to watch."""
        until(self.page.locator("#door .seat").count)
        self.page.locator("#door .seat").nth(seat).tap()
        self.page.fill("#door input", name)
        self.page.tap("#door .primary")

    def join(self, gathering, name, seat=0):
        self.ask_to_join(name, seat)
        gathering.answer(until(lambda: gathering.presence.knocks)[0], admitted=True)
        until(lambda: self.scene)
        return self

    def reach(self, keys, kind):
        for tab in (None, 0, 1):
            if tab is not None:
                self.page.locator("#tabs button").nth(tab).tap()
                self("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
            if point := self.page.evaluate(REACH, [keys, kind]):
                return point
        raise AssertionError(f"no finger can reach any of {keys}")

    def perform(self, action, *, by_drag=False):
        """Any action of the board or the bar."""
        offer, targets = self("table.stage.scene.offer"), action.get("targets", [])
        if action["place"] == "board":
            grip, anywhere = self.reach(action["pieces"], "piece"), "*" in targets
            if by_drag and targets and not anywhere and self.page.locator("#players").is_hidden():
                self._drag(grip, targets)
            else:
                self.tap(grip)
                if targets and not anywhere:
                    self.tap(self.reach(targets, "target"))
        if action["place"] == "bar" or self("table.hand.held || document.querySelector('#sheet').open"):
            self._confirm(action)
        until(lambda: self("table.stage.scene.offer") != offer)

    def skip_to(self, action):
        """As if it had been touched, which is quicker."""
        offer = self.page.evaluate(
            """(at) => {
              table.choose([Object.assign(table.hand.actions[at], { question: "" })]);
              return table.stage.scene.offer;
            }""",
            action["number"],
        )
        until(lambda: self("table.stage.scene.offer") != offer)

    def _drag(self, grip, targets):
        self.touch("Start", grip)
        self.touch("Move", {"x": grip["x"] + 12, "y": grip["y"] - 12})
        until(lambda: self("table.hand.held"))
        drop = self.page.evaluate(REACH, [targets, "target"])
        self.touch("Move", drop or grip)
        time.sleep(0.15)  # or Chromium takes it for a fling, and the next tap for the end of that
        self.touch("End")
        if not drop:
            self.tap(self.reach(targets, "target"))

    def _confirm(self, action):
        shown = self("[...document.querySelectorAll('#bar button')].map((each) => each.textContent)")
        listed = self("document.querySelector('#sheet').open")
        if not listed and action["label"] not in shown:
            self.press(next(text for text in shown if text.endswith("›")), "#bar")
            listed = True
        self.press(action["label"], "#sheet" if listed else "#bar")
        if "question" in action:
            self.press(action["label"], "#sheet footer")

    def shut_eyes(self):
        """Painting without a graphics card is most of a long test's time."""
        self("table.stage.paint = () => {}")

    def has_every_picture(self):
        return self("""import('./pictures.js').then(({ pictures }) => [table.stage.scene.backdrop,
            ...table.stage.scene.pieces.map((piece) => piece.picture)].every((name) => !name || pictures.has(name)))""")


def choose(scene, rng):
    """Something that a player might do, which tends to get on with the game."""
    numbered = (each | {"number": number} for number, each in enumerate(scene["actions"]))
    actions = [each for each in numbered if each["place"] in ("board", "bar") and not each.get("spare")]
    committing = [each for each in actions if not each.get("draft")]
    return rng.choice(committing if committing and rng.random() < 0.6 else actions)
