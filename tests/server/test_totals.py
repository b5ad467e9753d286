import random
from concurrent.futures import ThreadPoolExecutor

from sqlalchemy import inspect

from surefoot.rules.levels import LISTED_KEYS
from surefoot.server.database import migrate, open_engine, read_url, turn
from surefoot.server.totals import Win, count_wins
from tests.server.databases import query, rows
from tests.server.servers import LEVEL, report


def test_a_win_is_placed_among_those_before_it(serve, database):
    client = serve(database)
    assert [report(client, seconds).json() for seconds in (30, 40, 30, 0)] == [
        {"total": 0, "slower": 0, "tied": 0},
        {"total": 1, "slower": 0, "tied": 0},
        {"total": 2, "slower": 1, "tied": 1},
        {"total": 3, "slower": 3, "tied": 0},
    ]


def test_every_listed_level_has_totals_of_its_own(serve, database):
    client = serve(database)
    assert {report(client, level=key).json()["total"] for key in LISTED_KEYS} == {0}
    assert rows(database) == [(key, 30, 1) for key in sorted(LISTED_KEYS)]


def test_times_past_an_hour_share_one_row(serve, database):
    client = serve(database)
    answers = [report(client, seconds).json() for seconds in (86_400, 3_601, 3_600)]
    assert answers[1:] == [
        {"total": 1, "slower": 0, "tied": 1},
        {"total": 2, "slower": 2, "tied": 0},
    ]
    assert rows(database) == [(LEVEL, 3_600, 1), (LEVEL, 3_601, 2)]


def test_counts_go_past_32_bits(serve, database):
    client = serve(database)
    query(database, f"INSERT INTO totals VALUES ('{LEVEL}', 30, {2**40})")
    report(client)
    assert report(client).json() == {"total": 2**40 + 1, "slower": 0, "tied": 2**40 + 1}


def test_the_database_holds_only_a_count_for_each_level_and_second(serve, database):
    report(serve(database))
    engine = open_engine(read_url(database))
    tables = inspect(engine).get_multi_columns()
    engine.dispose()
    assert {name: [column["name"] for column in tables[_, name]] for _, name in tables} == {
        "surefoot_version": ["version_num"],
        "totals": ["level", "seconds", "wins"],
    }


def test_a_batch_gives_what_a_list_of_every_win_would(database):
    choose = random.Random(1)
    levels, times = sorted(LISTED_KEYS)[:3], [*range(12), 3_599, 3_600, 3_601, 86_400]
    engine, earlier = open_engine(read_url(database)), {level: [] for level in levels}
    migrate(engine)
    for size in [1, 2, 3, 5, 8, 100, 1, 20]:
        wins = [Win(choose.choice(levels), choose.choice(times)) for _ in range(size)]
        with turn(engine) as connection:
            standings = count_wins(connection, wins)
        for (level, seconds), standing in zip(wins, standings, strict=True):
            time, others = min(seconds, 3_601), earlier[level]
            slower = sum(other > time for other in others)
            assert standing == (len(others), slower, others.count(time))
            others.append(time)
    engine.dispose()


def test_servers_that_start_together_count_each_win_once_and_survive_a_kill(surefoot, database):
    processes = [
        surefoot("serve", "--database", database),
        surefoot("serve", "--database", database, "--workers", "2"),
    ]
    clients = [process.ready() for process in processes]
    with ThreadPoolExecutor(16) as pool:
        answers = list(pool.map(lambda turn: report(clients[turn % 2], turn % 7), range(280)))
    for process in processes:
        process.kill()
    assert sorted(answer.json()["total"] for answer in answers) == list(range(280))
    assert rows(database) == [(LEVEL, seconds, 40) for seconds in range(7)]


def test_workers_may_migrate_at_the_same_moment(database):
    engines = [open_engine(read_url(database)) for _ in range(6)]
    with ThreadPoolExecutor(6) as pool:
        list(pool.map(migrate, engines))
    for engine in engines:
        engine.dispose()
    assert query(database, "SELECT count(*) FROM surefoot_version") == [(1,)]
