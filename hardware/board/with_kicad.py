"""Lays the board out, checks its design rules and plots it. It runs in KiCad 6's own Python."""

import itertools
import json
import math
import os
import re
import sys
import tempfile
import zipfile
from pathlib import Path
from typing import Any

import pcbnew

from hardware.board import GERBERS, KICAD, SURVEY
from hardware.board.footprints import FOOTPRINTS
from hardware.board.layout import Label, Layout, Place, Point
from hardware.board.survey import Pad, Survey, design_digest, file_digest
from hardware.schematics.circuit import Circuit, Pin, board_build

_LIBRARY = Path(os.environ.get("KICAD6_FOOTPRINT_DIR", "/usr/share/kicad/footprints"))
_ORIGIN = (148, 50)  # on KiCad's sheet
_MITRE, _SILK_WIDTH, _POUR_CLEARANCE = 1.5, 0.15, 0.3
_SILK = (pcbnew.F_SilkS, pcbnew.B_SilkS)
_COPPER = (pcbnew.F_Cu, pcbnew.B_Cu)
_PLOTTED = ("F_Cu", "B_Cu", "F_Mask", "B_Mask", "F_SilkS", "B_SilkS", "Edge_Cuts")
_LIBRARY_TABLE = """(fp_lib_table
  (lib (name "bidglass")(type "KiCad")(uri "${KIPRJMOD}/bidglass.pretty")(options "")(descr ""))
)
"""


def _at(x: float, y: float) -> Any:
    return pcbnew.wxPointMM(round(_ORIGIN[0] + x, 4), round(_ORIGIN[1] + y, 4))


def _where(item: Any) -> Point:
    x, y = pcbnew.ToMM(item.GetPosition())
    return round(x - _ORIGIN[0], 3), round(y - _ORIGIN[1], 3)


def _mitred(corners: list[Point]) -> list[Point]:
    points = corners[:1]
    for before, here, after in zip(corners, corners[1:], corners[2:], strict=False):
        cut = min(_MITRE, math.dist(before, here) / 2, math.dist(here, after) / 2)
        for other in (before, after):
            part = cut / math.dist(here, other)
            x, y = (round(a + part * (b - a), 3) for a, b in zip(here, other, strict=True))
            points.append((x, y))
    return list(dict.fromkeys([*points, corners[-1]]))


