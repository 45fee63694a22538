import dataclasses
import doctest
import io
import itertools
import json
import pickle
import random
import zipfile
from functools import cache
from pathlib import Path

import numpy as np
import pytest
from sklearn.naive_bayes import GaussianNB

from langid_core.cli import main
from langid_core.corpora.builtin import BuiltinCorpus
from langid_core.errors import LabError
from langid_core.features import ENCODINGS
from langid_core.models import MODELS, model_file, trained
from langid_core.models.learner import Learner
from langid_core.models.trained import TrainedModel, load
from langid_core.notation import NOTATIONS

SAMPLES = Path(__file__).parent / "model_files"
LANGUAGES = ("de", "fi", "fr")


@cache
def words_of(language, notation, as_written=False):
    entry = NOTATIONS[notation]
    form = entry.as_written if as_written else entry.clean
    return [form(text, language) for text in BuiltinCorpus().words(language)[entry.column][:600]]


def train(model="naive-bayes", encoding="ngrams", notation="spelling", languages=LANGUAGES, **kw):
    learner = Learner(model, encoding)
    words = [word for code in languages for word in words_of(code, notation, **kw)[:300]]
    pipeline = learner.bare_pipeline().fit(words, np.repeat(range(len(languages)), 300))
    return TrainedModel(pipeline, learner, notation, languages, source="Built-in words", **kw)


def test_normalisation_goes_with_the_model():
    model = train()
    answers = list(model.identify_many(["schule", "Schule", " SCHULE! "]))
    assert all(answer.words == ["schule"] and answer.language == "de" for answer in answers)
    assert answers[0].ranking == answers[1].ranking == answers[2].ranking
    shares = dict(zip(LANGUAGES, model.pipeline.predict_proba(["hotel"])[0], strict=True))
    assert dict(model.identify("Hotel").ranking) == pytest.approx(shares, abs=1e-6)
    assert len(repr(model)) < 80


def test_a_phrases_words_count_together():
    model = train("logistic")
    product = model.pipeline.predict_proba(["la", "maison"]).prod(axis=0)
    _, _, phrase, _ = model.identify_many(["ein Haus", "", "la maison", "talo"])
    assert phrase.probability == pytest.approx(product.max() / product.sum(), abs=1e-6)


def test_a_capital_i_is_dotless_only_in_what_looks_turkish():
    model = train(languages=("de", "en", "tr"))
    assert model.identify("IŞIK").ranking == model.identify("ışık").ranking
    assert model.identify("IŞIK").words == ["ışık"]
    assert model.identify("İKI").words == ["ikı"]
    assert model.identify("WICHTIG").ranking == model.identify("wichtig").ranking
    assert model.identify("Insel").words == ["insel"]


def test_a_model_of_words_as_written_keeps_capitals():
    assert train(as_written=True).identify("Schule").words == ["Schule"]


@pytest.mark.parametrize(
    ("notation", "text", "words"),
    [
        ("ipa", "/ʁeˈpɔ̃dʁ/", ["ʁepɔ̃dʁ"]),
        ("ipa", "talo", ["talo"]),
        ("asjp", "/ʁepɔ̃dʁ/", ["XepodX"]),
        ("asjp", "Sul3", ["Sul3"]),
    ],
)
def test_a_sound_model_reads_ipa_and_unmarked_text(notation, text, words):
    answer = train(notation=notation).identify(text)
    assert answer.language and answer.words == words


def test_ipa_letters_are_spelling_to_a_model_whose_languages_spell_with_them():
    learner = Learner("naive-bayes", "counts")
    pipeline = learner.bare_pipeline().fit(["məktəb", "schule"], [0, 1])
    model = TrainedModel(pipeline, learner, "spelling", ("az", "de"))
    assert model.identify("Məktəb").language == "az"
    assert model.identify("/məktəb/").language is None


