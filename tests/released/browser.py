"""What release 0.1.0 left in a browser, and a script that puts it there again."""

import json

from tests.released import FIRST

STORED = json.loads((FIRST / "browser.json").read_text())

AS_VERSION_1 = """({ indexedDB: stores, ...areas }) => new Promise((done) => {
    for (const [area, items] of Object.entries(areas)) Object.assign(window[area], items);
    const opening = indexedDB.open("surefoot", 1);
    opening.onupgradeneeded = ({ target: { result: db } }) => {
        for (const [name, rows] of Object.entries(stores)) {
            const key = name === "damaged" ? { autoIncrement: true } : { keyPath: "id" };
            const store = db.createObjectStore(name, key);
            const indexes = name === "entries" ? ["result", "date", "day", "best"] : [];
            for (const index of indexes) store.createIndex(index, index);
            for (const row of rows) store.put(row);
        }
    };
    opening.onsuccess = ({ target }) => done(target.result.close());
})"""
