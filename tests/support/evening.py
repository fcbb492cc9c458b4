"""A club's evening as a key script, with what a scribe at the table would have noted of it."""

from functools import cache

from shared_rules.robots.board import COLOR_NAMES
from shared_rules.robots.match import ENDED
from shared_rules.robots.moves import in_play
from shared_rules.robots.targets import cell_name
from tests.support import scripts
from tests.support.handheld import REGULARS, roster, rules, simulated
from tests.support.scripts import Recording, pointing_keys, route_keys, saved_match, shortest_route

SETTINGS = {
    "items": [roster(REGULARS)],
    "rules": rules(goal=2, targets="chips"),
    "people": [["Ann", 10], ["Cyril", 2], ["Eva", 3], ["Greta", 0], ["Karel", 1]],
    "seed": 1,
}
POWER_CUT = "wait:3 power wait:1"


class _Evening(Recording):
    def __init__(self, handheld):
        super().__init__(handheld)
        self.notes = []  # of each match: its game, scores, whether it is finished, and its rounds

    def begin(self, game, keys):
        self.game = game
        self.notes.append({"game": game, "rounds": []})
        self.play(keys + " wait:1")

    @property
    def match(self):
        return saved_match(self.handheld, self.game)

    def bid(self, name, number):
        """Each below the one before."""
        match = self.match
        index = [player.name for player in match.players].index(name)
        self.play(scripts.bid_keys(match, pointing_keys(match.players, index), number))

    def note(self, bids, robots=None, target=None, best=None):
        played = {"bids": bids, "robots": robots, "target": target, "best": best}
        self.notes[-1]["rounds"].append(played)

    def refereed_round(self, winner, boaster=None, cut=False):
        match = self.match
        route, bids = shortest_route(match.position()), []
        self.check(f"Round {match.round}")
        self.bid(winner, len(route))
        if boaster:
            self.bid(boaster, len(route) - 1)
            bids.append((boaster, len(route) - 1, [], "fails"))
        self.play("click right" + " click click click click" * bool(boaster))
        self.play(POWER_CUT * cut + " " + route_keys(route, match.target[1] % 5) + " wait:1 click")
        self.check("Perfect!")
        self.play("click click wait:1")
        moves = [[COLOR_NAMES[robot], "NESW"[way]] for robot, way in route]
        robots = {COLOR_NAMES[r]: cell_name(match.robots[r]) for r in in_play(match.robots)}
        bids.append((winner, len(route), moves, "stands"))
        self.note(bids, robots, cell_name(match.target[0]), len(route))

    def quick_round(self, winner, number):
        self.bid(winner, number)
        self.play("click right up wait:0.5")
        self.note([(winner, number, None, "stands")])

    def end(self, finished, **scores):
        assert (self.match.phase == ENDED) == finished
        self.notes[-1] |= {"finished": finished, "scores": scores}


@cache
def evening():
    """The steps to replay, and the notes."""
    with simulated(**SETTINGS) as handheld:
        table = _Evening(handheld)
        table.begin("referee", "up click click*4 click click click")
        table.refereed_round("Eva", boaster="Ann")
        table.play("click up click left up")
        table.check("Bert joins")
        table.refereed_round("Bert", cut=True)
        table.play(POWER_CUT)
        table.refereed_round("Eva")
        table.end(True, Ann=0, Cyril=0, Eva=2, Greta=0, Karel=0, Bert=1)
        table.begin("referee", "right")
        table.refereed_round("Cyril")
        table.play("click up right down click click")
        table.check("Ann leaves")
        table.refereed_round("Cyril", boaster="Karel")
        table.end(True, Ann=0, Cyril=2, Eva=0, Greta=0, Karel=0, Bert=0)
        table.begin("quick", "down wait:1 left")
        table.quick_round("Greta", 6)
        table.quick_round("Eva", 9)
        table.play("long long long long " + POWER_CUT)  # it was not Eva's after all
        table.notes[-1]["rounds"].pop()
        table.quick_round("Karel", 7)
        table.play(POWER_CUT)
        table.end(False, Cyril=0, Eva=0, Greta=1, Karel=1, Bert=0)
        return table.steps, table.notes


def as_noted(match):
    """A match of `bidglass history --json`, in the form of the notes."""
    names = [player["name"] for player in match["players"]]
    rounds = [
        {
            "bids": [
                (names[b["player"]], b["bid"], b["moves"], b["verdict"]) for b in each["bids"]
            ],
            "robots": each["robots"],
            "target": each["target"] and each["target"]["cell"],
            "best": each["best"],
        }
        for each in match["rounds"]
    ]
    scores = {player["name"]: player["score"] for player in match["players"]}
    return {
        "game": match["game"],
        "rounds": rounds,
        "finished": match["finished"],
        "scores": scores,
    }
