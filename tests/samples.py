"""Small packs, written the way a teacher writes them."""

import re
from dataclasses import replace

from kiosk.base.folders import examples_folder
from kiosk.packs.reading import read_file, read_pack

EXAMPLES = sorted(examples_folder().glob("*.txt"))

VERBS = {
    "go": "went", "see": "saw", "take": "took", "eat": "ate",
    "write": "wrote", "swim": "swam", "bring": "brought", "think": "thought",
}  # fmt: skip

TYPED = "".join(f"FRAGE: Past of {verb}?\nANTWORT: {past}\n\n" for verb, past in VERBS.items())
CHOICES = "".join(
    f"FRAGE: Pick the past of {verb}.\nANTWORT: {past}\nFALSCH: {verb}ed | {verb}s | {verb}ing\n"
    "FORM: auswahl\n\n"
    for verb, past in VERBS.items()
)
SENTENCES = "".join(
    f"FRAGE: Build it with {verb}.\nSATZ: Then we {past} it.\nEXTRA: {verb}ed\n\n"
    for verb, past in VERBS.items()
)

ANIMALS = "# Language: English\n[Wald]\nBär\nFuchs\nEule\n[Meer]\nWal\nKrake\nSeestern\n"


def trainer(number=1, questions=TYPED, name="Ida", topic="Simple past", lines="HALLO: Hi!\n"):
    return f"=== TRAINER {number} ===\nNAME: {name}\nTHEMA: {topic}\n{lines}\n{questions}"


def pack_text(*trainers, title="Verbs", key="verbs", subject="Englisch", header=""):
    head = f"PAKET: {title}\nKENNUNG: {key}\nFACH: {subject}\n{header}\n"
    return head + "".join(trainers or [trainer()])


def short_pack(questions, **more):
    """One trainer with however few questions."""
    return pack_text(trainer(1, questions), header="KURZ: ja\n", **more)


def read(text):
    return read_pack(text.encode())


def playable(text):
    """A pack whose questions have ids, without a library."""
    pack = (read(text) if isinstance(text, str) else read_file(text)).pack
    return pack.with_questions(lambda question: replace(question, id=f"line {question.line}"))


def question(lines):
    return read(short_pack(lines)).pack.questions()[0]


def codes(reading, severity=None):
    return [p.kind.code for p in reading.problems if severity in (None, p.severity)]


def with_single_answers(example):
    """An example's text as it was released: without orders, groups and equal numbers."""
    blocks = example.read_text(encoding="utf-8").split("\n\n")
    kept = (block for block in blocks if not re.search("(?m)^(REIHENFOLGE|GRUPPE):", block))
    return re.sub("(?m)^ZAHLEN: .*\n", "", "\n\n".join(kept))