class _Drafter:
    def __init__(self, layout: Layout, folder: Path) -> None:
        self.board, self._layout, self._folder = pcbnew.BOARD(), layout, folder
        self._pads: dict[Pin, Any] = {}

    def place(self, ref: str, value: str, footprint: str, place: Place) -> None:
        library, name = footprint.split(":")
        folder = (self._folder if library == "bidglass" else _LIBRARY) / f"{library}.pretty"
        part = pcbnew.FootprintLoad(str(folder), name)
        self.board.Add(part)
        part.SetFPID(pcbnew.LIB_ID(library, name))
        part.SetReference(ref)
        part.SetValue(value)
        # Our labels say more than the library's, whose lines are too thin for some makers.
        for item in (part.Reference(), *part.GraphicalItems()):
            if item.GetLayer() == pcbnew.F_SilkS and isinstance(item, pcbnew.FP_TEXT):
                item.SetLayer(pcbnew.F_Fab)
            elif item.GetLayer() == pcbnew.F_SilkS:
                item.SetWidth(pcbnew.FromMM(_SILK_WIDTH))
        part.SetPosition(_at(place.x, place.y))
        part.SetOrientationDegrees(place.turn)
        if place.on_back:
            part.Flip(part.GetPosition(), True)
        self._pads |= {(ref, int(pad.GetNumber())): pad for pad in part.Pads() if pad.GetNumber()}

    def join(self, name: str, pins: list[Pin]) -> None:
        self.board.Add(net := pcbnew.NETINFO_ITEM(self.board, name))
        for pin in pins:
            self._pads[pin].SetNet(net)

    def route(self) -> None:
        for track in self._layout.tracks:
            start, end = self._pads[track.start], self._pads[track.end]
            for one, other in itertools.pairwise(
                _mitred(track.corners(_where(start), _where(end)))
            ):
                piece = pcbnew.PCB_TRACK(self.board)
                piece.SetNet(start.GetNet())
                self._stretch(piece, one, other, _COPPER[track.on_back], self._layout.track_width)

    def _stretch(self, item: Any, start: Point, end: Point, layer: int, width: float) -> None:
        item.SetStart(_at(*start))
        item.SetEnd(_at(*end))
        item.SetLayer(layer)
        item.SetWidth(pcbnew.FromMM(width))
        self.board.Add(item)

    def line(self, start: Point, end: Point, layer: int, width: float) -> Any:
        self._stretch(shape := pcbnew.PCB_SHAPE(self.board), start, end, layer, width)
        return shape

    def outline(self) -> None:
        half, length = self._layout.width / 2, self._layout.length
        radius, ends = self._layout.corner_radius, []
        for x, y, angle in (
            (-half, 0, 180),
            (half, 0, 270),
            (half, length, 0),
            (-half, length, 90),
        ):
            centre = x - math.copysign(radius, x), y + (-radius if y else radius)
            arc = [
                (centre[0] + radius * math.cos(turn), centre[1] + radius * math.sin(turn))
                for turn in map(math.radians, (angle, angle + 45, angle + 90))
            ]
            shape = self.line(arc[0], arc[2], pcbnew.Edge_Cuts, 0.1)
            shape.SetShape(pcbnew.SHAPE_T_ARC)
            shape.SetArcGeometry(*(_at(*point) for point in arc))
            ends.append(arc)
        for arc, following in itertools.pairwise([*ends, ends[0]]):
            self.line(arc[2], following[0], pcbnew.Edge_Cuts, 0.1)

    def pour(self, layer: int) -> None:
        zone, half = pcbnew.ZONE(self.board), self._layout.width / 2
        zone.SetLayer(layer)
        zone.SetNet(self.board.FindNet("GND"))
        zone.SetLocalClearance(pcbnew.FromMM(_POUR_CLEARANCE))
        zone.SetThermalReliefSpokeWidth(pcbnew.FromMM(self._layout.track_width))  # for a small iron
        zone.Outline().NewOutline()
        for x, y in (
            (-half, 0),
            (half, 0),
            (half, self._layout.length),
            (-half, self._layout.length),
        ):
            zone.Outline().Append(*_at(x, y))
        self.board.Add(zone)

    def write(self, label: Label) -> None:
        text = pcbnew.PCB_TEXT(self.board)
        text.SetText(label.text)
        text.SetPosition(_at(label.x, label.y))
        text.SetTextSize(pcbnew.wxSizeMM(label.size * 0.9, label.size))
        text.SetTextThickness(pcbnew.FromMM(label.size * 0.15))
        text.SetTextAngle(10 * label.turn)
        text.SetLayer(_SILK[label.on_back])
        text.SetMirrored(label.on_back)
        self.board.Add(text)


def _write_project(layout: Layout, folder: Path) -> None:
    (library := folder / "bidglass.pretty").mkdir(parents=True, exist_ok=True)
    for name, footprint in FOOTPRINTS.items():
        (library / f"{name}.kicad_mod").write_text(footprint.kicad_mod(name))
    (folder / "fp-lib-table").write_text(_LIBRARY_TABLE)
    rules = {"min_clearance": layout.clearance, "min_copper_edge_clearance": 0.5}
    default = {"name": "Default", "clearance": layout.clearance, "track_width": layout.track_width}
    project = {
        "meta": {"filename": "bidglass.kicad_pro", "version": 1},
        "board": {"design_settings": {"meta": {"version": 2}, "rules": rules}},
        "net_settings": {"meta": {"version": 2}, "classes": [default]},
    }
    (folder / "bidglass.kicad_pro").write_text(json.dumps(project, indent=2) + "\n")


