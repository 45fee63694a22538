"""The pages, as one path through the lesson."""

from typing import NamedTuple

import streamlit as st

from langid_core.paths import ROOT


class Step(NamedTuple):
    short: str
    title: str
    lead_in: str  # the question with which the page before it ends


# By file in pages/. The first is the home page.
STEPS = {
    "identify": Step("Identify", "Identify a word", ""),
    "notations": Step(
        "Three ways",
        "One word, three ways",
        "Would the word's sound have said more than its spelling?",
    ),
    "quiz": Step("Quiz", "Beat the model", "Could you learn two languages from a few sounds?"),
    "compare": Step(
        "Compare", "Compare notations", "Over thousands of words, does spelling or sound say more?"
    ),
    "learn": Step("Learning", "Watch a model learn", "How does the model get there?"),
    "order": Step("Order", "Does order matter?", "What if the characters are shuffled?"),
    "shared_characters": Step(
        "Alphabets", "Shared characters", "Does sharing an alphabet make two languages harder?"
    ),
    "why": Step("Why", "Why does IPA win?", "Is it the sounds, or how they were written down?"),
    "few_words": Step("Few words", "Learning from a few words", "How few words are enough?"),
    "cognates": Step("Cognates", "Cognate errors", "Which words go wrong, and why?"),
    "data": Step("Your data", "Data", "What would your own word lists show?"),
}
ROOM_PAGES = {"join": "Join a room", "room": "Your rooms"}  # beside the path
TITLES = {name: step.title for name, step in STEPS.items()} | ROOM_PAGES


def page(name: str) -> st.Page:
    is_home = name == next(iter(STEPS))
    return st.Page(ROOT / "pages" / f"{name}.py", title=TITLES[name], default=is_home)


def menu() -> st.Page:
    st.session_state["has_menu"] = True
    return st.navigation(list(map(page, TITLES)), position="hidden")


def ensure_menu() -> None:
    """On a freshly started server, a link to a page runs that page without app.py."""
    if "has_menu" not in st.session_state:
        menu()
        st.rerun()


def path(current: str) -> None:
    with st.container(key="path", horizontal=True, gap=None):
        for name, step in STEPS.items():
            with st.container(key=f"step-{'here' if name == current else name}"):
                st.page_link(page(name), label=step.short, width="stretch")


def room_links() -> None:
    with st.sidebar.container(key="room-links", horizontal=True, gap="xsmall"):
        for name in ROOM_PAGES:
            st.page_link(page(name))


def next_question(current: str) -> None:
    names = list(STEPS)
    for name in names[names.index(current) + 1 :][:1]:
        with st.container(key="next"):
            label = f"**{STEPS[name].lead_in}** Next: {STEPS[name].title} →"
            st.page_link(page(name), label=label, width="stretch")
