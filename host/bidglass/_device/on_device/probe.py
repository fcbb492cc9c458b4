"""Tries the parts through the installed firmware's own drivers."""

from handheld.hardware.battery import Battery
from handheld.hardware.display import Display
from handheld.hardware.stick import Stick, is_click_held

TYPE_CHECKING = False
if TYPE_CHECKING:
    from shared_rules.stored.profiles import Profile


def probe(profile: "Profile") -> "tuple[object, ...]":
    stick, battery = Stick(profile), Battery(profile["battery"])
    answers = Display(profile).is_connected()
    power = (battery.level(), battery.millivolts())
    return answers, stick.readings(), stick.is_touched(), is_click_held(profile), power
