"""How often a pupil who knows nothing picks the right option by its looks.

    python -m tools.blind_guessing [--all] [--as-tables] [FILE...]

Without files it measures the example packs. docs/developers/options.md explains the figures.
"""

import argparse
import csv
import io
import re
import sys
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from difflib import SequenceMatcher
from functools import cache
from pathlib import Path
from random import Random

from rapidfuzz.distance import Levenshtein, Prefix

from kiosk.base.folders import examples_folder
from kiosk.packs import limits
from kiosk.packs.model import Pack, Question
from kiosk.packs.plain_formulas import without_formulas
from kiosk.packs.reading import read_file, read_pack
from kiosk.packs.wrong_options.distractors import as_choice

LIMIT = 0.35
Scores = dict[str, float]


def _overlap(ours: set[str], theirs: set[str]) -> float:
    return len(ours & theirs) / (len(ours | theirs) or 1)


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", text))


def _pairs(text: str) -> set[str]:
    return {text[n : n + 2] for n in range(len(text) - 1)}


LIKENESS: dict[str, Callable[[str, str], float]] = {
    "edits": lambda a, b: -Levenshtein.distance(a, b),
    "edits per letter": Levenshtein.normalized_similarity,
    "matching runs": lambda a, b: SequenceMatcher(None, a, b).ratio(),
    "shared letters": lambda a, b: _overlap(set(a), set(b)),
    "shared letter pairs": lambda a, b: _overlap(_pairs(a), _pairs(b)),
    "shared words": lambda a, b: _overlap(_words(a), _words(b)),
    "shared start": Prefix.similarity,
    "length": lambda a, b: -abs(len(a) - len(b)),
}


@cache
def _alike(measure: str, ours: str, theirs: str) -> float:
    return LIKENESS[measure](ours.lower(), theirs.lower())


def _ratings(prompt: str, options: Sequence[str]) -> Iterator[tuple[str, list[float]]]:
    """Each strategy, and how it rates the options. It picks the one that it rates highest."""
    yield "longest", [len(option) for option in options]
    yield "shortest", [-len(option) for option in options]
    for measure in LIKENESS:
        together = [sum(_alike(measure, a, b) for b in options if b != a) for a in options]
        yield f"like the others: {measure}", together
        yield f"odd one out: {measure}", [-rating for rating in together]
        if measure not in ("edits", "length"):  # against a long prompt, these pick the longest
            yield f"like the prompt: {measure}", [_alike(measure, a, prompt) for a in options]
    words = _words(prompt) or {prompt}
    nearest = [max(_alike("edits per letter", a, word) for word in words) for a in options]
    yield "like the prompt: nearest word", nearest


def hits(prompt: str, answer: str, wrong: Sequence[str]) -> Scores:
    """Each strategy's chance to pick the answer. In a tie it picks at random."""
    chances = {}
    for strategy, ratings in _ratings(prompt, [answer, *wrong]):
        best = [abs(rating - max(ratings)) < 1e-9 for rating in ratings]
        chances[strategy] = 1 / sum(best) if best[0] else 0.0
    return chances


def _choices(pack: Pack, rng: Random) -> Iterator[tuple[str, Question]]:
    """Pictures as options are left out, since a pupil never sees their names."""
    for topic, question in pack.entries():
        choice = as_choice(question, topic.questions if topic else pack.notes, rng)
        if choice and len(choice.wrong) >= limits.WRONG_OPTIONS and not choice.option_pictures:
            yield "own" if question.wrong else "borrowed", choice


def measure(pack: Pack, deals: int = 40) -> dict[str, tuple[int, Scores]]:
    """For own options, borrowed ones and both: the number of questions, and the scores."""
    rng, counts = Random(0), Counter[str]()
    totals: dict[str, Scores] = {"own": {}, "borrowed": {}, "both": {}}
    dealt = Counter(
        (source, choice.prompt, choice.answer, *sorted(rng.sample(choice.wrong, 3)))
        for _deal in range(deals)
        for source, choice in _choices(pack, rng)
    )
    for (source, *texts), times in dealt.items():
        prompt, answer, *wrong = map(without_formulas, texts)
        counts.update({source: times, "both": times})
        for strategy, chance in hits(prompt, answer, wrong).items():
            for total in (totals[source], totals["both"]):
                total[strategy] = total.get(strategy, 0) + chance * times
    return {
        source: (counts[source] // deals, {s: n / counts[source] for s, n in total.items()})
        for source, total in totals.items()
        if total
    }


def as_a_table(pack: Pack) -> Pack | None:
    """The pack as it is imported from a table of its prompts, main answers and topics."""
    table = io.StringIO()
    rows = (
        (q.prompt, q.answer, topic.title) for topic, q in pack.entries() if topic and not q.items
    )
    csv.writer(table, delimiter="\t").writerows([("Question", "Answer", "Topic"), *rows])
    return read_pack(table.getvalue().encode()).pack


def _best_of_each_kind(scores: Scores) -> Scores:
    best: Scores = {}
    for strategy, score in scores.items():
        kind = strategy.partition(":")[0]
        best[kind] = max(score, best.get(kind, 0))
    return best


def examples_with_media() -> list[Path]:
    """Each has a folder of its own name."""
    return sorted(
        path for path in examples_folder().glob("*/*.txt") if path.stem == path.parent.name
    )


def main() -> int:
    parser = argparse.ArgumentParser(description="Measure blind guessing among four options.")
    parser.add_argument("files", nargs="*", type=Path)
    parser.add_argument("--all", action="store_true", help="list every variant of each strategy")
    parser.add_argument("--as-tables", action="store_true", help="import the questions as lists")
    arguments, worst = parser.parse_args(), 0.0
    examples = sorted(examples_folder().glob("*.txt"))
    if not arguments.as_tables:  # a table of prompts and answers has no pictures or speech
        examples += examples_with_media()
    for path in arguments.files or examples:
        pack = read_file(path).pack
        if pack and arguments.as_tables:
            pack = as_a_table(pack)
        if pack is None:
            parser.error(f"{path} cannot be played")
        for source, (count, scores) in measure(pack).items():
            worst = max(worst, *scores.values())
            shown = scores if arguments.all else _best_of_each_kind(scores)
            figures = [f"{strategy} {score:.0%}" for strategy, score in shown.items()]
            print(
                f"{path.stem}, {source} ({count})", *figures, sep="\n  " if arguments.all else " | "
            )
    return int(worst > LIMIT)


if __name__ == "__main__":
    sys.exit(main())
