"""Rooms without a browser: their rules, their file, and what is said about a class."""

import csv
import io
import random
import shutil
import sqlite3
import stat
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path

import numpy as np
import pytest
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.naive_bayes import MultinomialNB

import langid_core as lab
from langid_core.errors import LabError
from langid_core.experiments.request import request
from langid_core.report import room as results
from langid_core.report import tables
from langid_core.report.figures import room as figures
from langid_core.report.quiz import Word
from langid_core.report.quiz_evidence import reasons
from langid_core.rooms import address, codes, database, nicknames, student, teacher
from langid_core.rooms.paper import set_paper
from langid_core.rooms.room import DAYS_KEPT, MOST_PLAYERS, Paper, Player, Question, Room

SAMPLE = Path(__file__).with_name("room_files") / "version-1.sqlite3"
# Every word is Estonian. The model misses the last four.
PAPER = Paper(
    ["et", "fi"],
    [Word("et", "maja", "mɑjɑ"), Word("fi", "talo", "tɑlo")],
    [
        Question("et", f"sõna{n}", f"sɤnɑ{n}", "fi" if n > 5 else "et", "", [], [])
        for n in range(10)
    ],
    {"et": "et", "fi": "fi"},
    "A test",
    [],
)


@pytest.fixture(autouse=True)
def file(tmp_path, monkeypatch):
    monkeypatch.setenv("LANGID_LAB_ROOMS", str(tmp_path / "rooms"))
    return database.path()


def change(file, statement, *values):
    with closing(sqlite3.connect(file)) as connection, connection:
        connection.execute(statement, values)


def class_of(readers, listeners=(), others=(), is_revealed=False):
    """Each score is a player who got that many of the first words right."""
    players = [
        Player(f"{sense}{n}", sense, ["et"] * score + ["fi"] * (10 - score), False)
        for sense, scores in (("read", readers), ("listen", listeners))
        for n, score in enumerate(scores)
    ]
    return Room("CDFH34", PAPER, date.min, date.max, is_revealed, 0, [*players, *others])


def test_thirty_players_at_once_lose_no_answer_and_split_evenly():
    code, key = teacher.open_room(PAPER)
    guesses = np.random.default_rng(0).integers(2, size=(30, 10)).tolist()

    def play(number):
        student.join(code, f"token{number}", str(number))
        for question, place in enumerate(guesses[number]):
            assert student.answer(code, f"token{number}", question, place)
            assert not student.answer(code, f"token{number}", question, 1 - place)

    with ThreadPoolExecutor(30) as pool:
        list(pool.map(play, range(30)))
    players = teacher.room(code, [key]).players
    stored = {int(p.nickname): list(map(PAPER.languages.index, p.guesses)) for p in players}
    assert stored == dict(enumerate(guesses))
    assert [player.sense for player in players].count("listen") == 15


def test_only_its_key_opens_a_room_and_only_a_token_a_seat(file):
    code, key = teacher.open_room(PAPER)
    other_code, other_key = teacher.open_room(PAPER)
    student.join(code, "adas-token", "Ada")
    student.answer(code, "adas-token", 0, 1)
    for action in (teacher.room, teacher.key_to, teacher.reveal, teacher.delete):
        with pytest.raises(LabError, match="no key"):
            action(code, [other_key, "adas-token", database.hashed(key), ""])
    with pytest.raises(LabError, match="no key"):
        teacher.remove_player(code, [other_key], "Ada")
    assert [room.code for room in teacher.rooms([key, other_key])] == [other_code, code]

    for same in ("Ada", " aDA ", "A\u200bda", "Ａｄａ"):
        with pytest.raises(LabError, match="already called"):
            student.join(code, "another", same)
    assert student.seat(code, "another").player is None
    assert student.seat(code, "another").room.players == []
    assert student.seat(other_code, "adas-token").player is None
    assert student.seat(code, "adas-token").player.guesses == ["fi"]
    assert key.encode() not in file.read_bytes()
    assert b"adas-token" not in file.read_bytes()
    assert [stat.S_IMODE(path.stat().st_mode) for path in (file, file.parent)] == [0o600, 0o700]


