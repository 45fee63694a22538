"""The word map in Chromium, and one fit of the Markov chain: python -m benchmarks.learning"""

import time

import langid_core as lab
from benchmarks.shared import describe_machine
from tests import browser

FRAMES_IN_TWO_SECONDS = """() => new Promise((done) => {
    let frames = 0;
    const count = () => (frames++, requestAnimationFrame(count));
    count();
    setTimeout(() => done(frames), 2000);
})"""


def word_map() -> None:
    with browser.server() as (address, _), browser.chromium() as chromium:
        page = chromium.new_page(viewport={"width": 1280, "height": 720})
        page.goto(address)
        browser.settle(page)
        time.sleep(8)  # the workers get ready while a person reads the home page
        start = time.perf_counter()
        page.locator(".st-key-path a", has_text="Learning").click()
        for moment, selector in {"First frame": ".stage canvas", "Trained": ".finding"}.items():
            page.wait_for_function("s => document.querySelector(s)", arg=selector, polling=20)
            print(f"{moment}: {time.perf_counter() - start:.2f} s")
        page.get_by_role("button", name="Pause").wait_for()
        print(f"Playing: {page.evaluate(FRAMES_IN_TWO_SECONDS) / 2:.0f} frames a second")


def chain() -> None:
    result = lab.compare(models="markov", encodings="positional", notations="spelling")
    seconds = []
    for scored in result.scores:
        fit, pipeline = scored.trial.fit(), scored.trial.learner.bare_pipeline()
        start = time.perf_counter()
        pipeline.fit(fit.train_words, fit.train_labels)
        seconds.append(time.perf_counter() - start)
    print(f"Markov chain, {len(fit.train_words):,} words: at most {max(seconds):.2f} s a fit")


if __name__ == "__main__":
    print(describe_machine())
    word_map()
    chain()
