"""Our training against its peers: python -m benchmarks.training compare|pairs

Our time runs from a cold start, and includes drawing the words, encoding them and starting the
workers. The peers get the same words and folds already encoded, and are timed on fitting alone.

The headline is scikit-learn at matched settings: our tolerance, batch size, learning rate and
epochs. MLPClassifier has no dropout and cannot lower Adam's rate, so its accuracy can be above
or below ours. Its defaults, with only the paper's layers and epochs set, are timed beside that.
"""

import argparse

import langid_core as lab
from benchmarks.shared import describe_machine, measured


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("experiment", choices=["compare", "pairs"])
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--words", type=int, help="a language, in place of the full size")
    arguments = parser.parse_args()
    print(describe_machine())

    size = {"words": arguments.words} if arguments.words else {}
    with measured() as ours:
        result = getattr(lab, arguments.experiment)(seed=arguments.seed, **size)
    print(
        f"LangID Lab: {len(result.scores)} fits, {ours.seconds:.1f} s, peak {ours.peak_gb:.2f} GB"
    )
    with measured() as warm:  # other words, so that no fit is remembered
        getattr(lab, arguments.experiment)(seed=arguments.seed + 1, **size)
    print(f"Again, with the workers running as the peers' are: {warm.seconds:.1f} s")

    from benchmarks import baselines  # after our cold start

    trials = [scored.trial for scored in result.scores]
    data = list(map(baselines.encoded, trials))
    scores = result.scores.table.rename(columns={"accuracy": "ours"})

    baselines.start_workers()
    for settings, make in {"matched": baselines.matched, "defaults": baselines.defaults}.items():
        models = [make(t.learner.model, t.learner.epochs, len(t.train)) for t in trials]
        with measured() as peer:
            scores[settings] = baselines.accuracies(models, data)
        print(
            f"scikit-learn, {settings}: {peer.seconds:.1f} s, {peer.seconds / ours.seconds:.2f} "
            f"times ours from cold, and {peer.seconds / warm.seconds:.2f} times ours warm"
        )
    conditions = [tag for tag in ("model", "encoding", "notation") if tag in scores]
    sides = ["ours", "matched", "defaults"]
    table = scores.groupby(conditions)[sides].mean()
    print(table.assign(matched_less_ours=table["matched"] - table["ours"]).round(4).to_string())
    print("Mean accuracy:", ", ".join(f"{side} {scores[side].mean():.4f}" for side in sides))


if __name__ == "__main__":
    main()
