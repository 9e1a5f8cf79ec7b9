"""Drills as a teacher writes them, and a calculator that shares no code with the cabinet's."""

import ast
import operator
import re
from collections import Counter
from collections.abc import Callable, Sequence
from fractions import Fraction

from kiosk.packs.model import Question
from kiosk.packs.reading import Reading, read_pack

_OPERATORS = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Pow: operator.pow,
}
_ON_THE_LINE = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁻", "0123456789-")


def pack_text(*trainers: Sequence[str], language: str = "de") -> str:
    """A line that starts with a key is taken as it is. The first drill is in line 10."""
    lines = [
        "PAKET: Rechnen",
        "KENNUNG: rechnen",
        "FACH: Mathe",
        "KURZ: ja",
        f"SPIELSPRACHE: {language}",
    ]
    for number, own in enumerate(trainers, 1):
        lines += [f"=== TRAINER {number} ===", "NAME: Ada", f"THEMA: Teil {number}", "HALLO: Los!"]
        lines += [line if re.match("[A-ZÄ]+:", line) else f"RECHNEN: {line}" for line in own]
    return "\n".join(lines)


def reading_of(*lines: str, language: str = "de") -> Reading:
    return read_pack(pack_text(lines, language=language).encode())


def questions_of(*lines: str, language: str = "de") -> list[Question]:
    reading = reading_of(*lines, language=language)
    assert reading.pack, reading.problems
    return reading.pack.questions()


def calculate(text: str) -> Fraction:
    """The value of a sum as it is shown. Python's own grammar gives the precedence."""
    text = re.sub("[⁰¹²³⁴⁵⁶⁷⁸⁹⁻]+", lambda run: f"**({run[0].translate(_ON_THE_LINE)})", text)
    text = re.sub(r"(?:(\d+) )?(\d+/\d+)", lambda found: f"({found[1] or 0}+{found[2]})", text)
    text = re.sub(r"(\d+)[.,](\d+)", lambda f: f"({int(f[1] + f[2])}/{10 ** len(f[2])})", text)
    text = re.sub("of|von|de", "*", text.replace("%", "/100").replace("^", "**"))
    return _value(ast.parse(text.translate(str.maketrans("−×·:÷", "-**//")), mode="eval").body)


def _value(node: ast.expr) -> Fraction:
    if isinstance(node, ast.BinOp):
        return _OPERATORS[type(node.op)](_value(node.left), _value(node.right))
    if isinstance(node, ast.UnaryOp):
        return -_value(node.operand)
    assert isinstance(node, ast.Constant)
    return Fraction(node.value)


def equations_in(explanation: str) -> list[list[str]]:
    """Each chain of equal terms that follows the hint."""
    chains = re.split(", (?:also|so|donc|así que) ", explanation.partition(". ")[2])
    return [chain.split(" = ") for chain in chains]


Guess = Callable[[list[str]], list[str]]
"""The options among which a pupil guesses who has not looked at the sum."""


def _best(score: Callable[[str, list[str]], object]) -> Guess:
    def guess(options: list[str]) -> list[str]:
        scores = [score(option, options) for option in options]
        return [one for one, own in zip(options, scores, strict=True) if own == max(scores)]

    return guess


def _guesses() -> dict[str, Guess]:
    def gaps(one: str, options: list[str]) -> list[Fraction]:
        return sorted(abs(values[one] - values[other]) for other in options)[1:]

    class Values(dict[str, Fraction]):
        def __missing__(self, text: str) -> Fraction:
            return self.setdefault(text, calculate(text))

    values = Values()
    guesses: dict[str, Guess] = {
        f"place {n + 1}": lambda options, n=n: [sorted(options, key=values.__getitem__)[n]]
        for n in range(4)
    }
    scores: dict[str, Callable[[str, list[str]], Fraction | int]] = {
        "from the mean": lambda one, every: abs(4 * values[one] - sum(values[o] for o in every)),
        "from its neighbour": lambda one, every: gaps(one, every)[0],
        "size": lambda one, _: abs(values[one]),
        "length": lambda one, _: len(one),
    }
    traits: dict[str, Callable[[str], object]] = {
        "last digit": lambda text: text[-1],
        "first digit": lambda text: text.lstrip("-")[0],
        "digits": lambda text: re.sub(r"\D", "", text).strip("0"),
        "parity": lambda text: int(text[-1]) % 2,
        "sign": lambda text: text[0] == "-",
        "notation": lambda text: re.sub(r"[-\d]", "", text),
        "denominator": lambda text: text.partition("/")[2],
        "length": len,
    }
    for name, trait in traits.items():
        scores[f"shared {name}"] = lambda one, every, t=trait: list(map(t, every)).count(t(one))
    for name, score in scores.items():
        guesses[f"most {name}"] = _best(score)
        guesses[f"least {name}"] = _best(lambda one, every, score=score: -score(one, every))
    return guesses


def blind_shares(questions: Sequence[Question]) -> Counter[str]:
    """How often each way of guessing finds the answer."""
    shares: Counter[str] = Counter()
    for name, guess in _guesses().items():
        for question in questions:
            picked = guess([question.answer, *question.wrong])
            shares[name] += (question.answer in picked) / len(picked) / len(questions)
    return shares
