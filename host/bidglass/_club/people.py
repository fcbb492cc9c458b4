"""Who is who. A person is an id, and the corrections say what they are called at any time."""

from bidglass._club.correction import MERGE, RENAME, Correction
from bidglass._formats.text import unaccented


class People:
    """The club's people, with the names that they had `at` one time."""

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
        # For each person, whom a merge has made of them. Most map to themselves.
        self.same_as: dict[int, int] = {}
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
        """Every name that this person has had, even by a correction that was taken back."""
        names = {self._first_names[person], self.names[person]}
        for each in self._corrections:
            if each.kind in (RENAME, MERGE) and each.details["old"] in names:
                names.add(each.details["new"])
        return names

    def find(self, typed: str, ignores_accents: bool = False) -> int | None:
        """Finds a person by a typed name.

        Letter case is ignored, unless the name could then mean two people.
        """
        fold = unaccented if ignores_accents else str.casefold
        alike = [person for name, person in self.by_name.items() if fold(name) == fold(typed)]
        return self.by_name.get(typed, alike[0] if len(alike) == 1 else None)
