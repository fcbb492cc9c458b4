"""The views of a race on the laptop, for views.py and for the check of their accessibility."""

from shared_rules.race.drivers import EASY
from shared_rules.race.lessons import Lesson
from tests.browser.thumbs import Thumb
from tests.support import racing
from tests.support.phones import phone as plain_phone
from tests.support.served import Watcher

NAMES = ("Markéta Nováková", "Ann", "Jürgen")
_TRACK = {"kind": "sections", "names": ["Kitchen spill", "Toy box", "Speedway"]}


def _both(name, *pages):
    for page in pages:
        yield name, page


def with_phones(web, data, host, phone):
    """Yields the name of each view, and the page that has it. The `phone` has come in."""
    line, thumb = Watcher(web), Thumb(phone)
    racing.start(line, NAMES, [EASY], _TRACK, preview=True)
    others = [plain_phone(line, name) for name in NAMES[1:]]
    phone.click(".names button >> nth=0")
    assert others[0].tap("ready", car=1, isReady=True) == 0
    phone.wait_for_selector("#ready:enabled")
    yield from _both("study", host, phone)
    phone.click("#legend")
    yield "legend", phone
    phone.click("dialog .main")
    others[1].tap("ready", car=2, isReady=True)
    phone.click("#ready")
    phone.wait_for_selector(".countdown:not(:empty)")
    yield from _both("countdown", host, phone)
    thumb.await_start()
    thumb.slide(racing.good_slides(racing.hosted_race(data), 0))
    others[0].tap("done", car=1)
    yield from _both("sliding", host, phone)
    phone.click("#done")
    host.wait_for_selector("[data-smiley='2']")
    yield from _both("done", host, phone)
    others[1].tap("done", car=2)
    host.wait_for_selector("[data-smiley='4']")
    yield from _both("smileys", host, phone)
    host.wait_for_selector(".effect")
    host.wait_for_selector(".running")
    yield from _both("driving", host, phone)
    while line.states[-1]["scene"]["round"] == 1:
        line.intend("hurry")
        host.wait_for_timeout(100)
    phone.click("#coach-0")
    phone.wait_for_selector(".coaching")
    yield "coach", phone
    phone.click("dialog .main")
    is_asked = False
    while (scene := line.states[-1]["scene"])["phase"] != "over":
        if scene["question"] and not is_asked:
            is_asked = True
            host.wait_for_selector("#spend:enabled")
            yield from _both("question", host, phone)
        for intention in ("count-down", "hurry"):
            line.intend(intention)
        line.intend("choose", isSpent=True)
        for car in (1, 2, 0):
            line.intend("done", car=car)
        host.wait_for_timeout(100)
    host.wait_for_selector("#rematch:enabled")
    yield from _both("over", host, phone)


def by_touch(page):
    """The set-up, a lesson, and the first round of a race alone."""
    thumb = Thumb(page)
    page.click(".fields .choices >> nth=0 >> button >> nth=2")
    page.fill("#new-name", NAMES[0])
    page.keyboard.press("Enter")
    yield "set-up"
    page.click("#model-0")
    yield "cars"
    page.click("[data-model='4']")
    page.click(".fields .choices >> nth=1 >> button >> nth=1")
    for section in (1, 3, 2):
        page.click(f".parts button >> nth={section}")
    yield "sections"
    page.click("#learn")
    for number in range(2):
        thumb.await_start()
        page.wait_for_selector("#done")
        yield f"lesson-{number + 1}"
        thumb.slide(Lesson(number, "").solution)
        page.click("#done.main")
        page.wait_for_selector("#go-on")
        if not number:
            yield "lesson-passed"
        page.click("#go-on")
    page.evaluate("location.hash = '#new'")
    page.click("#start")
    page.wait_for_selector("#count-down:enabled")
    yield "alone"
    page.click("#count-down")
    thumb.await_start()
    yield "alone-sliding"
