"""Ways for the worker's database to fail."""

FAULTS = """
for (const [owner, name, when, error] of [
    [IDBFactory, "open", "blocked", "SecurityError"],
    [IDBDatabase, "transaction", "blocked dead", "InvalidStateError"],
    [IDBObjectStore, "put", "full", "QuotaExceededError"],
]) {
    const works = owner.prototype[name];
    owner.prototype[name] = function (...given) {
        if (self.failure && when.includes(self.failure)) throw new DOMException("", error);
        return works.apply(this, given);
    };
}"""


def fail_now(player, failure):
    """`blocked`, `dead`, `full`, or None to mend it. It lasts until the worker ends."""
    script = f"(failure) => {{ if (!('failure' in self)) {{ {FAULTS} }} self.failure = failure }}"
    player.page.workers[-1].evaluate(script, failure)
