"""Asking the workshop's server, as its page does."""

import base64
import json


def send(web, action, **request):
    return web.ask(f"/api/workshop/{action}", "POST", body=json.dumps(request))


def news(web, action, **request):
    status, text = send(web, action, **request)
    assert status == 200, text
    return [json.loads(line) for line in text.splitlines()]


def ask(web, action, **request):
    return news(web, action, **request)[-1]


def refusal(web, action, **request):
    status, text = send(web, action, **request)
    assert status == 409, text
    return text


def pasted(web, text, file=None):
    return ask(
        web, "paste", data=base64.b64encode(text.encode()).decode(), name="Pasted", file=file
    )


def earlier(web, file):
    """Every version that the page would list."""
    found = ask(web, "versions", file=file, skip=0)
    while len(found["versions"]) < found["count"]:
        found["versions"] += ask(web, "versions", file=file, skip=len(found["versions"]))[
            "versions"
        ]
    return found["versions"]


def bring_back(web, version):
    return ask(web, "bring-back", file=version["file"], version=version["version"])