def test_answers_come_in_order_and_end_with_the_reveal():
    code, key = teacher.open_room(PAPER)
    for name in ("a", "b", "c", "d"):
        student.join(code, name, name)
    assert not any(student.answer(code, "a", *guess) for guess in [(1, 0), (0, 2), (0, -1)])
    assert student.answer(code, "b", 0, 0)
    student.read_instead(code, "b")
    student.read_instead(code, "d")
    teacher.reveal(code, [key])
    student.join(code, "e", "e")
    assert not student.answer(code, "b", 1, 0)
    assert not student.answer(code, "e", 0, 0)
    room = teacher.room(code, [key])
    assert [player.sense for player in room.players[:4]] == ["read", "listen", "read", "read"]
    named = {why: [p.nickname for p in group] for why, group in results.left_out(room).items()}
    assert named == {"Did not finish": ["a", "b", "c", "d"], "Joined after the reveal": ["e"]}


def test_what_is_removed_deleted_or_too_old_is_gone_from_the_folder(file):
    def on_disk():
        return b"".join(path.read_bytes() for path in file.parent.iterdir())

    (code, key), (old_code, old_key) = teacher.open_room(PAPER), teacher.open_room(PAPER)
    for room, name in (code, "Rudeword"), (code, "Adalovelace"), (old_code, "Oldtimer"):
        student.join(room, name, name)
        student.answer(room, name, 0, 0)
    assert b"Rudeword" in on_disk()
    teacher.remove_player(code, [key], "Rudeword")
    assert b"Rudeword" not in on_disk()
    assert teacher.room(code, [key]).removed == 1
    assert teacher.room(code, [key]).last_day == date.today() + timedelta(DAYS_KEPT)

    for days_ago, left in (0, 1), (1, 0):
        last_day = str(date.today() - timedelta(days_ago))
        change(file, "UPDATE rooms SET last_day = ? WHERE code = ?", last_day, old_code)
        assert len(teacher.rooms([old_key])) == left
    teacher.delete(code, [key])
    for trace in ("Oldtimer", "Adalovelace", "sõna", code, database.hashed("Adalovelace")):
        assert trace.encode() not in on_disk()


def test_limits_refuse_and_delete_nothing(monkeypatch):
    monkeypatch.setattr(teacher, "MOST_ROOMS_PER_TEACHER", 1)
    monkeypatch.setattr(teacher, "MOST_ROOMS", 2)
    code, key = teacher.open_room(PAPER)
    with pytest.raises(LabError, match="Delete one"):
        teacher.open_room(PAPER, [key])
    teacher.open_room(PAPER)
    with pytest.raises(LabError, match="This server has"):
        teacher.open_room(PAPER)
    for number in range(MOST_PLAYERS):
        student.join(code, str(number), str(number))
    with pytest.raises(LabError, match="full"):
        student.join(code, "one more", "one more")


def test_a_file_of_version_1_opens(file):
    file.parent.mkdir()
    shutil.copy(SAMPLE, file)
    [room] = teacher.rooms(["the-sample-key"])
    assert [(p.nickname, p.sense, len(p.guesses), p.is_late) for p in room.players] == [
        ("Ada", "read", 3, False),
        ("נועה", "listen", 1, False),
        ("Late 🦊", "read", 0, True),
    ]
    assert student.seat(room.code, "token-Ada").player.guesses == ["et", "fi", "et"]
    assert room.is_revealed
    assert all("".join(question.sounds) == question.ipa for question in room.paper.questions)


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda file: change(file, "PRAGMA user_version = 2"), "has version 2"),
        (lambda file: change(file, "PRAGMA application_id = 0"), "not a rooms file"),
        (lambda file: change(file, "UPDATE rooms SET paper = '[]'"), "damaged"),
        (lambda file: change(file, "UPDATE players SET guesses = '9'"), "damaged"),
        (lambda file: file.write_bytes(b"my notes " * 500), "damaged"),
        (lambda file: file.write_bytes(file.read_bytes()[:9000]), "damaged"),
    ],
)
def test_a_newer_or_damaged_file_is_refused_and_left_alone(file, spoil, message):
    file.parent.mkdir()
    shutil.copy(SAMPLE, file)
    spoil(file)
    before = file.read_bytes()
    with pytest.raises(LabError, match=message):
        teacher.rooms(["the-sample-key"])
    assert file.read_bytes() == before


