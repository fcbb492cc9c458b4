"""Commands that delete or replace, and their advice, on the emulated Pico."""

import re
import shlex
import shutil

from bidglass._device.backup import pack_backup, read_device
from bidglass._formats.folder.scan import scan_folder, shipped
from bidglass._formats.library import pack_library, unpack_library
from shared_rules.stored import paths
from tests.pico.installed import command, installed_flash, linked
from tests.pico.rig import EmulatedPico
from tests.pico.test_laptop_tools import refused, succeeded
from tests.support.boards import CORNER
from tests.support.generated import many_boards


def on(pico):
    with linked(pico) as link:
        return set(unpack_library(link.read(paths.LIBRARY))[0])


def leave_free(pico, kb):
    with linked(pico) as link:
        link.run("f = open('/filler', 'wb')")
        link.run(f"for _ in range({link.free_bytes() // 4096 - 8}): f.write(bytes(4088))")
        while link.free_bytes() > kb * 1024:
            link.run("f.write(bytes(2000))")
        link.run("f.close()")


def test_what_a_prune_or_an_edit_removes_comes_back_by_the_printed_command(tmp_path):
    (folder := tmp_path / "boards").mkdir()
    (folder / "mine.board").write_text(CORNER)
    with EmulatedPico(installed_flash()) as pico:
        pico.write_file(paths.LIBRARY, pack_library(theirs := many_boards(3)))
        said = succeeded(command(pico, "sync", "--prune", cwd=tmp_path))
        assert on(pico) == (first := {*scan_folder(folder).items, *shipped("boards")})
        succeeded(
            command(pico, *shlex.split(re.search("run: bidglass (.*)", said)[1]), cwd=tmp_path)
        )
        (folder / "mine.board").write_text(CORNER.replace("B", " "))
        said = succeeded(command(pico, "sync", cwd=tmp_path))
        assert "1 changed" in said and len(list(tmp_path.iterdir())) == 2
        succeeded(command(pico, *shlex.split(re.search("run: bidglass (.*)", said)[1])))
        assert on(pico) == first | set(theirs)


def test_the_advice_for_a_full_flash_makes_room(tmp_path):
    boards = many_boards(200)
    with EmulatedPico(installed_flash()) as pico:
        pico.write_file(paths.LIBRARY, pack_library(boards))
        leave_free(pico, 8)
        with linked(pico) as link:
            before = read_device(link)
        (tmp_path / "b.zip").write_bytes(pack_backup({"synced.lib": pack_library(boards[:5])}))
        full = command(pico, "restore", "b.zip", cwd=tmp_path)
        refused(
            full,
            "'bidglass boards pull', move some out of that folder, and run 'bidglass sync --prune'",
        )
        assert re.search(r"and \d KB are free", full.stderr)
        with linked(pico) as link:
            assert read_device(link) == before
        succeeded(command(pico, "boards", "pull", cwd=tmp_path))
        for path in sorted((tmp_path / "boards").iterdir())[10:]:
            shutil.move(path, tmp_path)
        refused(command(pico, "sync", cwd=tmp_path), "flash is full")
        assert "190 deleted" in succeeded(command(pico, "sync", "--prune", cwd=tmp_path))
        assert on(pico) == {*boards[:10], *shipped("boards")}
        assert scan_folder(next(tmp_path.glob("bidglass-pruned-*"))).items == boards[10:]
        succeeded(command(pico, "restore", "b.zip", cwd=tmp_path))
        assert on(pico) == set(boards[:5])
