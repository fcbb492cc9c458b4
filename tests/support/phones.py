"""Visitors at the phones' door, without a browser. The door is on loopback too."""

import itertools
import json
import urllib.parse

from tests.support.served import Site, Watcher

DOOR = ("--lan", "--lan-address", "127.0.0.1")
_taps = itertools.count()


class Visitor(Site):
    """`source` is its own address."""

    def __init__(self, web, door, source="127.0.0.1"):
        address = urllib.parse.urlsplit(door["home"])
        self.host, self.port, self.source, self.lines = (
            address.hostname,
            address.port,
            source,
            web.lines,
        )

    def enter(self, key):
        """Returns the status."""
        with self.connect("/api/enter", "POST", body=json.dumps({"key": key})) as response:
            given = [each.partition(";")[0] for each in response.headers.get_all("set-cookie", [])]
            self.cookies = "; ".join(given) or self.cookies
            return response.status


class Phone(Watcher):
    def tap(self, do, **details):
        """As the page does it: for the moment that it shows, and once."""
        state = self.states[-1]
        usual = {"at": (state["controls"] or state["scene"]["live"])["at"], "tap": str(next(_taps))}
        return self.intend(do, **usual | details)

    @property
    def own(self):
        own_id = self.site.get("hello")["phone"]
        return next((each for each in self.phones["phones"] if each["id"] == own_id), None)


def phone(host, name=None, source="127.0.0.1", **options):
    """One that has come in with the key; and has taken a seat, if it has a `name`."""
    visitor = Visitor(host.site, host.phones["door"], source)
    assert visitor.enter(host.phones["door"]["key"]) == 200
    line = Phone(visitor, **options)
    assert not name or line.intend("sit", name=name) == 0
    return line
