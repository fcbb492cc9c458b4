"""Who is who. A person is an id, and the corrections say what they are called at any time."""

from bidglass._club.correction import MERGE, RENAME, Correction
from bidglass._formats.text import unaccented


class People:
    """As they were called `at` that time."""

    def __init__(
        self, first_names: dict[int, str], corrections: list[Correction], at: float = float("inf")
    ) -> None:
        self._first_names, self._corrections = first_names, corrections
        names, merged = dict(first_names), dict[int, int]()
        for each in (each for each in corrections if each.holds(at)):
            if each.kind == RENAME:
                names[each.details["person"]] = each.details["new"]
            elif each.kind == MERGE:
                merged[each.details["person"]] = each.details["into"]
        self.same_as: dict[int, int] = {}  # whom each has become: mostly themselves
        for person in names:
            last = person
            while last in merged:
                last = merged[last]
            self.same_as[person] = last
        self.names = {person: names[last] for person, last in self.same_as.items()}
        self.distinct = [person for person in names if person not in merged]
        # A rename can set a name free for somebody else. Before that, it meant its first bearer.
        self.by_name = {names[person]: person for person in reversed(self.distinct)}

    def at(self, time: float) -> "People":
        return People(self._first_names, self._corrections, time)

    def ever_called(self, person: int) -> set[str]:
        """By any correction, even one that was taken back."""
        names = {self._first_names[person], self.names[person]}
        for each in self._corrections:
            if each.kind in (RENAME, MERGE) and each.details["old"] in names:
                names.add(each.details["new"])
        return names

    def find(self, typed: str, ignores_accents: bool = False) -> int | None:
        """As a user types it, so in any case, unless that could mean two."""
        fold = unaccented if ignores_accents else str.casefold
        alike = [person for name, person in self.by_name.items() if fold(name) == fold(typed)]
        return self.by_name.get(typed, alike[0] if len(alike) == 1 else None)
