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
from bidglass._formats.boards_folder import BoardsFolder, ConflictError, read_quietly
from bidglass._formats.folder import OWN_FOLDER, Content, bytes_in, content_of
from bidglass._formats.lines import warnings_to
from bidglass._formats.rewriting import tidy_name
from bidglass._formats.robots.entry import Entry
from bidglass._formats.robots.positions import require_round
from bidglass._formats.text import DATA, decoded
from bidglass._formats.versions import MOST, Version
from bidglass._solver.flaws import roster_flaws
from bidglass._solver.generate import LONGEST_PUZZLE, seeded
from bidglass._table.asked import Asked
from bidglass._table.drawings import flaw_json
from bidglass._web import Json, jobs, worker
from bidglass._web.hub import Hub
from bidglass._web.workshop import pushing, starts, syncing
from bidglass._web.workshop.contents import Draft, content_json, entry_in
from bidglass._web.workshop.pasting import link_code, read_pasted
from shared_rules.robots.board import Position
from shared_rules.robots.packed import MAX_PUZZLES

_EXAMPLES = BoardsFolder(DATA)
_MOST_PASTED, _VERSIONS_A_PAGE = 1000, 24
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


def _base(asked: Asked) -> bytes | None:
    return asked.data("base") if asked.has("base") else None


def _shelved(content: Content | UserError, path: Path) -> Json:
    return (
        {"error": str(content)}
        if isinstance(content, UserError)
        else {"content": content_json(content, path)}
    )


def _listing(folder: BoardsFolder) -> list[Json]:
    contents = folder.contents().items()
    return [{"file": folder.name_of(path)} | _shelved(content, path) for path, content in contents]


def _opened(folder: BoardsFolder, path: Path, data: bytes, content: Content | UserError) -> Json:
    return {"file": folder.name_of(path), "base": _base64(data)} | _shelved(content, path)


def _version_json(version: Version, file: str) -> Json:
    facts = {
        "file": file,
        "version": version.digest,
        "time": version.iso_time,
        "cause": version.cause,
    }
    return facts | _shelved(read_quietly(version.read(), Path(file)), Path(file))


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
            "keep": self._keep,
            "versions": self._versions,
            "bring-back": self._bring_back,
            "random-board": starts.random_board,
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
        folder = self._folder
        removed = [_version_json(folder.versions.of(file)[0], file) for file in folder.removed()]
        return {"files": _listing(folder), "removed": removed, "examples": _listing(_EXAMPLES)}

    def _open(self, asked: Asked) -> Json:
        folder = _EXAMPLES if asked.flag("isExample") else self._folder
        with warnings_to(lambda _: None):  # of the other files
            path = folder.require(asked.text("file"))
        data = bytes_in(path)
        opened = _opened(folder, path, data, content_of(data, path))
        return opened | {"codePage": decoded(data, str(path)).code_page}

    def _paste(self, asked: Asked) -> Json:
        file = Path(tidy_name(asked.text("file"))).name if asked.has("file") else None
        name = tidy_name(asked.text("name"))
        contents, base = read_pasted(asked.data("data"), name, file)
        listed = [content_json(each, Path(file or "club")) for each in contents[:_MOST_PASTED]]
        return {"contents": listed, "count": len(contents), "base": _base64(base)}

    def _free_name(self, asked: Asked) -> Json:
        return {"name": self._folder.free_name(asked.text("name"))}

    def _check(self, asked: Asked) -> Json | _Job:
        draft = Draft(asked.part("content"))
        if draft.faults:
            return {"problems": draft.problems}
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

    def _written(self, path: Path, data: bytes) -> Json:
        return _opened(self._folder, path, data, read_quietly(data, path))

    def _save(self, asked: Asked) -> Json:
        draft = Draft(asked.part("content"))
        file = asked.text("file") if asked.has("file") else None
        try:
            content, is_copy = draft.sound_content(), asked.flag("isCopy")
            saved = self._folder.save(file, _base(asked), content, draft.name, draft.kind, is_copy)
        except ConflictError as conflict:
            return {"conflict": self._written(conflict.path, conflict.data)}
        return self._written(*saved)

    def _keep(self, asked: Asked) -> Json:
        """A draft that no file could hold stays in the browser."""
        draft = Draft(asked.part("content"))
        if not draft.faults:
            self._folder.keep_draft(asked.text("file"), _base(asked), draft.content)
        return {"isKept": not draft.faults}

    def _remove(self, asked: Asked) -> Json:
        self._folder.remove(asked.text("file"))
        return {}

    def _versions(self, asked: Asked) -> Json:
        file, skipped = asked.text("file"), asked.number("skip", range(MOST + 1))
        earlier = self._folder.earlier(file)
        page = earlier[skipped : skipped + _VERSIONS_A_PAGE]
        return {"versions": [_version_json(each, file) for each in page], "count": len(earlier)}

    def _bring_back(self, asked: Asked) -> Json:
        return self._written(*self._folder.bring_back(asked.text("file"), asked.text("version")))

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
        return _Job(None, worker.make_puzzles, (board, count, fewest, most, robots, seeded()))