def lay_out(circuit: Circuit, layout: Layout, folder: Path) -> Any:
    """Writes the project into `folder`, and returns its board."""
    pcbnew.KIID.SeedGenerator(1)  # so that the same design gives the same file
    _write_project(layout, folder)
    drafter, path = _Drafter(layout, folder), str(folder / "bidglass.kicad_pcb")
    drafter.board.GetDesignSettings().SetBoardThickness(pcbnew.FromMM(layout.thickness))
    drafter.board.GetDesignSettings().SetAuxOrigin(_at(0, 0))
    drafter.board.GetDesignSettings().m_SolderMaskMargin = pcbnew.FromMM(0.05)
    for ref, part in circuit.parts.items():
        drafter.place(ref, part.name, part.footprint, layout.places[ref])
    for number, hole in enumerate(layout.board_screws + layout.case_screws, 1):
        drafter.place(f"H{number}", "M3", "MountingHole:MountingHole_3.2mm_M3", Place(*hole))
    for name, pins in circuit.nets.items():
        drafter.join(name, pins)
    drafter.route()
    drafter.outline()
    for layer in _COPPER:
        drafter.pour(layer)
    for label in layout.labels:
        drafter.write(label)
    for start, end in layout.marks:
        drafter.line(start, end, pcbnew.F_SilkS, 0.4)
    pcbnew.SaveBoard(path, drafter.board, True)
    board = pcbnew.LoadBoard(path)  # only now does it have the project's rules
    pcbnew.ZONE_FILLER(board).Fill(board.Zones())
    pcbnew.SaveBoard(path, board, True)
    return board


def design_faults(board: Any) -> list[str]:
    """Warnings count too."""
    with tempfile.TemporaryDirectory() as folder:
        report = Path(folder, "report")
        pcbnew.WriteDRCReport(board, str(report), pcbnew.EDA_UNITS_MILLIMETRES, True)
        text = report.read_text()
    faults = [fault.strip() for fault in re.findall(r"^\[.*\n(?: .*\n)*", text, re.MULTILINE)]
    is_clean = "Found 0 DRC violations" in text and "Found 0 unconnected pads" in text
    return faults or ([] if is_clean else [text])


def _plot(board: Any, archive: Path) -> None:
    with tempfile.TemporaryDirectory() as folder, zipfile.ZipFile(archive, "w") as packed:
        plotter = pcbnew.PLOT_CONTROLLER(board)
        options = plotter.GetPlotOptions()
        options.SetOutputDirectory(folder)
        options.SetUseGerberProtelExtensions(True)
        options.SetUseAuxOrigin(True)
        for layer in _PLOTTED:
            plotter.SetLayer(getattr(pcbnew, layer))
            plotter.OpenPlotfile(layer, pcbnew.PLOT_FORMAT_GERBER, layer)
            plotter.PlotLayer()
        plotter.ClosePlot()
        drills = pcbnew.EXCELLON_WRITER(board)
        drills.SetFormat(True)
        drills.SetOptions(False, False, _at(0, 0), False)
        drills.CreateDrillandMapFilesSet(folder, True, False)
        for path in sorted(Path(folder).iterdir()):
            undated = re.sub(r"(?m)^.*(CreationDate| date ).*\n", "", path.read_text())
            packed.writestr(zipfile.ZipInfo(path.name), undated, zipfile.ZIP_DEFLATED)


def _pads_of(board: Any) -> list[Pad]:
    pads = [
        Pad(
            part.GetReference(),
            int(pad.GetNumber() or 0),
            *_where(pad),
            min(pcbnew.ToMM(pad.GetSize())),
            pcbnew.ToMM(pad.GetDrillSize().x),
            pad.GetAttribute() == pcbnew.PAD_ATTRIB_PTH,
        )
        for part in board.GetFootprints()
        for pad in part.Pads()
    ]
    return sorted(pads, key=lambda pad: (pad.ref, pad.number, pad.x, pad.y))


def main() -> None:
    if not _LIBRARY.is_dir():
        sys.exit(
            f"KiCad's footprints are not in {_LIBRARY}. Install kicad-footprints, "
            "or name their folder in KICAD6_FOOTPRINT_DIR."
        )
    circuit, layout = board_build(), Layout()
    board = lay_out(circuit, layout, KICAD)
    if faults := design_faults(board):
        sys.exit("\n".join(["KiCad's design-rule check fails:", *faults]))
    print(f"design rules: no violation and no unconnected pad, at {layout.clearance} mm")
    GERBERS.parent.mkdir(exist_ok=True)
    _plot(board, GERBERS)
    made = {path.name: file_digest(path) for path in (KICAD / "bidglass.kicad_pcb", GERBERS)}
    Survey(design_digest(circuit, layout), made, _pads_of(board)).save(SURVEY)


if __name__ == "__main__":
    main()
