"""Learning a stick: where it rests, how far it goes, and which way it is mounted."""

from handheld.hardware.stick import MIDDLE
from handheld.runtime.device import Device
from handheld.system.views import self_test as views
from handheld.ui import dialogs, layouts
from handheld.ui.gestures import CLICKS, DOWN, FLICKS, LEFT, LONG, OPPOSITE, RIGHT, TICK, UP
from handheld.ui.texts import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.runtime.device import View

_OFF_CENTRE = 20_000
_SETTLE_MS, _LONGEST_PUSH_MS, _PATIENCE_MS = 700, 1500, 8000
# In percent. Any stick must be felt at first; one that has shown more may rest less exactly.
_LEAST_TRAVEL, _AMPLE_TRAVEL = 20, 36


class StickTest:
    """Until `finish` is called, an analog stick answers to the slightest push."""

    def __init__(self, device: Device) -> None:
        self._device, self._stick = device, device.stick
        self._outcome = self._stick.mounting, self._stick.centre, self._stick.travel
        self._furthest = [0, 0]  # on each axis, in the last push
        self._take_centre()

    def _take_centre(self) -> bool:
        centre = self._stick.readings()
        if [reading for reading in centre if abs(reading - MIDDLE) > _OFF_CENTRE]:
            return False
        if centre:
            self._stick.centre, self._stick.travel = centre, [_LEAST_TRAVEL, _LEAST_TRAVEL]
            self._stick.ignore_push()
        return True

    def show(self, view: "View", *details: object) -> int:
        """As `Device.show`, but a flick counts as it ends, and not if it was a click's tilt."""
        device, stick = self._device, self._stick
        gesture = device.show(view, *details)
        if gesture not in FLICKS:
            return gesture
        self._furthest, ends = [0, 0], device.now() + _LONGEST_PUSH_MS
        while stick.readings() and device.now() < ends:
            if stick.is_pressed():
                return TICK
            tilts = stick.tilts()
            self._furthest = [max(pair) for pair in zip(tilts, self._furthest)]
            if 2 * max(tilts) <= max(self._furthest):
                break
            later = device.show(view, *details, ms=5)
            if later in CLICKS:
                return later
        travel = max(stick.travel[0], min(max(self._furthest), _AMPLE_TRAVEL))
        stick.travel = [travel, travel]
        return gesture

    def _find_centre(self) -> None:
        """An analog stick is read at rest, a moment after the click that led here."""
        device = self._device
        settled = device.now() + _SETTLE_MS
        while self._stick.readings() and device.now() < settled:
            text = _("Let go of the stick")
            device.show(layouts.notice, _("Stick"), text, ms=settled - device.now())
        if not self._take_centre():
            text = _("It is far off centre. Check its 3V3, GND, VRx and VRy wires.")
            dialogs.message(device, _("Stick"), text)

    def _ask_for_flick(self, request: str, wrong: "tuple[int, ...]") -> int:
        device, is_analog = self._device, bool(self._stick.readings())
        doubts_at = device.now() + _PATIENCE_MS
        while True:
            gesture = self.show(views.push, request, is_analog, doubts_at - device.now())
            if gesture in wrong:
                device.refuse(_("That was up or down"))
            elif gesture in FLICKS or gesture == LONG:
                return gesture

    def learn(self) -> bool:
        """Learns the stick. Returns False if the player skips that."""
        self._find_centre()
        self._stick.mounting = list(FLICKS)
        up = self._ask_for_flick(_("Push up"), ())
        upward = self._furthest
        right = LONG if up == LONG else self._ask_for_flick(_("Push right"), (up, OPPOSITE[up]))
        if right == LONG:
            return False
        meant = {up: UP, right: RIGHT, OPPOSITE[up]: DOWN, OPPOSITE[right]: LEFT}
        travel = [max(_LEAST_TRAVEL, *pair) for pair in zip(upward, self._furthest)]
        self._outcome = [meant[flick] for flick in FLICKS], self._stick.centre, travel
        return True

    def finish(self) -> None:
        """The stick keeps what was learnt, or else is as it was."""
        self._stick.mounting, self._stick.centre, self._stick.travel = self._outcome
