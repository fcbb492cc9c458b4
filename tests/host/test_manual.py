"""The manual's links lead somewhere, its examples run, and the names that it uses exist."""

import doctest
import re
import shlex
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md"), *ROOT.glob("hardware/**/*.md")])


def prose(page):
    return re.sub(r"(?s)```.*?```", "", page.read_text("utf-8"))


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", prose(page))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_its_links_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", prose(page)):
        target = page.parent / file if file else page
        assert target.exists()
        assert not anchor or anchor in anchors(target)


def _pages_with(pattern):
    found = [page for page in PAGES if re.search(pattern, page.read_text("utf-8"))]
    return pytest.mark.parametrize(
        "page", found, ids=lambda page: page.relative_to(ROOT).as_posix()
    )


def _blocks(page):
    return re.findall(r"(?s)```\w*\n(.*?)```", page.read_text("utf-8"))


def _quoted(page):
    return re.findall(r"`([^`\n]+)`", prose(page))


def test_the_index_leads_to_every_page():
    index = (ROOT / "docs/README.md").read_text("utf-8")
    names = [page.relative_to(ROOT / "docs").as_posix() for page in ROOT.glob("docs/**/*.md")]
    assert [name for name in names if f"]({name})" not in index] == ["README.md"]


@_pages_with(">>> ")
def test_its_python_runs(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = page.read_text("utf-8").replace("```", "\n")
    examples = doctest.DocTestParser().get_doctest(text, {}, page.name, page.name, 0)
    flags = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
    failed, tried = doctest.DocTestRunner(optionflags=flags).run(examples)
    assert tried and not failed


@_pages_with("(?m)^bidglass ")
def test_its_commands_run_in_their_order(page, bidglass):
    assert bidglass("club", "import", ROOT / "tests/stored/3/site.bidglass").status == 0
    for line in (line for block in _blocks(page) for line in block.splitlines()):
        if line.startswith("bidglass "):
            result = bidglass(*shlex.split(line, comments=True)[1:])
            assert result.status == 0 and result.out, (line, result)


@_pages_with("(?m)^format: bidglass (board|track)")
def test_its_files_are_sound(page, bidglass):
    for block in _blocks(page):
        if kind := re.match(r"format: bidglass (\w+)", block):
            Path(f"example.{kind[1]}").write_text(block, "utf-8")
            assert bidglass("boards", "check", f"example.{kind[1]}").status == 0


@_pages_with(r"(?m)(^|`)make [a-z]")
def test_make_has_its_targets_and_variables(page):
    """tests/pico and tests/browser run the commands behind those that need a Pico or a browser."""
    makefile = (ROOT / "Makefile").read_text("utf-8")
    for line in [*_quoted(page), *"".join(_blocks(page)).splitlines()]:
        if found := re.match(r"(?:\w+=\S+ )?make ([\w-]+)", line):
            assert f"\n{found[1]}:" in makefile, line
            assert all(f"$({name})" in makefile for name in re.findall(r" ([A-Z_]+)=", line)), line


@_pages_with("`bidglass [a-z]")
def test_the_commands_in_its_text_have_those_flags(page, bidglass):
    for line in _quoted(page):
        if found := re.match(r"bidglass((?: [a-z][a-z-]*(?= |$)){1,2})", line.partition("\\|")[0]):
            words = found[1].split()
            result = bidglass(*words[: 1 + (words[0] in ("boards", "club", "race"))], "--help")
            flags = re.findall(r"--[a-z-]+", line.partition("\\|")[0])
            assert result.status == 0 and all(flag in result.out for flag in flags), line


@_pages_with(r"\.(py|js)`")
def test_the_source_files_that_it_names_exist(page):
    folders = ("firmware", "host", "shared_rules", "hardware", "tests")
    paths = [path.as_posix() for folder in folders for path in (ROOT / folder).rglob("*.*")]
    for name in _quoted(page):
        if re.fullmatch(r"[\w/]+\.(py|js|sql)", name) and not re.match("/|boot", name):
            assert any(path.endswith(f"/{name}") for path in paths), name
