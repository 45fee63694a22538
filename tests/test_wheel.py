import os
import shutil
import subprocess
import sys
import zipfile

import pytest

from langid_core.paths import ROOT

# Root may write anywhere, until it gives up its capabilities.
NO_PRIVILEGES = ["setpriv", "--bounding-set=-all", "--inh-caps=-all"]


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder]
    subprocess.run(build, cwd=ROOT, check=True)
    [built] = folder.glob("*.whl")
    return built


def test_the_wheel_adds_one_name_and_works_outside_the_checkout(wheel, tmp_path):
    names = zipfile.ZipFile(wheel).namelist()
    assert {name.split("/")[0] for name in names if "dist-info" not in name} == {"langid_core"}
    for needed in ("app.py", "pages/compare.py", ".streamlit/config.toml"):
        assert f"langid_core/_app/{needed}" in names

    shutil.unpack_archive(wheel, tmp_path, "zip")
    program = (
        "import langid_core as lab; from langid_core.paths import ROOT; print(ROOT);"
        "print(lab.Identifier().identify('Schmetterling').language, len(lab.swadesh(runs=1).table))"
    )
    printed = subprocess.check_output([sys.executable, "-c", program], cwd=tmp_path, text=True)
    assert printed.splitlines() == [str(tmp_path / "langid_core" / "_app"), "de 14"]


READ_ONLY_PROGRAM = """
import os
import langid_core as lab
from langid_core.errors import LabError
from langid_core.paths import ROOT

print(os.access(ROOT, os.W_OK), os.access(os.environ["HOME"], os.W_OK))
print(lab.transcribe("Hund", to="asjp", language="de"))
result = lab.compare(languages=["de", "el"], models=["mlp"], words=300, folds=2)
print(result.table["mean"].max() > 0.9)
try:
    lab.compare(corpus="wikipron", languages=["de", "el"])
except LabError as error:
    print(error)
"""


@pytest.mark.skipif(sys.platform == "win32", reason="it needs POSIX permissions")
def test_a_read_only_install_and_home(wheel, tmp_path):
    shutil.unpack_archive(wheel, tmp_path, "zip")
    env = {"PATH": os.environ["PATH"], "HOME": str(tmp_path), "PYTHONPATH": str(tmp_path)}
    env |= {"LANGID_LAB_MIRROR": os.environ["LANGID_LAB_MIRROR"], "LANGID_LAB_WORKERS": "1"}
    command = [*(NO_PRIVILEGES if os.geteuid() == 0 else []), sys.executable, "-c"]
    subprocess.run(["chmod", "-R", "a-w", tmp_path], check=True)
    try:
        printed = subprocess.check_output([*command, READ_ONLY_PROGRAM], cwd=tmp_path, env=env)
    finally:
        subprocess.run(["chmod", "-R", "u+w", tmp_path], check=True)
    *answers, refusal = printed.decode().splitlines()
    assert answers == ["False False", "hunt", "True"]
    assert "Permission denied. Set LANGID_LAB_CACHE" in refusal
