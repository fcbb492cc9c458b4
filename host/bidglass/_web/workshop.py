"""The workshop over HTTP. An answer is lines of JSON, which are sent as they come."""

import contextlib
import functools
import json
from collections.abc import AsyncIterator

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response, StreamingResponse

from bidglass._formats.folder.files import OWN_FOLDER
from bidglass._web import processes
from bidglass._web.hub import Hub
from bidglass._web.sync import sync
from bidglass._workshop.actions import Workshop


class WorkshopRoute:
    def __init__(self, hub: Hub) -> None:
        folder = hub.setup.boards or OWN_FOLDER
        self._workshop = Workshop(folder, processes.run, lambda at: hub.table.is_being_played(at))
        self._workshop.actions["sync"] = functools.partial(sync, hub, self._workshop.folder)

    async def answer(self, request: Request) -> Response:
        if (action := request.path_params["action"]) not in self._workshop.actions:
            raise HTTPException(404, "The workshop has no such action. Reload the page.")
        answers = self._workshop.answers(action, await request.body())
        first = await anext(answers)  # a refusal comes here, in time for its own status

        async def lines() -> AsyncIterator[str]:
            async with contextlib.aclosing(answers):
                yield "" if first is None else json.dumps(first) + "\n"
                async for news in answers:
                    yield json.dumps(news) + "\n"

        return StreamingResponse(lines(), media_type="application/jsonl")
