"""What the host may ask of the table, on the laptop and in a browser alike."""

from bidglass._table import race_set_up, set_up
from bidglass._table.asked import Asked
from bidglass._table.race_lessons import lesson_json
from bidglass._table.table import Source, Table
from shared_rules.engine import HOST

STARTS = ("start", "start-race")


async def carry_out(table: Table, asked: Asked) -> object:
    """An intention for a game is answered with 0, or with why the engine refuses it."""
    laptop = table.laptop
    match asked.text("do"):
        case "offers":
            return await laptop.offers()
        case "printed-sides":
            return set_up.printed_sides()
        case "printed-board":
            return set_up.printed_board(asked)
        case "stored-boards":
            return await laptop.stored_boards()
        case "lay-out":
            return await laptop.lay_out(asked)
        case "race-catalogue":
            return race_set_up.catalogue(await laptop.tracks())
        case "lay-track":
            return await laptop.lay_track(asked)
        case "coach":
            return table.coaching(asked)
        case "lesson":
            return lesson_json(asked)
        case "start":
            await laptop.start(asked)
        case "start-race":
            await laptop.start_race(asked)
        case "show":
            pass  # the game that was put away
        case _:
            return await table.submit(HOST, asked)
    table.show(Source.LAPTOP)
    return 0
