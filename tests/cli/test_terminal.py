"""What holds for every command, each run as a process with real output."""

import json
import os
import re
import resource
import subprocess
import sys

import pytest
from typer.main import get_command
from typer.testing import CliRunner

from surefoot.cli import app
from tests.formats.damage import FILES, RECORD
from tests.server.servers import free_port

COMMANDS = {
    "--help": [],
    "autoplay": ["--level", "wide-easy", "--games", "2", "--jobs", "1"],
    "coach": ["雷.json"],
    "convert": ["雷.json", "-", "--to", "hex"],
    "export": ["雷"],
    "generate": [],
    "review": ["雷.json"],
    "serve": ["--database", "sqlite:///totals.db"],
    "solve": ["雷.mine"],
}
ESCAPE = "\x1b]0;title\x07\x9b2J"


@pytest.fixture
def run(tmp_path):
    (tmp_path / "雷.json").write_bytes(FILES["a.json"])
    (tmp_path / "雷.mine").write_text("3x2x2\n1HH\nHHH\n")

    def run(*arguments, output=subprocess.PIPE, encoding="utf-8", room=None):
        def fill_the_disk():
            resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))

        settings = {"PYTHONIOENCODING": encoding, "PYTHONUNBUFFERED": ""}
        return subprocess.run(
            [sys.executable, "-B", "-m", "surefoot", *arguments],
            cwd=tmp_path,
            env=os.environ | settings | {"SUREFOOT_PORT": str(free_port())},
            stdout=output,
            stderr=subprocess.PIPE,
            encoding=encoding,
            preexec_fn=fill_the_disk if room else None,
            timeout=60,
        )

    return run


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def test_every_command_is_tried_here():
    assert COMMANDS.keys() == {"--help", *get_command(app).commands}


@pytest.mark.parametrize("command", COMMANDS)
def test_output_that_cannot_be_written_is_one_line(run, command):
    with open("/dev/full", "wb") as full:
        done = run(command, *COMMANDS[command], output=full)
    assert (done.returncode, done.stderr) == (1, "surefoot: No space left on device.\n")


def test_closed_input_and_output_are_empty():
    convert = [sys.executable, "-m", "surefoot", "convert", "-", "-", "--to", "hex"]
    closed = {"stderr": subprocess.PIPE, "timeout": 60}
    done = subprocess.run(convert, preexec_fn=lambda: os.close(0), **closed)
    assert done.stderr.startswith(b"surefoot: standard input: There is nothing to read.")
    done = subprocess.run(convert, input=FILES["a.json"], preexec_fn=lambda: os.close(1), **closed)
    assert (done.returncode, done.stderr) == (0, b"")


@pytest.mark.parametrize(("folder", "cause"), [("", "name is empty"), ("loop", "Cannot write")])
def test_a_name_that_is_no_folder_is_not_exported_to(run, tmp_path, folder, cause):
    (tmp_path / "loop").symlink_to("loop")
    before = contents(tmp_path)
    (line,) = run("export", folder).stderr.splitlines()
    assert cause in line
    assert contents(tmp_path) == before


def test_a_drawn_board_is_sent_back_for_json():
    drawn = CliRunner().invoke(app, ["generate"]).stdout
    assert "--json" in str(CliRunner().invoke(app, ["solve", "-"], input=drawn).exception)


def test_a_reader_that_has_gone_is_no_error_to_report(run):
    reading, writing = os.pipe()
    os.close(reading)
    with open(writing, "wb") as pipe:
        assert run("convert", *COMMANDS["convert"], output=pipe).stderr == ""


@pytest.mark.parametrize("command", ["coach", "export", "review", "solve"])
def test_a_narrow_encoding_spells_out_names_and_simplifies_punctuation(run, command):
    done = run(command, *COMMANDS[command], encoding="ascii")
    assert (done.returncode, done.stderr) == (0, "")
    assert set(re.findall(r"\\[ux]\w+", done.stdout)) <= {r"\u96f7"}


@pytest.mark.parametrize("encoding", ["cp1252", "latin-1"])
def test_an_encoding_keeps_the_characters_that_it_has(run, tmp_path, encoding):
    (tmp_path / "雷.json").rename(tmp_path / "é雷.json")
    assert run("review", "é雷.json", encoding=encoding).stdout.startswith(r"é\u96f7.json")


@pytest.mark.parametrize(
    "arguments",
    [
        ["generate", "--level", ESCAPE],
        ["export", ESCAPE],
        ["export", f"雷.json/{ESCAPE}"],
        ["autoplay", "--bot", f"{ESCAPE}:bot"],
        ["review", ESCAPE, "level.json"],
        ["convert", "雷.json", "-", ESCAPE],
    ],
)
def test_escape_codes_from_the_user_stay_text(run, tmp_path, arguments):
    (tmp_path / "level.json").write_text(json.dumps(RECORD | {"level": ESCAPE}))
    done = run(*arguments)
    said = done.stdout + done.stderr
    assert "title" in said
    assert said.replace("\n", "").isprintable()


@pytest.mark.parametrize(
    ("arguments", "room"),
    [
        (["convert", "雷.json", "雷.json", "--force"], 20),
        (["convert", "雷.json", "new.json"], 20),
        (["export", "new/site"], 100_000),
        (["export", "old", "--url", "https://example.org"], 100_000),
    ],
)
def test_a_full_disk_changes_no_file_and_the_command_can_be_run_again(
    run, tmp_path, arguments, room
):
    if "old" in arguments:
        run("export", "old")
    before = contents(tmp_path)
    done = run(*arguments, room=room)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "File too large" in done.stderr
    assert contents(tmp_path) == before
    assert run(*arguments).returncode == 0


def test_a_replaced_file_keeps_its_permissions_and_the_links_to_it(run, tmp_path):
    private, link = tmp_path / "private", tmp_path / "link.hex"
    private.touch(0o600)
    link.symlink_to(private)
    run("convert", "雷.json", link, "--force")
    assert (private.read_bytes(), private.stat().st_mode & 0o777) == (FILES["a.hex"], 0o600)


def test_a_pipe_is_written_to_and_not_replaced(run, tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe.hex")
    with open(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        run("convert", "雷.json", pipe, "--force")
        assert reader.read() == FILES["a.hex"]


def help_of(*command):
    return " ".join(CliRunner().invoke(app, [*command, "--help"]).output.split())


@pytest.mark.parametrize("command", COMMANDS)
def test_help_shows_no_python_types_and_cuts_nothing_short(command):
    assert "Usage:" in help_of(command)
    assert not re.search(r"[<>{}]|default: \(|None|[a-z]\.\.\.", help_of(command))


def test_help_gives_values_choices_defaults_and_variables():
    assert "--games N How many games. [default: 1000]" in help_of("autoplay")
    assert "[default: classic-expert]" in help_of("autoplay")
    assert "--first-tile safe|opening|noguess" in help_of("autoplay")
    assert "[default: 8121; variable: SUREFOOT_PORT]" in help_of("serve")
    assert "[OPTIONS] FILE OUT" in help_of("convert")
