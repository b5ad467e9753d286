"""The worker's side of the engine's requests, over dictionaries in place of IndexedDB."""

import json
from typing import get_args

from surefoot.contract.storage import StoreName


class Database:
    """`failing` is None, `full` (changes fail) or `dead` (everything does)."""

    def __init__(self):
        self.stores = {name: {} for name in get_args(StoreName)}
        self.failing = None
        self.before_change = None
        """Called once, just before the next change: a way for another tab to get in first."""

    def reply(self, request):
        kind = request["kind"]
        if kind == "load":
            return {"value": None}
        if self.failing == "dead" or (self.failing and kind == "change"):
            return {"failed": True}
        return json.loads(json.dumps({"value": getattr(self, kind)(request)}))

    def get(self, request):
        return [self.stores[store].get(request["id"]) for store in request["stores"]]

    def scan(self, request):
        rows, index = sorted(self.stores[request["store"]].values(), key=_id), request["index"]
        if index is None:
            return rows
        low, high = request["low"], request["high"]
        rows = [row for row in rows if type(row.get(index)) is type(low)]
        rows = sorted([row for row in rows if low <= row[index] <= high], key=lambda r: r[index])
        return (rows[::-1] if request["backward"] else rows)[: request["limit"]]

    def survey(self, request):
        dated = [row for row in self.stores["entries"].values() if type(row.get("date")) is int]
        dated.sort(key=lambda row: (row["date"], row["id"]))
        return {
            "columns": [[row.get(field) for row in dated] for field in request["fields"]],
            "unlisted": sorted(set(self.stores["records"]) - set(map(_id, dated))),
        }

    def change(self, *changes):
        interruption, self.before_change = self.before_change, None
        if interruption:
            interruption()
        if not all(self._holds(**check) for change in changes for check in change["checks"]):
            return False
        for change in changes:
            for append in change["appends"]:
                if append["id"] not in self.stores["records"]:
                    return False
                self.stores["records"][append["id"]]["events"] += append["events"]
            for put in change["puts"]:
                self.stores[put["store"]][put["row"]["id"]] = put["row"]
            for delete in change["deletes"]:
                self.stores[delete["store"]].pop(delete["id"], None)
        return True

    def _holds(self, id, revision, day):
        entries = self.stores["entries"]
        stored = entries.get(id, {}).get("revision")
        rivals = [row for row in entries.values() if day and row.get("day") == day]
        same = (stored if isinstance(stored, str) else None) == revision
        return same and all(row["id"] == id for row in rivals)


def _id(row):
    return row["id"]