@pytest.mark.parametrize(
    ("trained_on", "text", "typed_in", "reason"),
    [
        ("spelling", "кто-то", "auto", "never seen most of these letters: к т о"),
        ("spelling", "/ʃuːlə/", "auto", "reads spelling, not IPA"),
        ("ipa", "Schule", "spelling", "know its language already"),
        ("asjp", "Schule", "spelling", "know its language already"),
        ("ipa", "Sul3", "asjp", "reads IPA, not ASJP"),
        ("spelling", " ", "auto", "empty"),
        ("spelling", "123", "auto", "no letters"),
        ("spelling", "a" * 501, "auto", "too long"),
    ],
)
def test_an_abstention_has_a_reason(trained_on, text, typed_in, reason):
    answer = train(notation=trained_on).identify(text, typed_in)
    assert (answer.language, answer.ranking) == (None, [])
    assert reason in answer.reason


def test_a_stray_unseen_letter_is_named():
    answer = train().identify("schuleж")
    assert answer.language == "de" and answer.reason.endswith("letters: ж")


def test_answers_stream_and_wrong_input_is_refused():
    model = train()
    assert next(model.identify_many(itertools.repeat("talo"))).language == "fi"
    for call in (
        lambda: model.identify(None),
        lambda: model.identify_many("Haus"),
        lambda: model.identify("Haus", "runes"),
        lambda: model.identify("Haus", languages="nl"),
        lambda: dataclasses.replace(model, languages=("de", "fi")),
        lambda: load(None),
    ):
        with pytest.raises(LabError):
            call()


@pytest.mark.parametrize("languages", [LANGUAGES[:2], LANGUAGES])
@pytest.mark.parametrize(("name", "encoding"), list(itertools.product(MODELS, ENCODINGS)))
def test_a_loaded_model_is_the_saved_one(name, encoding, languages, tmp_path):
    model = train(name, encoding, "ipa", languages, as_written=True)
    model = dataclasses.replace(model, notes=("3 rows were left out.",))
    model.save(tmp_path / "model")
    loaded = load(tmp_path / "model")
    unseen = words_of("de", "ipa")[300:] + words_of("ru", "ipa")
    assert np.array_equal(*(each.pipeline.predict_proba(unseen) for each in (model, loaded)))
    assert vars(loaded) | {"pipeline": None} == vars(model) | {"pipeline": None}
    assert loaded.to_bytes() == model.to_bytes()


@pytest.mark.parametrize("name", ["logistic", "mlp", "naive-bayes", "svm", "markov"])
def test_files_of_version_1_open_and_give_the_answers_that_they_gave(name):
    expected = json.loads((SAMPLES / "answers.json").read_bytes())[name]
    model = load(SAMPLES / f"{name}.langid")
    for text, ranking in expected.items():
        assert dict(model.identify(text).ranking) == pytest.approx(ranking, abs=1e-4)


def test_what_a_file_cannot_hold_is_not_saved(tmp_path):
    own = train(GaussianNB(), "counts")
    assert own.identify("kysymys").language == "fi"
    with pytest.raises(LabError, match="GaussianNB cannot be saved"):
        own.save(tmp_path / "model")
    changed = train()
    changed.pipeline.set_params(encoding__longest=2)
    with pytest.raises(LabError, match="settings"):
        changed.save(tmp_path / "model")
    assert not list(tmp_path.iterdir())


def test_a_failed_save_leaves_the_earlier_file_whole(tmp_path, monkeypatch):
    def fill_the_disk(path, content):
        path.write_text("half")
        raise OSError(28, "No space left on device")

    (tmp_path / "model").write_text("earlier")
    monkeypatch.setattr(Path, "write_bytes", fill_the_disk)
    with pytest.raises(LabError, match="No space left"):
        train().save(tmp_path / "model")
    assert [file.read_text() for file in tmp_path.iterdir()] == ["earlier"]


def edited(path, members=(), **changes):
    with zipfile.ZipFile(SAMPLES / "svm.langid") as sample:
        contents = {name: sample.read(name) for name in sample.namelist()}
    header = json.loads(contents["model.json"])
    header |= {key: new(header[key]) if callable(new) else new for key, new in changes.items()}
    contents |= {"model.json": json.dumps(header), **dict(members)}
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in contents.items():
            archive.writestr(name, content)
    return path