def test_a_folder_that_cannot_be_written_is_named(file):
    file.parent.write_text("in the way")  # permissions would not stop root
    with pytest.raises(LabError, match=r"cannot be kept in .*rooms.*LANGID_LAB_ROOMS"):
        teacher.open_room(PAPER)


def test_codes_forgive_case_and_spaces_and_wrong_ones_are_limited():
    code = codes.new()
    assert codes.read(f" {codes.spaced(code).lower()} ") == code
    for wrong in ("", "CDF", "CDFH30", "CDFH34C", "<b>CD</b>"):
        with pytest.raises(LabError):
            codes.read(wrong)

    now = [0]
    wrong_codes = codes.WrongCodes(lambda: now[0])
    for number in range(codes.WRONG_PER_TAB):
        wrong_codes.check("tab", "school")
        wrong_codes.note("tab", "school", str(number))
    with pytest.raises(LabError, match="Wait a minute"):
        wrong_codes.check("tab", "school")
    for number in range(codes.WRONG_PER_ADDRESS - codes.WRONG_PER_TAB):
        wrong_codes.check(f"tab{number}", "school")
        wrong_codes.note(f"tab{number}", "school", "X")
    with pytest.raises(LabError, match="Wait a minute"):
        wrong_codes.check("a new tab", "school")
    wrong_codes.check("a new tab", "home")
    now[0] = 61
    wrong_codes.check("tab", "school")


def test_nicknames_stay_as_typed_within_limits():
    for kept in ("<b>x</b>", "=1+1", "محمد", "👩‍👩‍👧" * 10, "x" * 20):
        assert nicknames.read(kept) == kept
    assert nicknames.read("\u202eAda\x00\nL") == "Ada L"
    for refused in ("", " \u200b\u3164\u2800", "x" * 21, "x" + "\u0336" * 100):
        with pytest.raises(LabError):
            nicknames.read(refused)


@pytest.mark.parametrize(
    ("page", "listens_on", "url", "is_shared"),
    [
        ("http://localhost:8501/room", "127.0.0.1", "http://localhost:8501", False),
        ("http://[::1]:8501/room", "localhost", "http://[::1]:8501", False),
        ("http://127.0.0.1:8501/room", "0.0.0.0", "http://teachers-pc:8501", True),
        ("http://localhost:8501/room", "192.0.2.7", "http://192.0.2.7:8501", True),
        ("http://192.0.2.7:8501/room", "0.0.0.0", "http://192.0.2.7:8501", True),
    ],
)
def test_the_link_is_one_that_students_can_open(monkeypatch, page, listens_on, url, is_shared):
    monkeypatch.setattr("socket.gethostname", lambda: "teachers-pc")
    monkeypatch.delenv("LANGID_LAB_PUBLIC_URL", raising=False)
    assert address.for_students(page, listens_on)[:2] == (url, is_shared)
    monkeypatch.setenv("LANGID_LAB_PUBLIC_URL", "https://lab.example/words/")
    assert address.for_students(page, listens_on) == ("https://lab.example/words", True, "")


def test_a_room_keeps_the_settings_but_not_the_seed():
    asked = request(lab.quiz, languages="de,fi,fr", examples=2, questions=12, seed=5)
    first, second = set_paper(asked), set_paper(asked, half_listen=False)
    assert (len(first.examples), len(first.questions)) == (6, 12)
    questions = [[question.ipa for question in paper.questions] for paper in (first, second)]
    assert len({*map(tuple, questions), tuple(asked.run().questions["ipa"])}) == 3
    assert (list(first.voices), second.voices) == (["de", "fi", "fr"], {})
    assert "machine-generated" in first.notes[0]


def test_a_room_from_an_upload_holds_its_own_words_only(word_list, file):
    rng = random.Random(0)
    words = ["".join(rng.choices("ptkmnlaiu", k=9)) for _ in range(80)]
    rows = [(("Upper", "Lower")[i % 2], word, word, "private") for i, word in enumerate(words)]
    corpus = word_list(rows, "language word ipa meaning")
    code, key = teacher.open_room(set_paper(request(lab.quiz, corpus=corpus)))
    corpus.unlink()
    paper, stored = teacher.room(code, [key]).paper, file.read_bytes()
    used = {word.ipa for word in [*paper.examples, *paper.questions]}
    assert {word for word in words if word.encode() in stored} == used
    assert b"private" not in stored
    assert b"words.tsv" not in stored
    assert paper.notes == ["Everybody reads: the voice cannot say these languages' words."]


