"""A browser and its tabs, doing for the engine what the page does, with no page."""

import datetime
import random

from surefoot.referee.entries import entry_of
from surefoot.rules.game import Game
from surefoot.rules.record import record_from_json
from tests.portable.runtimes import Transcript
from tests.referee.database import Database

DAY = 86_400_000


class Browser:
    """What tabs share. `time` is in milliseconds since 1970, and serves as their clock too."""

    def __init__(self, seed=1):
        self.database = Database()
        self.records, self.entries = (self.database.stores[n] for n in ("records", "entries"))
        self.time = 20_000 * DAY
        self.picks, self.clocks, self.held, self.last = {}, {}, {}, {}
        self._random = random.Random(seed)

    @property
    def today(self):
        return str(datetime.date(1970, 1, 1) + datetime.timedelta(self.time // DAY))

    def now(self):
        seed = f"{self._random.getrandbits(128):032x}"
        return {"at": self.time, "date": self.time, "day": self.today, "seed": seed}

    def notes(self):
        return {"picks": self.picks, "clocks": self.clocks, "held": self.held}

    def store(self, *games):
        for game in games:
            self.records[game.record.id] = game.record.to_json()
            self.entries[game.record.id] = entry_of(game)

    def held_records(self, id):
        return [row for name, row in self.held.items() if name.startswith(f"game.{id}.")]

    def record(self, id):
        """The furthest that a game has been stored or held, and above all its result."""

        def furthest(copy):
            return Game(record_from_json(copy)).board.finished, len(copy["events"])

        copies = [*self.held_records(id), self.records.get(id)]
        return max(filter(None, copies), key=furthest, default=None)

    def results(self):
        return sorted(entry["result"] for entry in self.entries.values())

    def tab(self, game=None, call=None):
        """A new tab, or one that comes back to a game and plays on."""
        if game is None:
            return Tab(self, None, call)
        self.store(game)
        tab = Tab(self, {"id": game.record.id}, call)
        tab.resume()
        return tab


class Tab:
    def __init__(self, browser, note, call=None):
        self.browser, self.note = browser, note
        self.call = call or Transcript()
        self.call.database = browser.database
        self.reload()

    def reload(self):
        self.call.restart()
        note, inherited = self.note or self.browser.last, self.note is None
        return self.act("start", notes=self.browser.notes(), note=note, inherited=inherited)

    def act(self, verb, **arguments):
        """Calls a verb of play, and keeps and shows what its answer says."""
        browser = self.browser
        answer = self.call(f"play.{verb}", now=browser.now(), **arguments)
        view, keep = answer["view"], answer["keep"]
        if keep:
            self.note = browser.last = keep["tab"]
            self.picks = keep["picks"]
            held = browser.held | keep["hold"]
            browser.held = {name: row for name, row in held.items() if row}
            if verb in ("begin", "choose", "undo"):
                browser.picks = keep["picks"]
        faces = view["faces"]
        if view["changed"] is not None:
            assert view["id"] == self.view["id"]
            changed = dict(zip(view["changed"], faces, strict=True))
            faces = "".join(changed.get(tile, face) for tile, face in enumerate(self.view["faces"]))
        self.view = view | {"faces": faces}
        return answer

    def with_notes(self, verb, **arguments):
        return self.act(verb, notes=self.browser.notes(), **arguments)

    def begin(self, kind="next", **source):
        return self.with_notes("begin", source={"kind": kind, **source})["view"]

    def level(self, text):
        return self.begin("level", text=text)

    def resume(self):
        return self.with_notes("resume")["view"]

    def refresh(self):
        return self.with_notes("refresh")["view"]

    def undo(self):
        return self.with_notes("undo")["view"]

    def move(self, gesture, tile, after=0):
        self.browser.time += after
        answer = self.act("move", gesture=gesture, tile=tile)
        if answer["keep"] is None:
            self.act("settle")
        return answer

    def game(self):
        """The game in this tab, from wherever its record is."""
        id = self.view["id"]
        record = self.browser.record(id)
        noted = self.note.get("trial" if self.view["trial"] else "record")
        return Game(record_from_json(noted or record))

    def stock(self):
        self.call("stock.fill", seed=self.browser.now()["seed"])
        return self.act("settle")["view"]

    def open_first(self):
        """Starts the game, if it is not started."""
        if self.view["dealing"] == "now":
            self.stock()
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
        return self.call("history.result", id=self.view["id"], today=self.browser.today)

    def remarks(self):
        return " ".join(self.result()["remarks"])

    def stats(self):
        return self.call("history.stats", today=self.browser.today)

    def history(self, level=None, outcome="all", count=100):
        self.stats()
        return self.call("history.games", level=level, outcome=outcome, count=count)["games"]

    def study(self):
        """Gives how many games there were to study."""
        return len(list(iter(lambda: self.call("studies.next"), False)))

    def learn(self):
        return self.call("learn.home", today=self.browser.today)

    def export(self):
        contents, backup = self.call("backup.contents"), {"games": [], "unreadable": []}
        for id in contents["ids"]:
            if packed := self.call("backup.pack", id=id):
                backup[packed["list"]].append(packed["item"])
        return contents["header"] | backup | {"practice": contents["practice"]}

    def import_(self, backup):
        """Gives how many items changed anything."""
        self.call("backup.check", header=backup, games=len(backup["games"]))
        changes = [
            self.call("backup.merge", list=name, number=number, item=item)
            for name in ("games", "unreadable", "practice")
            for number, item in enumerate(backup.get(name, []), 1)
        ]
        assert self.browser.database.change(*filter(None, changes))
        return len(list(filter(None, changes)))