def intercept(array):
    np.save(buffer := io.BytesIO(), array)
    return {"members": {"intercept_.npy": buffer.getvalue()}}


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"version": 2, "features": None}, "newer"),
        ({"version": "1"}, "'version'"),
        ({"format": "other"}, "not a LangID Lab model"),
        ({"model": "forest"}, "no model 'forest'"),
        ({"model": "mlp"}, "do not fit"),
        ({"encoding": "positional"}, "do not fit its encoding"),
        ({"notation": "runes"}, "no notation"),
        ({"seed": "0"}, "'seed'"),
        ({"languages": ["de", "fi", 3]}, "'languages'"),
        ({"languages": ["de", "de", "fr"]}, "one to one"),
        ({"languages": ["de", "fi"]}, "do not fit"),
        ({"languages": list(map(str, range(201)))}, "2 to 200 languages"),
        ({"features": []}, "1 to 60,000 features"),
        ({"features": lambda names: names[1:]}, "do not fit"),
        ({"features": lambda names: [names[1], *names[1:]]}, "twice"),
        ({"source": " " * 10_000_001}, "10 MB"),
        ({"members": {"model.json": "[" * 100_000}}, "damaged"),
        (intercept(np.array([0, 0, np.nan])), "cannot be weights"),
        (intercept(np.array(["a", "b", "c"])), "cannot be weights"),
        (intercept(np.array([1, 2, {}], dtype=object)), "damaged"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_inconsistent_or_newer_file_is_refused(changes, message, tmp_path):
    with pytest.raises(LabError, match=message):
        load(edited(tmp_path / "model", **changes))


@pytest.mark.parametrize(("limit", "message"), [(100, "It is larger"), (500_000, "Unpacked")])
def test_an_oversized_file_is_refused(limit, message, tmp_path, monkeypatch):
    monkeypatch.setattr(model_file, "MOST_BYTES", limit)
    with pytest.raises(LabError, match=message):
        load(edited(tmp_path / "model", {"padding.npy": bytes(500_000)}))


def test_a_foreign_or_missing_file_is_refused(tmp_path):
    (tmp_path / "pickle").write_bytes(pickle.dumps(train()))
    (tmp_path / "empty").touch()
    np.savez(tmp_path / "arrays.npz", np.arange(3))
    for file in tmp_path.iterdir():
        with pytest.raises(LabError, match="not a LangID Lab model"):
            load(file)
    for path in (tmp_path, tmp_path / "absent"):
        with pytest.raises(LabError, match="Cannot open the model"):
            load(path)


def test_damage_is_refused_unless_it_changes_nothing(tmp_path):
    whole, path = (SAMPLES / "logistic.langid").read_bytes(), tmp_path / "model"
    content, refused = load(SAMPLES / "logistic.langid").to_bytes(), 0
    for at in random.Random(0).sample(range(len(whole)), 150):
        for damaged in (whole[:at], whole[:at] + bytes([whole[at] ^ 0x55]) + whole[at + 1 :]):
            path.write_bytes(damaged)
            try:
                assert load(path).to_bytes() == content
            except LabError:
                refused += 1
    assert refused > 280


def test_the_identify_command_takes_a_model(tmp_path, capsys):
    train().save(tmp_path / "model")
    (tmp_path / "words").write_text("Schule\nспасибо\n", encoding="utf-8")
    command = ["identify", "--model", str(tmp_path / "model"), "--file", str(tmp_path / "words")]
    assert main(command) == 0
    assert capsys.readouterr().out.startswith("Schule\tde\tGerman")
    assert main([*command, "--json", "--languages", "Finnish,fr"]) == 0
    first, second = map(json.loads, capsys.readouterr().out.splitlines())
    assert {entry["language"] for entry in first["ranking"]} == {"fi", "fr"}
    assert sum(entry["probability"] for entry in first["ranking"]) == pytest.approx(1, abs=1e-5)
    assert second["language"] is None
    assert main(["identify", "--model", str(tmp_path / "words"), "Haus"]) == 2
    assert "not a LangID Lab model" in capsys.readouterr().err


def test_the_docstring_example_runs():
    failed, attempted = doctest.testmod(trained)
    assert attempted and not failed
