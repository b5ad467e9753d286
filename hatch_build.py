"""Builds the site from `web/` into the wheel and the sdist."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

NEEDS_NODE = (
    "Building Surefoot from source needs Node 20.19, or 22.12 or later, with npm, on PATH: "
    "{found}. Install it from nodejs.org, or install a built wheel, which needs no Node."
)


class SiteHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        web = Path(self.root, "web")
        # An sdist holds the built site in place of its source; `make` builds an editable one.
        if version == "editable" or not web.exists():
            return
        npm = find_npm()
        environment = os.environ | {"PYTHON": sys.executable}
        for command in (["ci", "--include=dev"], ["run", "build"]):
            subprocess.run([npm, *command], cwd=web, env=environment, check=True)


def find_npm() -> str:
    node, npm = shutil.which("node"), shutil.which("npm")
    if node is None or npm is None:
        sys.exit(NEEDS_NODE.format(found="none was found"))
    version = subprocess.check_output([node, "--version"], text=True).strip()
    if not is_supported(version):
        sys.exit(NEEDS_NODE.format(found=f"this is {version}"))
    return npm


def is_supported(node_version: str) -> bool:
    """Whether a version such as `v22.12.0` is among the `engines` of `web/package.json`."""
    major, minor = (int(part) for part in node_version.lstrip("v").split(".")[:2])
    return (major == 20 and minor >= 19) or (major, minor) >= (22, 12)
