"""Fetch and unpack the packages that hold words, once for each cache folder."""

import subprocess
import sys
from pathlib import Path


def run(folder: Path, *command: str | Path) -> None:
    subprocess.run(command, cwd=folder, check=True, capture_output=True)


def debian(name: str, cache: Path) -> Path:
    """The folder with the files of a package of Debian 12."""
    folder = cache / "download" / name
    if not (folder / "usr").exists():
        folder.mkdir(parents=True, exist_ok=True)
        run(folder, "apt-get", "download", name)
        run(folder, "dpkg-deb", "--extract", next(folder.glob("*.deb")), ".")
    return folder


def npm(name: str, version: str, cache: Path) -> Path:
    folder = cache / "download" / name
    if not (folder / "package").exists():
        folder.mkdir(parents=True, exist_ok=True)
        run(folder, "npm", "pack", f"{name}@{version}")
        run(folder, "tar", "--extract", "--file", next(folder.glob("*.tgz")))
    return folder / "package"


def pypi(name: str, version: str, cache: Path) -> Path:
    """The folder with a wheel's modules, for a version other than the installed one."""
    folder = cache / "download" / f"{name}-{version}"
    if not (folder / name).exists():
        folder.mkdir(parents=True, exist_ok=True)
        pip = sys.executable, "-m", "pip"
        run(folder, *pip, "install", "--no-deps", "--target", ".", f"{name}=={version}")
    return folder / name
