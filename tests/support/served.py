"""`bidglass web` as a user starts it, and a watcher without a browser."""

import contextlib
import http.client
import json
import queue
import signal
import subprocess
import sys
import threading
import time

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect


def until(condition, seconds=30):
    """Returns what it finds. The limit is only against waiting for ever."""
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.01)
    return found


class Site:
    """One of the server's two doors, as one visitor sees it."""

    host, source, cookies = "127.0.0.1", "127.0.0.1", ""

    def connect(self, path, method="GET", host=None, body=None, **headers):
        connection = http.client.HTTPConnection(host or self.host, self.port, 60, (self.source, 0))
        headers = {"Cookie": self.cookies} | {k.replace("_", "-"): v for k, v in headers.items()}
        connection.request(method, path, body, headers)
        return connection.getresponse()

    def ask(self, path, method="GET", **details):
        with self.connect(path, method, **details) as response:
            return response.status, response.read().decode()

    def get(self, path):
        status, text = self.ask(f"/api/{path}")
        assert status == 200, text
        return json.loads(text)


class Server(Site):
    def __init__(self, process):
        self.process, self.is_killed = process, False
        self.printed, self.lines = "", contextlib.ExitStack()
        while "Ctrl-C" not in self.printed:
            self.printed += (line := process.stdout.readline())
            assert line, process.stderr.read()
        self.address = self.printed.split()[3]
        self.port = int(self.address.rstrip("/").rpartition(":")[2])

    def kill(self):
        self.is_killed = True
        self.process.kill()
        self.process.wait()


@contextlib.contextmanager
def served(*arguments, cwd=None, command=(sys.executable, "-m", "bidglass")):
    """Unless the test has killed it, it must end on Ctrl-C. It must have had nothing to complain of."""
    words = [*command, "web", "--no-browser", "--listen", "0", *map(str, arguments)]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen(words, cwd=cwd, preexec_fn=_hear_ctrl_c, **pipes) as process:
        try:
            with (server := Server(process)).lines:
                yield server
            process.send_signal(signal.SIGINT)
            server.complaints = process.communicate(timeout=30)[1]
            assert server.is_killed or process.returncode == 0, server.complaints
            assert "Traceback" not in server.complaints, server.complaints
        finally:
            process.kill()


def _hear_ctrl_c():
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # a shell's background job ignores it


class Watcher(threading.Thread):
    """A page's line. It keeps each event as (when it came, its topic, its state)."""

    def __init__(self, site, **options):
        super().__init__(daemon=True)
        self.events, self.signs_of_life, self._answers = [], 0, queue.Queue()
        options |= {
            "additional_headers": {"Cookie": site.cookies},
            "source_address": (site.source, 0),
        }
        line = connect(f"ws://{site.host}:{site.port}/api/live", proxy=None, **options)
        self.line, self.site = site.lines.enter_context(line), site
        self.start()
        until(lambda: self.states)

    def run(self):
        with contextlib.suppress(ConnectionClosed):
            for message in map(json.loads, self.line):
                if message["topic"] == "answer":
                    self._answers.put(message)
                elif message["topic"] == "alive":
                    self.signs_of_life += 1
                else:
                    self.events.append((time.monotonic(), message["topic"], message["state"]))

    def say(self, text):
        """Returns the answer, or the text of an error."""
        self.line.send(text)
        answer = self._answers.get(timeout=60)
        return answer.get("error", answer.get("state"))

    def intend(self, do, **details):
        return self.say(json.dumps(details | {"do": do}))

    @property
    def states(self):
        return [state for _, topic, state in self.events if topic == "table"]

    @property
    def phones(self):
        return [state for _, topic, state in self.events if topic == "phones"][-1]

    @property
    def controllers(self):
        return [state for _, topic, state in self.events if topic == "controller"]

    def sees(self, **facts):
        """Waits until the scene or the state has these values, and returns the scene."""

        def scene():
            state = self.states[-1]
            return facts.items() <= (state | (state["scene"] or {})).items() and state

        return until(scene)["scene"]


class Plugged:
    """A handheld on a cable that can be pulled, with a thumb that waits its turn at the chip."""

    def __init__(self, handheld, port):
        self.handheld, self.port, self._cable = handheld, port, None

    def __enter__(self):
        from tests.pico.cable import Cable  # which Windows cannot import

        self._cable = Cable(self.handheld.chip, self.port).__enter__()
        return self

    def __exit__(self, *_):
        if self._cable:
            self._cable.__exit__()
        self._cable = None

    plug, pull = __enter__, __exit__

    def holding_still(self):
        return self._cable.lock if self._cable else contextlib.nullcontext()

    def play(self, keys):
        with self.holding_still():
            self.handheld.play(keys)
