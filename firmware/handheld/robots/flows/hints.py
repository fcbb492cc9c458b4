"""Giving hints."""

from handheld.device import Device
from handheld.robots.views import hints as views
from handheld.texts import _
from handheld.ui import dialogs
from shared_rules.robots.analysis import RoundAnalysis


def give_next(device: Device, analysis: RoundAnalysis) -> None:
    """All hints so far, and one more."""
    search = analysis.search
    if search.proven and search.route:
        analysis.hints_given += 1
        text = views.first_hints(search.route, analysis.hints_given)
    else:
        text = views.without_route(search)
    dialogs.message(device, _("Hint"), text)
