"""What axe finds on a page, and which of its controls are too small for a finger."""

from pathlib import Path

_AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
_TOO_SMALL = """() => [...document.querySelectorAll('a, button, select, input, summary, h1, h2')]
  .filter((each) => each.checkVisibility() && each.offsetHeight < (each.matches('h1, h2') ? 14 : 44))
  .map((each) => each.outerHTML)"""


def load_axe(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(_AXE.read_text("utf-8"))


def serious_faults(page):
    found = page.evaluate("axe.run({ resultTypes: ['violations'] })")["violations"]
    serious = [each for each in found if each["impact"] in ("serious", "critical")]
    return [(each["id"], each["nodes"][0]["html"]) for each in serious]


def too_small(page):
    return page.evaluate(_TOO_SMALL)
