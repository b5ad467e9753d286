"""The versions of Node that we say will do are ones that every locked package accepts."""

import json
import subprocess
from pathlib import Path

from hatch_build import is_supported

WEB = Path(__file__).parents[1] / "web"
VERSIONS = [f"{major}.{minor}.0" for major in range(18, 31) for minor in range(25)]


def accepted_by_all(ranges):
    script = """const [versions, ranges] = JSON.parse(process.argv[1]);
    const { satisfies } = require("semver");
    JSON.stringify(versions.filter((it) => ranges.every((range) => satisfies(it, range))))"""
    command = ["node", "--input-type=commonjs", "--print", script, json.dumps([VERSIONS, ranges])]
    return json.loads(subprocess.check_output(command, cwd=WEB))


def test_the_declared_versions_are_those_of_the_lock_file_and_of_the_builds_own_check():
    declared = json.loads((WEB / "package.json").read_text())["engines"]["node"]
    packages = json.loads((WEB / "package-lock.json").read_text())["packages"].values()
    locked = {it.get("engines", {}).get("node", "*") for it in packages if not it.get("optional")}
    assert accepted_by_all([declared]) == accepted_by_all([*locked])
    assert accepted_by_all([declared]) == [it for it in VERSIONS if is_supported(f"v{it}")]
