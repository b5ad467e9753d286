"""The worker's side of the engine's requests, over dictionaries in place of IndexedDB."""

import json
from typing import get_args

from surefoot.contract.storage import StoreName


class Database:
    """`failing` is None, `full` (changes fail) or `dead` (everything does)."""

    def __init__(self):
        self.stores = {name: {} for names in get_args(StoreName) for name in get_args(names)}
        self.failing = None
        self.before_write = None
        """Called once, just before the next write: a way for another tab to get in first."""

    def reply(self, request):
        kind = request["kind"]
        if kind == "load":
            return {"value": []}
        if self.failing == "dead" or (self.failing and kind in ("write", "take")):
            return {"failed": True}
        return json.loads(json.dumps({"value": getattr(self, kind)(request)}))

    def get(self, request):
        return [self.stores[store].get(request["id"]) for store in request["stores"]]

    def take(self, request):
        return self.stores[request["store"]].pop(request["id"], None)

    def scan(self, request):
        rows, index = sorted(self.stores[request["store"]].values(), key=_id), request["index"]
        if index is None:
            return rows
        low, high = request["span"]
        rows = [row for row in rows if type(row.get(index)) is type(low)]
        rows = sorted([row for row in rows if low <= row[index] <= high], key=lambda r: r[index])
        return (rows[::-1] if request["backward"] else rows)[: request["limit"]]

    def columns(self, request):
        dated = [row for row in self.stores["summaries"].values() if type(row.get("date")) is int]
        dated.sort(key=lambda row: (row["date"], row["id"]))
        return {
            "columns": [_column(dated, field) for field in request["fields"]],
            "unlisted": sorted(set(self.stores["records"]) - set(map(_id, dated))),
        }

    def write(self, request):
        interruption, self.before_write = self.before_write, None
        if interruption:
            interruption()
        if not all(self._holds(**check) for check in request["checks"]):
            return False
        for append in request["appends"]:
            if append["id"] not in self.stores["records"]:
                return False
            self.stores["records"][append["id"]]["events"] += append["events"]
        for store, row in request["puts"]:
            self.stores[store][row["id"]] = row
        for store, id in request["deletes"]:
            self.stores[store].pop(id, None)
        return True

    def _holds(self, id, revision, day):
        summaries = self.stores["summaries"]
        stored = summaries.get(id, {}).get("revision")
        rivals = [row for row in summaries.values() if day and row.get("day") == day]
        same = (stored if isinstance(stored, str) else None) == revision
        return same and all(row["id"] == id for row in rivals)


def _column(rows, field):
    values = {}
    places = [values.setdefault(json.dumps(row.get(field)), len(values)) for row in rows]
    if 2 * len(values) > len(rows):
        return [row.get(field) for row in rows], None
    return [json.loads(value) for value in values], places


def _id(row):
    return row["id"]
