"""Whose words the built-in corpus holds. data/dictionaries.md has them by language."""

from langid_core.corpora.base import Credit

WORD_CREDITS = (
    Credit(
        "Lemmas from simplemma 2.0.0 and 1.2.0, which merges the next six sources",
        "MIT (the package); which source gave which word is not established",
        "Adrien Barbaresi",
        "https://github.com/adbar/simplemma",
    ),
    Credit(
        "Lemmatization lists, for about half of the languages",
        "ODbL-1.0",
        "Michal Měchura",
        "https://github.com/michmech/lemmatization-lists",
    ),
    Credit(
        "Wiktionary, by way of Kaikki, UniMorph and Wikinflection, and Wikidata",
        "CC-BY-SA-4.0, CC-BY-SA-3.0, CC-BY-4.0 and CC0-1.0",
        "Their editors, and Eleni Metheniti",
        "https://kaikki.org",
    ),
    Credit(
        "spaCy's lookups data: Danish, Dutch, Lithuanian, Luxembourgish, Russian and others",
        "MIT; LicenseRef-WordNet for English",
        "Explosion",
        "https://github.com/explosion/spacy-lookups-data",
    ),
    Credit(
        "FreeLing's dictionaries",
        "CC-BY-SA-3.0, LGPLLR or GPL-3.0-or-later, by language",
        "Universitat Politècnica de Catalunya and each dictionary's authors",
        "https://github.com/TALP-UPC/FreeLing/blob/master/COPYING",
    ),
    Credit(
        "Universal Dependencies treebanks",
        "CC-BY-SA-4.0, CC-BY-SA-3.0 or CC-BY-4.0, by treebank",
        "Their annotators",
        "https://universaldependencies.org",
    ),
    Credit(
        "Polish words from PoliMorf and SGJP",
        "BSD-2-Clause",
        "Marcin Woliński, Zygmunt Saloni, Marcin Miłkowski and others",
        "https://github.com/adbar/simplemma/blob/main/licenses/PL_License.txt",
    ),
    Credit(
        "Slovenian words from its Hunspell dictionary",
        "LGPL-2.1-or-later",
        "Amebis, Tomaž Erjavec, Aleš Košir, Primož Peterlin and others",
        "https://packages.debian.org/bookworm/hunspell-sl",
    ),
    Credit(
        "Turkish words from its Hunspell dictionary",
        "MPL-2.0",
        "Harun Reşit Zafer",
        "https://packages.debian.org/bookworm/hunspell-tr",
    ),
    Credit(
        "Ranking from wordfreq",
        "CC-BY-SA-4.0",
        "Robyn Speer 2022, wordfreq v3",
        "https://github.com/rspeer/wordfreq",
    ),
)
