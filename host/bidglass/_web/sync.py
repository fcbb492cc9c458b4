"""The Sync button: one request to learn what would change, and a second to do just that."""

from contextlib import AbstractContextManager

from bidglass._club.record import Record
from bidglass._club.syncs import syncing
from bidglass._club.visits import Flash, OverUsb, Simulated
from bidglass._device.link import connect
from bidglass._device.sync import Plan, plan_for
from bidglass._formats.folder.changes import BoardsFolder
from bidglass._formats.folder.scan import scan_files, shipped
from bidglass._formats.library import KIND_NAMES, Item
from bidglass._table import Json
from bidglass._table.asked import Asked
from bidglass._table.table import Source
from bidglass._web.hub import Hub
from shared_rules.stored.paths import LIBRARY


def _plan_json(plan: Plan, removing: Plan, examples: list[Item]) -> Json:
    def listed(items: list[Item]) -> list[Json]:
        return [
            {
                "kind": KIND_NAMES.get(item.kind, "item"),
                "name": item.name,
                "isExample": item in examples,
                "newNames": plan.new_names(item),
            }
            for item in items
        ]

    return {
        "added": listed(plan.added),
        "changed": listed(plan.changed),
        "onlyThere": listed(removing.only_there),
        "unchanged": len(plan.unchanged),
        "damaged": plan.damaged,
        "keeping": plan.fingerprint,
        "removing": removing.fingerprint,
    }


def sync(hub: Hub, folder: BoardsFolder, asked: Asked) -> Json:
    """The sync is carried out only if `agreed` is the fingerprint of a plan that still holds."""
    scan = scan_files(folder.files())
    if scan.errors:
        return {"errors": list(map(str, scan.errors))}
    source = hub.table.handheld_at_hand if hub.simulation else Source.HANDHELD
    if hub.table.may_have_a_game(source) and not asked.flag("mayInterrupt"):
        return {"wouldInterrupt": True}
    examples = [] if hub.setup.boards else shipped("boards")
    agreed = asked.text("agreed") if asked.has("agreed") else None

    def weigh(old: bytes) -> tuple[Json, Plan | None]:
        plans = [plan_for(old, scan.items, prune, examples) for prune in (False, True)]
        chosen = next((plan for plan in plans if plan.fingerprint == agreed), None)
        if lost := chosen.lost if chosen else []:
            folder.keep_items(lost)
        return _plan_json(plans[0], plans[1], examples) | {
            "isDone": bool(chosen),
            "hasKept": bool(lost),
        }, chosen

    def for_the_club(record: Record, flash: Flash, plan: Plan) -> AbstractContextManager[list[str]]:
        return syncing(record, flash, plan.before, plan.after, folder.root)

    if source is Source.SIMULATOR and (simulation := hub.simulation):
        answer, chosen = weigh(simulation.chip.path(LIBRARY).read_bytes())
        if chosen:
            root, record = simulation.chip.root, hub.setup.simulators_record
            assert record
            with (
                simulation.stopped(),
                for_the_club(record, Simulated(root), chosen) as answer["news"],
            ):
                simulation.chip.write_file(LIBRARY, chosen.library)
        return answer | {"isSimulated": True}
    with hub.lent_port() as port, connect(port) as link:
        answer, chosen = weigh(link.read(LIBRARY) or b"")
        if chosen:
            with for_the_club(hub.setup.record, OverUsb(link), chosen) as answer["news"]:
                chosen.carry_out(link)
            hub.table.unfetched = {}
        return answer | {"lacksFirmware": not link.has_firmware()}