def test_the_tiles_add_up_to_scikit_learns_log_odds():
    quiz = lab.quiz(languages="et,fi,hy", examples=2, questions=30)
    counter = CountVectorizer(analyzer="char", ngram_range=(1, 2), lowercase=False)
    bayes = MultinomialNB().fit(
        counter.fit_transform(quiz.examples["ipa"]), quiz.examples["language"]
    )
    logs = bayes.predict_log_proba(counter.transform(quiz.questions["ipa"]))
    for row, reason, log in zip(quiz.questions.itertuples(), reasons(quiz), logs, strict=True):
        by_language = dict(zip(bayes.classes_, log, strict=True))
        odds = by_language[row.predicted] - by_language[reason.rival]
        assert sum(reason.evidence) == pytest.approx(odds, abs=1e-6)
        assert "".join(reason.sounds) == row.ipa
        assert reason.rival != row.predicted
        assert row.language in (row.predicted, reason.rival)


@pytest.mark.parametrize(
    ("readers", "listeners", "on_the_model", "on_the_senses"),
    [
        ([], [], "Nobody has finished", "Too few to call: 0 readers and 0 listeners"),
        ([10], [], "Too few to call: 1 player", "Too few to call: 1 reader and 0 listeners"),
        ([10, 9], [2], "Too few to call", "Too few to call: 2 readers and 1 listener"),
        ([10] * 15, [5] * 15, "the class beats the model", "Reading beats listening"),
        ([1] * 15, [6] * 15, "the model beats the class", "Listening beats reading"),
        ([5, 7] * 8, [6] * 14, "Too close to call", "Too close to call"),
    ],
)
def test_verdicts_follow_the_scores(readers, listeners, on_the_model, on_the_senses):
    room = class_of(readers, listeners, [Player("half", "read", ["fi"] * 5, False)])
    assert on_the_model in results.against_the_model(room).answer
    assert on_the_senses in results.reading_against_listening(room).answer
    read, heard, model, _ = figures.scores(room).data
    assert (list(read.x), list(heard.x), model.x[0]) == (readers, listeners, 6)
    means = [np.mean(scores) / 10 for scores in (readers, listeners, [6]) if scores]
    assert [bar.x[0] for bar in figures.senses(room).data] == pytest.approx(means)


@pytest.mark.parametrize(("listeners_get", "fewest", "most"), [(0.7, 0, 8), (0.45, 85, 100)])
def test_a_usual_class_finds_a_real_lead_and_seldom_a_false_one(listeners_get, fewest, most):
    rng, calls = np.random.default_rng(0), 0
    for _ in range(100):
        room = class_of(*(rng.binomial(10, share, 15).tolist() for share in (0.7, listeners_get)))
        calls += " beats " in results.reading_against_listening(room).answer
    assert fewest <= calls <= most


def test_fooling_words_count_a_half_finished_player_only_after_the_reveal():
    room = class_of([8, 7, 7, 4], others=[Player("half", "read", ["fi"], False)])
    assert [tally.question.ipa for tally in results.fooled_people(room)] == ["sɤnɑ4", "sɤnɑ5"]
    assert [tally.question.ipa for tally in results.fooled_the_model(room)] == ["sɤnɑ6"]
    assert results.tallies(room)[0][1:] == (0, 4)
    assert results.tallies(replace(room, is_revealed=True))[0][1:] == (1, 5)


def test_the_export_has_every_player_and_runs_no_formula():
    room = class_of([7], others=[Player("=1+1", "listen", ["fi"], False)])
    rows = list(csv.DictReader(io.StringIO(tables.for_spreadsheet(results.table(room))[1:])))
    assert [row["was_right"] for row in rows] == ["True"] * 7 + ["False"] * 4 + [""] * 9
    assert (rows[10]["nickname"], rows[10]["status"]) == ("'=1+1", "unfinished")
    assert tables.for_spreadsheet(results.table(class_of([]))).count("\n") == 1
