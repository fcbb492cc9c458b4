"""The built site behind a plain static server, and a look at what a browser keeps of it."""

import contextlib
import functools
import json
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from bidglass._site.build.folder import build
from shared_rules.race.live.race import LiveRace
from shared_rules.race.match import resumed_race
from shared_rules.robots.match import resumed_match

PATH = "games/our%20club/"
_READ = """async (path) => {
  const answer = (request) => new Promise((resolve) => { request.onsuccess = () => resolve(request.result); });
  const database = await answer(indexedDB.open(`bidglass ${location.pathname}`));
  const content = await answer(database.transaction('files').objectStore('files').get(path));
  database.close();
  return new TextDecoder().decode(content);
}"""
_IS_CACHED = """async (count) => {
  const names = await caches.keys();
  const whole = await Promise.all(names.map((cacheName) => caches.match('./', { cacheName })));
  return !!navigator.serviceWorker.controller && whole.filter(Boolean).length === count;
}"""


class _PlainHost(SimpleHTTPRequestHandler):
    """It knows only the oldest types of file, and sends no header of use."""

    def guess_type(self, path):
        is_known = Path(path).suffix in (".html", ".js", ".css", ".svg", ".png")
        return super().guess_type(path) if is_known else "application/octet-stream"

    def log_message(self, *_):
        pass


class _Server(ThreadingHTTPServer):
    request_queue_size = 64


def built(root):
    build(folder := root / "games" / "our club")
    return folder


class Hosted:
    def __init__(self, root):
        self._server = _Server(("127.0.0.1", 0), functools.partial(_PlainHost, directory=root))
        self.address = f"http://127.0.0.1:{self._server.server_port}/{PATH}"
        threading.Thread(target=self._server.serve_forever, daemon=True).start()

    def close(self):
        self._server.shutdown()
        self._server.server_close()


def hosted(root):
    return contextlib.closing(Hosted(root))


def await_cache(page, versions=1):
    for _ in range(600):
        if page.evaluate(_IS_CACHED, versions):
            return
        page.wait_for_timeout(100)
    raise AssertionError("the site is not cached")


def kept_game(page):
    stored = json.loads(page.evaluate(_READ, "game.json"))["match"]
    if stored["game"] == "race":
        return resumed_race(stored["saved"], 0, LiveRace)
    return resumed_match(stored["saved"], 0)
