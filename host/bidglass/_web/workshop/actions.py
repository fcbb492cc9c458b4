"""What the workshop's page may ask for. Long work is answered as it goes, in lines of JSON."""

import asyncio
import base64
import contextlib
import json
from collections.abc import AsyncIterator, Callable
from dataclasses import dataclass
from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response, StreamingResponse

from bidglass._api.solving import MOST_ROUTES
from bidglass._errors import UserError
from bidglass._flaws import roster_flaws
from bidglass._formats.folder import OWN_FOLDER, bytes_in, content_of
from bidglass._formats.lines import warnings_to
from bidglass._formats.rewriting import tidy_name
from bidglass._formats.robots.entry import Entry
from bidglass._formats.robots.positions import require_round
from bidglass._formats.text import DATA
from bidglass._making import LONGEST_PUZZLE
from bidglass._web import Json, jobs, worker
from bidglass._web.drawings import flaw_json
from bidglass._web.hub import Hub
from bidglass._web.workshop import pushing, starts, syncing
from bidglass._web.workshop.asked import Asked
from bidglass._web.workshop.boards_folder import BoardsFolder, ChangedError
from bidglass._web.workshop.contents import Draft, content_json, entry_in
from bidglass._web.workshop.pasting import link_code, read_pasted
from shared_rules.robots.board import Position
from shared_rules.robots.packed import MAX_PUZZLES

_EXAMPLES = BoardsFolder(DATA)
_MOST_PASTED = 1000
_SECONDS_AN_ANSWER = 20


@dataclass(frozen=True)
class _Job:
    """An answer that is known at once, if any; and then the news of one of worker.py's jobs."""

    first: Json | None
    job: Callable[..., None]
    arguments: tuple[object, ...]

    async def lines(self) -> AsyncIterator[str]:
        if self.first:
            yield json.dumps(self.first) + "\n"
        async with contextlib.aclosing(jobs.news_of(self.job, *self.arguments)) as all_news:
            async for news in all_news:
                yield json.dumps(news) + "\n"


def _base64(data: bytes | None) -> str | None:
    return base64.b64encode(data).decode() if data else None


def _listing(folder: BoardsFolder) -> list[Json]:
    return [
        {"file": folder.name_of(path)}
        | (
            {"error": str(content)}
            if isinstance(content, UserError)
            else {"content": content_json(content, path)}
        )
        for path, content in folder.contents().items()
    ]


def _opened(folder: BoardsFolder, path: Path, data: bytes) -> Json:
    content = content_json(content_of(data, path), path)
    return {"file": folder.name_of(path), "base": _base64(data), "content": content}


class Workshop:
    def __init__(self, hub: Hub) -> None:
        self._hub, self._folder = hub, BoardsFolder(hub.setup.boards or OWN_FOLDER)
        self._actions: dict[str, Callable[[Asked], Json | _Job]] = {
            "shelf": self._shelf,
            "open": self._open,
            "paste": self._paste,
            "free-name": self._free_name,
            "check": self._check,
            "link": self._link,
            "save": self._save,
            "remove": self._remove,
            "random-board": starts.random_board,
            "printed-sides": starts.printed_sides,
            "printed-board": starts.printed_board,
            "random-round": starts.random_round,
            "random-rows": starts.random_rows,
            "push": pushing.push,
            "solve": self._solve,
            "answers": self._answers,
            "puzzles": self._puzzles,
            "sync": lambda asked: syncing.sync(hub, self._folder, asked),
        }

    async def answer(self, request: Request) -> Response:
        if not (action := self._actions.get(request.path_params["action"])):
            raise HTTPException(404, "The workshop has no such action. Reload the page.")
        body, warnings = await request.body(), list[str]()
        with warnings_to(warnings.append):
            found = await asyncio.to_thread(lambda: action(Asked.of(body)))
        if isinstance(found, _Job):
            return StreamingResponse(found.lines(), media_type="application/jsonl")
        said = {"warnings": list(dict.fromkeys(warnings))} if warnings else {}
        return Response(json.dumps(found | said) + "\n", media_type="application/json")

    def _shelf(self, asked: Asked) -> Json:
        return {"files": _listing(self._folder), "examples": _listing(_EXAMPLES)}

    def _open(self, asked: Asked) -> Json:
        folder = _EXAMPLES if asked.flag("isExample") else self._folder
        with warnings_to(lambda _: None):  # of the other files
            path = folder.require(asked.text("file"))
        return _opened(folder, path, bytes_in(path))

    def _paste(self, asked: Asked) -> Json:
        contents, base = read_pasted(asked.data("data"), tidy_name(asked.text("name")))
        listed = [content_json(content, Path()) for content in contents[:_MOST_PASTED]]
        return {"contents": listed, "count": len(contents), "base": _base64(base)}

    def _free_name(self, asked: Asked) -> Json:
        return {"name": self._folder.free_name(asked.text("name"))}

    def _check(self, asked: Asked) -> Json | _Job:
        draft = Draft(asked.part("content"))
        if draft.faults:
            return {"problems": draft.faults}
        content, file = draft.content, asked.text("file") if asked.has("file") else None
        with warnings_to(lambda _: None):
            path = self._folder.find(file) or self._folder.new_path(draft.name, draft.kind)
            problems = [{"text": text} for text in self._folder.objections(path, content)]
        if isinstance(content, Entry):
            first = {"problems": problems, "link": link_code(content)}
            return _Job(first, worker.find_flaws, (content,))
        if isinstance(content, dict):
            problems += map(flaw_json, roster_flaws(content))
            return {"problems": problems, "shown": content}
        problems += map(flaw_json, content.problems())
        return {"problems": problems, "link": link_code(content)}

    def _link(self, asked: Asked) -> Json:
        return {"link": link_code(Draft(asked.part("content")).sound_content())}

    def _save(self, asked: Asked) -> Json:
        draft = Draft(asked.part("content"))
        file = asked.text("file") if asked.has("file") else None
        base = asked.data("base") if asked.has("base") else None
        try:
            saved = self._folder.save(file, base, draft.sound_content(), draft.name, draft.kind)
        except ChangedError:
            return {"hasChanged": True}
        with warnings_to(lambda _: None):
            return _opened(self._folder, *saved)

    def _remove(self, asked: Asked) -> Json:
        self._folder.remove(asked.text("file"), asked.data("base"))
        return {}

    def _to_be_solved(self, position: Position) -> Position:
        require_round(Entry("this board", position))
        if self._hub.table.is_being_played(position):
            raise UserError("this round is being played. Solve it once it is over.")
        return position

    def _solve(self, asked: Asked) -> _Job:
        position = self._to_be_solved(entry_in(asked).position)
        return _Job(None, worker.solve_all, (position, asked.flag("ricochet"), MOST_ROUTES))

    def _answers(self, asked: Asked) -> _Job:
        puzzles = [self._to_be_solved(puzzle) for puzzle, _ in entry_in(asked).puzzles]
        return _Job(None, worker.solve_each, (puzzles, False, _SECONDS_AN_ANSWER))

    def _puzzles(self, asked: Asked) -> _Job:
        board, lengths = entry_in(asked).position.board, range(1, LONGEST_PUZZLE + 1)
        fewest, most = sorted(asked.number(key, lengths) for key in ("fewest", "most"))
        count, robots = asked.number("count", range(1, MAX_PUZZLES + 1)), 4 + asked.flag("silver")
        return _Job(
            None, worker.make_puzzles, (board, count, fewest, most, robots, starts.fresh_rng())
        )
