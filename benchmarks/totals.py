"""How many wins a second the server counts, with few and with many already stored.

The baseline is `/healthz` on the same server, which does no work. Needs the load generator `wrk`
and PostgreSQL's server programs. One worker; 64 connections on loopback.
"""

import random
import shutil
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from statistics import median

from surefoot.rules.clock import LONGEST_REPORT, bucket
from surefoot.rules.levels import LISTED_KEYS
from tests.server.databases import postgres, postgres_programs, query
from tests.server.servers import LEVEL, Process

CONNECTIONS = 64
REQUESTS = 5_000
ROUNDS = 5
FEW, MANY = 1_000, 100_000_000

# Sends exactly `requests`, and succeeds only if every one is answered 200.
SCRIPT = """
local requests, levels, sent, answered = 0, {}, 0, 0
function init(arguments)
  requests = tonumber(arguments[1])
  for index = 2, #arguments do levels[index - 1] = arguments[index] end
end
function delay()
  sent = sent + 1
  return sent <= requests and 0 or 600000
end
function request()
  if #levels == 0 then return wrk.format("GET", "/healthz") end
  local report = '{"level": "%s", "seconds": %d}'
  local body = report:format(levels[math.random(#levels)], math.random(5, 600))
  return wrk.format("POST", "/api/times", {["Content-Type"] = "application/json"}, body)
end
function response(status)
  answered = answered + 1
  if status ~= 200 then os.exit(1) elseif answered == requests then os.exit(0) end
end
function done() os.exit(1) end
"""


def rate(folder: Path, port: int, levels: list[str]) -> float:
    """Requests a second: wins on `levels`, or health checks if there are none."""
    command = ["wrk", "-t1", f"-c{CONNECTIONS}", "-d300", f"-s{folder / 'load.lua'}"]
    command += [f"http://127.0.0.1:{port}", "--", str(REQUESTS), *levels]
    start = time.perf_counter()
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return REQUESTS / (time.perf_counter() - start)


def fill(database: str, levels: list[str], wins: int) -> None:
    """Start from `wins` wins. Many fill every row that a level can have: the worst case."""
    cells = [(level, second) for level in levels for second in range(bucket(LONGEST_REPORT) + 1)]
    each, rest = divmod(wins, len(cells))
    counts = Counter(dict.fromkeys(cells, each)) + Counter(random.Random(1).sample(cells, rest))
    rows = ", ".join(f"('{level}', {second}, {count})" for (level, second), count in counts.items())
    for statement in ("DELETE FROM totals", f"INSERT INTO totals VALUES {rows}", "VACUUM"):
        query(database, statement)


def measure(folder: Path, name: str, database: str) -> None:
    server = Process(folder, folder, ["serve", "--database", database, "--rate-limit", "0"], {})
    try:
        server.ready()
        for levels in ([LEVEL], sorted(LISTED_KEYS)):
            empty, lost = [], 0
            rates: dict[int, list[float]] = {FEW: [], MANY: []}
            for _ in range(ROUNDS):
                empty.append(rate(folder, server.port, []))
                for wins in rates:
                    fill(database, levels, wins)
                    rates[wins].append(rate(folder, server.port, levels))
                    [(stored,)] = query(database, "SELECT sum(wins) FROM totals")
                    lost += abs(wins + REQUESTS - stored)
            base, few, many = median(empty), median(rates[FEW]), median(rates[MANY])
            print(
                f"{name}, wins on {len(levels)} of the levels. Health checks: {base:,.0f} a second."
                f"\n  Wins with {FEW:,} stored: {few:,.0f} a second, {few / base:.0%} of that."
                f"\n  Wins with {MANY:,} stored: {many:,.0f} a second, {many / base:.0%}."
                f"\n  Wins lost or counted twice: {lost}.",
                flush=True,
            )
    finally:
        server.kill()


def main() -> None:
    if shutil.which("wrk") is None or postgres_programs() is None:
        sys.exit("This needs wrk and PostgreSQL. On Debian: apt-get install wrk postgresql")
    with tempfile.TemporaryDirectory() as name, postgres() as create:
        folder = Path(name)
        (folder / "index.html").touch()
        (folder / "load.lua").write_text(SCRIPT)
        measure(folder, "SQLite", f"sqlite:///{folder}/totals.db")
        measure(folder, "PostgreSQL", create())


if __name__ == "__main__":
    main()
