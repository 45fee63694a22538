"""Ask pip's resolver whether Windows and both kinds of Mac can install the lab with no compiler.

python -m scripts.check_installs [REQUIREMENTS]
"""

import json
import runpy
import subprocess
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch


class Computer(NamedTuple):
    wheel_tag: str
    os_name: str
    sys_platform: str
    platform_system: str
    platform_machine: str


COMPUTERS = {
    "Windows": Computer("win_amd64", "nt", "win32", "Windows", "AMD64"),
    "Intel Mac": Computer("macosx_13_0_x86_64", "posix", "darwin", "Darwin", "x86_64"),
    "Apple silicon": Computer("macosx_13_0_arm64", "posix", "darwin", "Darwin", "arm64"),
}
PYTHONS = ("3.11", "3.12")
# Pure Python, but published as source alone, which pip will not resolve for another computer.
SOURCE_ONLY = ("unicodecsv",)
# A user's pip takes the newest release even if it must compile it, where --only-binary would
# quietly take an older one. So Linux wheels are let in, to stand for those releases' source.
LINUX_TAGS = ("manylinux_2_28_x86_64", "manylinux2014_x86_64")


def obstacle(computer: Computer, python: str, requirements: str, wheels: str) -> str:
    """What stops the installation, or "". This runs pip, so it needs a process of its own."""
    markers = computer._asdict() | {"python_version": python, "python_full_version": f"{python}.9"}
    report = Path(wheels, f"{computer.wheel_tag}-{python}.json")
    sys.argv = [
        *("pip", "install", "--dry-run", "--ignore-installed", "-qq", "--only-binary=:all:"),
        *(f"--platform={tag}" for tag in (computer.wheel_tag, *LINUX_TAGS)),
        *(f"--python-version={python}", f"--target={wheels}", f"--find-links={wheels}"),
        *(f"--report={report}", f"--requirement={requirements}"),
    ]
    # --platform chooses wheels, but pip still reads markers as true of the computer it runs on.
    from pip._vendor.packaging.markers import default_environment

    environment = {**default_environment(), **markers}
    with patch("pip._vendor.packaging.markers.default_environment", environment.copy):
        try:
            runpy.run_module("pip", run_name="__main__")
        except SystemExit as ending:
            if ending.code:
                return "pip finds no versions that fit together"
    to_compile = [
        "{name} {version}".format_map(chosen["metadata"])
        for chosen in json.loads(report.read_bytes())["install"]
        if "manylinux" in chosen["download_info"]["url"]
    ]
    return f"no wheel of {', '.join(sorted(to_compile))}" if to_compile else ""


def main(requirements: str = "requirements.txt") -> int:
    with (
        tempfile.TemporaryDirectory() as wheels,
        ProcessPoolExecutor(2, max_tasks_per_child=1) as pool,
    ):
        build = [sys.executable, "-m", "pip", "wheel", "-qq", "--no-deps", "-w", wheels]
        subprocess.run([*build, *SOURCE_ONLY], check=True)
        checks = {
            f"{name}, Python {python}": pool.submit(
                obstacle, computer, python, requirements, wheels
            )
            for name, computer in COMPUTERS.items()
            for python in PYTHONS
        }
        for title, check in checks.items():
            print(f"{title}: {check.result() or 'resolves'}", flush=True)
    return int(any(check.result() for check in checks.values()))


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
