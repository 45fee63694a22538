import json
import re
import subprocess
import sys
import zipfile
from email.parser import Parser

import pytest
from packaging.licenses import InvalidLicenseExpression, canonicalize_license_expression

from langid_core.corpora.builtin import BuiltinCorpus, SwadeshCorpus
from langid_core.notation.transcribers import TRANSCRIBERS
from langid_core.paths import DATA, ROOT
from scripts.dictionaries import SOURCE_OF

# Words that a licence's own text has, so that no file can stand in for another.
WORDING = {
    "Apache-2.0": "Apache License Version 2.0",
    "BSD-2-Clause": "Institute of Computer Science, Polish Academy of Sciences",
    "BSD-3-Clause": "Neither the name of the UniDic Consortium",
    "LicenseRef-IEL": "Institute of the Estonian Language",
    "CC-BY-4.0": "Attribution 4.0 International",
    "CC-BY-SA-3.0": "Attribution-ShareAlike 3.0",
    "CC-BY-SA-4.0": "Attribution-ShareAlike 4.0",
    "CC0-1.0": "CC0 1.0 Universal",
    "GFDL-1.3": "GNU Free Documentation License Version 1.3",
    "GPL-2.0": "GNU GENERAL PUBLIC LICENSE Version 2",
    "GPL-3.0": "GNU GENERAL PUBLIC LICENSE Version 3",
    "LGPL-2.1": "GNU LESSER GENERAL PUBLIC LICENSE Version 2.1",
    "LGPLLR": "Lesser General Public License For Linguistic Resources",
    "MIT": "Permission is hereby granted, free of charge",
    "MPL-2.0": "Mozilla Public License Version 2.0",
    "ODbL-1.0": "Open Database License (ODbL)",
    "Unicode-DFS-2016": "Unicode data files",
    "LicenseRef-WordNet": "WordNet Release 3.0",
    "WTFPL": "PUBLIC LICENSE Version 2, December 2004",
}


def spdx_names(text):
    def is_spdx(word):
        try:
            return canonicalize_license_expression(word) == word
        except InvalidLicenseExpression:
            return False

    return set(filter(is_spdx, re.findall(r"\w[\w.-]*\w", text)))


def licence_rows(page):
    """The rows of every table whose last column is Licence."""
    tables = re.findall(r"(?m)^\|.*\| Licence \|\n.*\n((?:\|.*\n)+)", page.read_text("utf-8"))
    return [row[1:-1].split("|") for table in tables for row in table.splitlines()]


def stated_licences():
    corpora = [corpus(name) for corpus in (BuiltinCorpus, SwadeshCorpus) for name in TRANSCRIBERS]
    on_the_data_page = [credit.licence for corpus in corpora for credit in corpus.credits]
    return on_the_data_page + [row[-1] for page in DATA.rglob("*.md") for row in licence_rows(page)]


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    """The built wheel's metadata, and its licence texts by file name."""
    folder = tmp_path_factory.mktemp("wheel")
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder]
    subprocess.run(build, cwd=ROOT, check=True)
    archive = zipfile.Path(next(folder.glob("*.whl")))
    [info] = [entry for entry in archive.iterdir() if entry.name.endswith(".dist-info")]
    metadata = Parser().parsestr((info / "METADATA").read_text("utf-8"))
    files = metadata.get_all("License-File")
    return metadata, {name: (info / "licenses" / name).read_text("utf-8") for name in files}


def test_the_wheel_declares_exactly_the_licences_that_the_credits_name(wheel):
    metadata, _ = wheel
    declared = set(metadata["License-Expression"].split(" AND "))
    assert declared == spdx_names(" ".join(stated_licences()))


def test_the_wheel_has_the_text_of_each_licence(wheel):
    metadata, texts = wheel
    assert "LangID Lab contributors" in texts["LICENSE"]
    for declared in metadata["License-Expression"].split(" AND "):
        name = re.sub("-only|-or-later", "", declared)
        assert WORDING[name] in " ".join(texts[f"LICENSES/{name}.txt"].split())


def test_every_credit_names_a_licence_that_allows_commercial_use():
    for licence in stated_licences():
        assert spdx_names(licence) or licence.strip() == "not established"
        assert "-NC" not in licence


def test_every_source_in_the_identifiers_manifest_has_a_licence():
    spelling = json.loads((DATA / "identifier" / "manifest.json").read_bytes())["spelling"]
    credited = [row[0].lower() for row in licence_rows(DATA / "identifier" / "README.md")]
    for variety, facts in spelling.items():
        for source in facts["sources"]:
            assert any(source in row for row in credited), source
        dictionary = {"simplemma", "hunspell"} & set(facts["sources"])
        assert dictionary == set(SOURCE_OF.get(variety, "").lower().split()[:1]), variety


def test_each_dictionary_is_credited_to_the_package_that_it_is_built_from():
    credited = {
        code: row[1].strip()
        for row in licence_rows(DATA / "dictionaries.md")
        for code in re.findall("`(.+?)`", row[0])
    }
    assert credited == SOURCE_OF
    assert set(BuiltinCorpus().languages) <= set(credited)
