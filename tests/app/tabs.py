"""A browser and its tabs, doing for the engine what the page does, with no page."""

import copy
import datetime
import json
import random

from surefoot.app.storage.summaries import summary_of
from surefoot.rules.game import Game
from surefoot.rules.record import record_from_json
from tests.app.database import Database
from tests.portable.runtimes import Transcript

DAY = 86_400_000


class Browser:
    """What tabs share. `time` is in milliseconds since 1970, and serves as their clock too."""

    def __init__(self, seed=1):
        self.database = Database()
        self.records, self.summaries = (self.database.stores[n] for n in ("records", "summaries"))
        self.time = 20_826 * DAY  # A Friday.
        self.choice, self.clocks, self.copies, self.last = {}, {}, {}, {}
        self.finished, self.mines_shown, self.shows_mines = [], [], False
        self.flags_by_number = False
        self._random = random.Random(seed)

    @property
    def today(self):
        return str(datetime.date(1970, 1, 1) + datetime.timedelta(self.time // DAY))

    def now(self):
        seed = f"{self._random.getrandbits(128):032x}"
        return {"at": self.time, "date": self.time, "day": self.today, "seed": seed}

    def shared(self):
        shown = {"minesShown": self.mines_shown, "showsMines": self.shows_mines}
        shown["flagsByNumber"] = self.flags_by_number
        return {"choice": self.choice, "clocks": self.clocks, "finished": self.finished} | shown

    def store(self, *games):
        for game in games:
            self.records[game.record.id] = game.record.to_json()
            self.summaries[game.record.id] = summary_of(game)

    def unsaved_records(self, id):
        return [row for name, row in self.copies.items() if name.startswith(f"game.{id}.")]

    def record(self, id):
        """The furthest that a game has been stored or kept unsaved, and above all its result."""

        def furthest(record):
            return Game(record_from_json(record)).board.finished, len(record["events"])

        copies = [*self.unsaved_records(id), self.records.get(id)]
        return max(filter(None, copies), key=furthest, default=None)

    def results(self):
        return sorted(summary["result"] for summary in self.summaries.values())

    def tab(self, game=None, call=None):
        """A new tab, or one that comes back to a game and plays on."""
        if game is None:
            return Tab(self, None, call)
        self.store(game)
        tab = Tab(self, {"id": game.record.id}, call)
        tab.resume()
        return tab


VERBS = {"hint": "hints.hint", "odds": "hints.odds", "trial": "prepared.trial"}
LEVEL_SOURCES = ("ofFamily", "next", "playable", "plain", "level", "custom")


class Tab:
    def __init__(self, browser, state, call=None):
        self.browser, self.state = browser, state
        self.call = call or Transcript()
        self.call.database = browser.database
        self.call.on_unsaved = self._keep_copies
        self.reload()

    def _keep_copies(self, copies, any):
        self.unsaved, self._known = any, self._known | set(copies)
        self._known -= {name for name, row in copies.items() if row is None}
        kept = self.browser.copies | copies
        self.browser.copies = {name: row for name, row in kept.items() if row}

    def reload(self):
        self.call.restart()
        self.unsaved, self._known = False, set()
        state, inherited = self.state or self.browser.last, self.state is None
        return self.with_shared("start", tab=state, inherited=inherited)

    def act(self, verb, **arguments):
        """Calls a verb of play, and keeps and shows what its answer says."""
        browser = self.browser
        if new := {name: row for name, row in browser.copies.items() if name not in self._known}:
            self._known |= set(new)
            self.call("play.adopt", copies=new)
        name = verb if "." in verb else VERBS.get(verb, f"play.{verb}")
        answer = self.call(name, now=browser.now(), **arguments)
        view, kept = answer["view"], answer["forReload"]
        if kept:
            self.state = browser.last = kept["tab"]
            self.choice = kept["choice"]
            if verb.endswith(("begin", "undo")):
                browser.choice = kept["choice"]
        if view["status"] in ("won", "lost") and view["id"] not in browser.finished:
            browser.finished = [view["id"], *browser.finished[:8]]
        faces = view["faces"]
        if view["changed"] is not None:
            assert view["id"] == self.view["id"]
            changed = dict(zip(view["changed"], faces, strict=True))
            faces = "".join(changed.get(tile, face) for tile, face in enumerate(self.view["faces"]))
        self.view = view | {"faces": faces}
        return answer

    def with_shared(self, verb, **arguments):
        return self.act(verb, shared=self.browser.shared(), **arguments)

    def begin(self, kind="next", **source):
        return self.with_shared(_begin_verb(kind), source={"kind": kind, **source})["view"]

    def refusal(self, kind, **source):
        """Why a game cannot begin, if it cannot."""
        now, shared, source = self.browser.now(), self.browser.shared(), {"kind": kind, **source}
        answer = self.call.answer(_begin_verb(kind), now=now, shared=shared, source=source)
        return answer.get("error")

    def level(self, text, **logic):
        return self.begin("level", text=text, **logic)

    def show_mines(self):
        self.browser.mines_shown = [self.view["id"], *self.browser.mines_shown]
        return self.refresh()

    def resume(self):
        return self.with_shared("resume")["view"]

    def refresh(self):
        return self.with_shared("refresh")["view"]

    def undo(self):
        return self.with_shared("undo")["view"]

    def move(self, gesture, tile, after=0):
        self.browser.time += after
        answer = self.with_shared("move", gesture=gesture, tile=tile)
        if answer["forReload"] is None:
            self.act("save")
        return answer

    def requests(self):
        """What the last call asked of the worker."""
        return [said["request"] for said in self.call.answers[-1][:-1]]

    def game(self):
        """The game in this tab, from wherever its record is."""
        id = self.view["id"]
        record = self.browser.record(id)
        kept = self.state.get("trial" if self.view["trial"] else "record")
        return Game(record_from_json(kept or record))

    def deal_ahead(self):
        self.call("deal_ahead.deal", seed=self.browser.now()["seed"])
        return self.act("save")["view"]

    def open_first(self):
        """Starts the game, if it is not started."""
        if self.view["dealing"] == "now":
            self.deal_ahead()
        if self.view["status"] == "ready":
            self.move(
                "dig",
                self.view["faces"].index("H") if self.view["start"] is None else self.view["start"],
            )

    def covered(self, mined):
        self.open_first()
        layout = self.game().board.layout
        faces = enumerate(self.view["faces"])
        return [tile for tile, face in faces if face == "H" and layout.is_mine(tile) == mined]

    def win(self, time=0):
        """Gives the answer to the last move."""
        tiles, answer = self.covered(mined=False), None
        self.browser.time += time
        for tile in tiles:
            if self.view["faces"][tile] == "H":
                answer = self.move("dig", tile)
        assert self.view["status"] == "won"
        return answer

    def lose(self):
        return self.move("dig", self.covered(mined=True)[0])

    def result(self):
        return self.call("result.describe", id=self.view["id"], today=self.browser.today)

    def remarks(self):
        return " ".join(self.result()["remarks"])

    def stats(self):
        return self.call("stats.read", today=self.browser.today)

    def history(self, level=None, outcome="all", count=100):
        self.stats()
        return self.call("stats.games", level=level, outcome=outcome, count=count)["games"]

    def study(self):
        """Gives how many games there were to study."""
        return len(list(iter(lambda: self.call("studies.next"), False)))

    def learn(self):
        return self.call("learn.home", today=self.browser.today)

    def offers(self, lesson=False):
        return self.call("offers.before_a_game", today=self.browser.today, lesson=lesson)

    def export(self):
        contents, stores = self.call("backup.contents"), self.browser.database.stores
        games = [
            {"record": stores["records"][id], "report": stores["reports"].get(id)}
            for id in contents["storedGames"]
        ]
        games += [{"record": record, "report": None} for record in contents["unsavedGames"]]
        lists = {name: contents[name] for name in ("practice", "deleted", "reports")}
        lists["unreadable"] = [stores["records"][id] for id in contents["unreadable"]]
        return copy.deepcopy(contents["header"] | lists | {"games": games})

    def restore(self, list, item):
        """The whole answer to importing one item of a backup."""
        return self.call.answer("backup.restore", list=list, file=self.call.hand(json.dumps(item)))

    def import_(self, backup):
        """Gives how many items changed anything."""
        self.call("backup.check", header=backup, has_games=True)
        lists = ("games", "unreadable", "practice", "deleted", "reports")
        return sum(
            self.restore(name, item)["result"] for name in lists for item in backup.get(name, [])
        )


def _begin_verb(kind):
    return "play.begin" if kind in LEVEL_SOURCES else "prepared.begin"


def with_mines_covered(faces):
    """A lost board as it shows until its mines are asked for."""
    return faces.replace("*", "H").replace("W", "F")


def coached(tab):
    """The studies that the coach learns from."""
    return [row for row in tab.browser.database.stores["studies"].values() if row["coached"]]


def started(tab, level="classic-expert"):
    tab.level(level)
    tab.open_first()
    return tab.view


def flag_some(tab, count):
    for tile in tab.covered(mined=True)[:count]:
        tab.move("flag", tile)
