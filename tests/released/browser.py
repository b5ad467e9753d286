"""What a release left in a browser, and a script that puts it there again."""

import json

from tests.released import FIRST, SECOND

_DATABASES = {
    FIRST: {"version": 1, "indexes": {"entries": ["result", "date", "day", "best"]}},
    SECOND: {
        "version": 3,
        "indexes": {
            "entries": ["result", "date", "day", "best", "board", "studied"],
            "reports": ["level"],
            "studies": ["coached", "level", "won", "flagless"],
            "practice": ["due"],
        },
    },
}

_RESTORE = """([{ version, indexes }, { indexedDB: stores, ...areas }]) => new Promise((done) => {
    for (const [area, items] of Object.entries(areas)) Object.assign(window[area], items);
    const opening = indexedDB.open("surefoot", version);
    opening.onupgradeneeded = ({ target: { result: db } }) => {
        for (const [name, rows] of Object.entries(stores)) {
            const key = name === "damaged" ? { autoIncrement: true } : { keyPath: "id" };
            const store = db.createObjectStore(name, key);
            for (const index of indexes[name] ?? []) store.createIndex(index, index);
            for (const row of rows) store.put(row);
        }
    };
    opening.onsuccess = ({ target }) => done(target.result.close());
})"""


def stored_by(release):
    return json.loads((release / "browser.json").read_text())


def restoring(release):
    """JavaScript to run on any page of the site but the game's."""
    return f"({_RESTORE})({json.dumps([_DATABASES[release], stored_by(release)])})"


def returning(new_player, release, time):
    """A player who comes back at a time, to what a release stored."""
    player = new_player(timezone_id="UTC")
    player.page.clock.set_fixed_time(time)
    player.page.goto(player.address + "guide/faq.html")
    player.page.evaluate(restoring(release))
    return player.visit()
