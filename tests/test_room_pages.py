"""A teacher and students, each in a Chromium context of their own, on a server that is killed."""

import subprocess
from contextlib import contextmanager

import psutil
import pytest
from playwright.sync_api import expect

import langid_core as lab
from langid_core.experiments.request import request
from langid_core.languages import name_of
from langid_core.rooms import codes, database, student, teacher
from langid_core.rooms.paper import set_paper
from tests import browser

PHONE = {"viewport": {"width": 390, "height": 760}, "has_touch": True}
NASTY = "<i>*x*</i> שלום"


@pytest.fixture
def paper(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("secrets.randbits", lambda bits: 4)
        return set_paper(request(lab.quiz, questions=2, examples=2))


@contextmanager
def killed_and_restarted(process):
    environment = psutil.Process(process.pid).environ()
    process.kill()
    process.wait()
    again = subprocess.Popen(process.args, env=environment, stdout=subprocess.DEVNULL)
    try:
        yield
    finally:
        again.terminate()
        again.wait(30)


def click(page, name):
    page.get_by_role("button", name=name).click()


def enter(page, label, text):
    page.get_by_label(label).fill(text)
    page.keyboard.press("Enter")


def guess(page, number, language):
    expect(page.locator("h3").first).to_contain_text(f"Word {number} of")
    page.get_by_role("button", name=name_of(language), exact=True).press("Enter")


def test_a_lesson_from_opening_the_room_to_deleting_it(app, paper):
    _, chromium = app
    first, second = paper.questions
    with (
        browser.server() as (address, process),
        chromium.new_context(permissions=["clipboard-read"]) as desk,
        chromium.new_context(**PHONE) as first_phone,
        chromium.new_context(**PHONE) as second_phone,
    ):
        wall, ada, other = desk.new_page(), first_phone.new_page(), second_phone.new_page()
        wall.goto(f"{address}/quiz?questions=2&examples=2")
        browser.settle(wall)
        click(wall, "Open a room")
        code = codes.read(wall.locator(".room-code").inner_text())
        expect(wall.get_by_test_id("stAlert")).to_contain_text("--host 0.0.0.0")
        assert len(student.seat(code, "").room.paper.questions) == 2
        with database.transaction(writes=True) as rooms:  # the server's own words are not seeded
            rooms.execute("UPDATE rooms SET paper = ? WHERE code = ?", [paper.to_json(), code])

        ada.goto(wall.locator(".invitation a").get_attribute("href"))
        enter(ada, "Your nickname", "Ada")
        guess(ada, 1, first.language)
        expect(ada.locator(".verdict")).to_have_text(second.ipa)

        # The projected address leads a student to the door, not to the teacher's view.
        other.goto(f"{wall.url}&view=results")
        expect(other.get_by_test_id("stAlert")).to_contain_text("no key")
        other.get_by_role("link", name="Join the room").click()
        enter(other, "Your nickname", "ADA")
        expect(other.get_by_test_id("stAlert")).to_contain_text("already called")
        enter(other, "Your nickname", NASTY)
        expect(other.locator("audio")).to_have_count(5)
        expect(wall.locator(".roll li")).to_have_text(["Ada", NASTY])
        [key] = wall.evaluate(
            "Object.keys(localStorage).filter(n => n.includes('teacher')).map(n => localStorage[n])"
        )
        assert key not in wall.content() + wall.url
        assert first.ipa not in other.content() + wall.content()
        assert first.spelling not in other.content() + ada.content()
        assert second.spelling not in ada.content()
        wall.close()

        with killed_and_restarted(process):
            # Ada's page is not reloaded: it finds its way back, as after a phone's sleep.
            with ada.expect_websocket(timeout=browser.PATIENCE_MS) as reconnected:
                pass
            expect(ada.locator("[data-test-connection-state=CONNECTED]")).to_be_attached()
            assert reconnected.value.url.startswith(address.replace("http", "ws"))
            wall = desk.new_page()
            wall.goto(f"{address}/room")
            click(wall, codes.spaced(code))
            expect(wall.locator(".counted")).to_contain_text("Still playing (2): Ada (1/2)")
            other.reload()
            expect(other.locator(".seat")).to_contain_text(NASTY)

            guess(ada, 2, second.rival if second.model_is_right else second.predicted)
            expect(ada.locator(".verdict")).to_have_text("All done.")
            expect(wall.locator(".counted")).to_contain_text("1 of 2 players scored")
            assert not any(word.ipa in wall.content() for word in (first, second))

            click(wall, "Reveal the answers")
            click(wall, "Reveal now")
            expect(ada.locator(".question")).to_contain_text("You got 1 of 2")
            expect(other.locator(".verdict")).to_have_text("The quiz is over.")
            expect(wall.locator(".tiles")).not_to_have_count(0)

            click(wall, "Manage")
            rows = browser.download(wall)
            assert [row["was_right"] for row in rows] == ["True", "False", "", ""]
            wall.get_by_role("combobox").click()
            wall.get_by_role("option", name=NASTY).click()
            click(wall, "Remove")
            click(wall, "Copy the private link")
            private_link = wall.evaluate("navigator.clipboard.readText()")
            assert key in private_link
            assert key not in wall.content()
            assert [player.nickname for player in teacher.room(code, [key]).players] == ["Ada"]

            other.goto(private_link)
            expect(other.locator(".roll li")).to_have_text(["Ada ✓"])
            assert key not in other.content() + other.url
            click(wall, "Delete the room")
            click(wall, "Delete for good")
            expect(wall.get_by_text("This browser has no rooms")).to_be_visible()
            assert code.encode() not in database.path().read_bytes()


def test_a_student_types_the_code_reads_instead_and_is_removed(app, paper):
    address, chromium = app
    code, key = teacher.open_room(paper)
    student.join(code, "the first reader", "Ada")
    with chromium.new_context(**PHONE) as phone:
        page = phone.new_page()
        page.goto(f"{address}/join")
        enter(page, "The code on the screen", "000 000")
        expect(page.get_by_test_id("stAlert")).to_contain_text("No code has “0”")
        enter(page, "The code on the screen", codes.spaced(code).lower())
        enter(page, "Your nickname", "Rude")
        click(page, "I cannot listen")
        expect(page.locator(".verdict")).to_be_in_viewport()

        page.goto(f"{address}/join?code={code}&guess={code}+0+1")
        expect(page.locator("h3").first).to_contain_text("Word 1 of 2")
        assert teacher.room(code, [key]).players[1].guesses == []
        teacher.remove_player(code, [key], "Rude")
        expect(page.get_by_test_id("stAlert")).to_contain_text("removed you")
