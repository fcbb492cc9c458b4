"""Which pins the copper joins, from its shapes alone."""

import itertools
from typing import Any

import networkx
import shapely

from hardware.board.gerbers import SIDES, Artwork
from hardware.board.survey import Survey
from hardware.schematics.circuit import Circuit, Pin

_ROUNDING = 0.005  # of circles that are read as polygons


def _islands(artwork: Artwork, side: str) -> list[Any]:
    holes = shapely.union_all(artwork.plated + artwork.unplated)
    return list(shapely.get_parts(artwork.layers[side, "copper"] - holes))


def joined_pins(artwork: Artwork, survey: Survey) -> set[frozenset[Pin]]:
    """A pin reaches what touches the plated hole in its place."""
    graph, islands = networkx.Graph(), [i for side in SIDES for i in _islands(artwork, side)]
    for number, hole in enumerate(artwork.plated):
        for index, island in enumerate(islands):
            if island.dwithin(hole, _ROUNDING):
                graph.add_edge(f"hole {number}", f"island {index}")
        for pad in survey.pads:
            if pad.number and hole.contains(shapely.Point(pad.x, pad.y)):
                graph.add_edge(f"hole {number}", (pad.ref, pad.number))
    groups = networkx.connected_components(graph)
    return {frozenset(n for n in group if isinstance(n, tuple)) for group in groups} - {frozenset()}


def _named(pins: frozenset[Pin]) -> str:
    return ", ".join(f"{ref}.{number}" for ref, number in sorted(pins))


def copper_faults(
    artwork: Artwork, survey: Survey, circuit: Circuit, clearance: float
) -> list[str]:
    wanted = {frozenset(pins) for pins in circuit.nets.values()}
    every = {(ref, n + 1) for ref, part in circuit.parts.items() for n in range(len(part.pins))}
    wanted |= {frozenset([pin]) for pin in every.difference(*wanted)}
    found = joined_pins(artwork, survey)
    faults = [
        f"the circuit has the net {_named(pins)}; the copper has not" for pins in wanted - found
    ]
    faults += [
        f"the copper has the net {_named(pins)}; the circuit has not" for pins in found - wanted
    ]
    for side in SIDES:
        for one, other in itertools.combinations(_islands(artwork, side), 2):
            if one.dwithin(other, clearance - _ROUNDING):
                x, y = shapely.shortest_line(one, other).coords[0]
                faults.append(f"the {side} copper has too narrow a gap at {x:.1f}, {y:.1f}")
        faults += [
            f"{pad.ref}.{pad.number} is under the {side} solder mask"
            for pad in survey.pads
            if pad.number and not artwork.layers[side, "mask"].contains(shapely.Point(pad.x, pad.y))
        ]
    return sorted(faults)
