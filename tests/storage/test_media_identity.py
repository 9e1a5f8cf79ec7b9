"""Which questions with media or formulas keep their record, and which pack a file updates."""

import hashlib
import shutil
from dataclasses import replace

import pytest

from kiosk.base.folders import examples_folder
from kiosk.base.i18n import translator
from kiosk.packs.model import Form, Pack, Question, Topic
from kiosk.packs.reading import LUMARA, Reading, read_pack
from kiosk.storage.database import Database
from kiosk.storage.packs.changes import changes_by
from kiosk.storage.packs.identity import revision_of, with_ids
from kiosk.storage.packs.library import Library
from kiosk.storage.packs.matching import PackMatcher
from kiosk.teacher.packs.change_texts import all_changes
from tests.samples import with_single_answers
from tests.storage.pictured import COUNTRIES, WHICH
from tests.storage.test_released import RELEASED


def q(answer, prompt=WHICH, **more):
    return Question(prompt, (answer,), (Form.TYPED,), **more)


def choice(answer, prompt="Which is a mammal?", **pictures):
    wrong = tuple(name for name in pictures if name != answer)
    return Question(prompt, (answer,), (Form.CHOICE,), wrong, option_pictures=(*pictures.items(),))


def pack_of(questions, title="Flags", key="flags"):
    numbered = tuple(replace(question, line=line) for line, question in enumerate(questions))
    return Pack(key, title, "Geography", (Topic("World", "Ida", numbered),))


def ids_of(database, *versions):
    library = Library(database)
    for questions in versions:
        library.add(Reading(pack := pack_of(questions), (), LUMARA), "flags.txt")
        yield [question.id for question in library.load(revision_of(pack)).questions()]


def flags(prompt=WHICH, kind="flag"):
    return [q(country, prompt, picture=f"{kind} of {country}") for country in COUNTRIES]


def test_eight_times_one_prompt_and_one_answer_are_eight_questions(database):
    (ids,) = ids_of(database, [q("yes", "Is it a mammal?", picture=str(n)) for n in range(8)])
    assert len(set(ids)) == 8


@pytest.mark.parametrize("prompt", [WHICH, ""])
@pytest.mark.parametrize("cue", ["picture", "sound", "speak"])
@pytest.mark.parametrize(
    ("before", "after", "kept"),
    [
        (("Iran", "a"), ("Iran", "b"), True),
        (("Iran", ""), ("Iran", "b"), True),
        (("Brasil", "a"), ("Brazil", "a"), True),
        (("Iran", "a"), ("Iraq", "b"), False),
        (("Gambia", "a"), ("Zambia", "b"), False),
        (("Iran", "a"), ("Norway", "a"), False),
    ],
)
def test_the_words_or_the_cue_may_change_but_not_both(database, prompt, cue, before, after, kept):
    versions = ([*flags(prompt), q(one, prompt, **{cue: own})] for one, own in (before, after))
    old, new = ids_of(database, *versions)
    assert (old[:-1], old[-1] == new[-1]) == (new[:-1], kept)


def test_another_prompt_for_the_same_pictures_and_answers_keeps_the_records(database):
    old, new = ids_of(database, flags(), flags("Name the state."))
    assert old == new


def test_of_questions_that_differ_in_their_picture_only_the_one_in_its_place_is_kept(database):
    def mammals(*pictures):
        return [q("yes", "Is it a mammal?", picture=picture) for picture in pictures]

    versions = mammals("dog", "cow"), mammals("better dog", "cow"), mammals("cow", "whale")
    first, second, third = ids_of(database, *versions)
    assert (second, third[0], third[1] in first) == (first, first[1], False)


def test_a_picture_as_an_answer_counts_by_its_content_and_then_by_its_name(database):
    old, renumbered, better = ids_of(
        database,
        [choice("image1", image1="dog", image2="owl")],
        [
            choice("image1", image1="cow", image2="dog"),
            choice("image3", image3="dog", image4="owl"),
        ],
        [
            choice("image1", image1="cow", image2="dog"),
            choice("image3", image3="pug", image4="owl"),
        ],
    )
    assert (renumbered[1:], better) == (old, renumbered)


@pytest.mark.parametrize(
    ("before", "after", "kept"),
    [
        (("1/2 + 1/4", "3/4"), (r"\(\frac{1}{2}+\frac{1}{4}\)", r"\(\frac{3}{4}\)"), True),
        (("Simplify √x²", "x"), (r"Simplify \(\sqrt{x^2}\)", r"\(x\)"), True),
        (("log₂8 - 3.5", "(-1)/2"), (r"\(\log_2 8 - 3.5\)", r"\(\frac{-1}{2}\)"), True),
        (("Water?", "H₂O"), ("Water?", r"\(\mathrm{H_2O}\)"), True),
        (("Halve (a + b)", "(a + b)/2"), (r"Halve \((a+b)\)", r"\(\frac{a+b}{2}\)"), True),
        ((r"$\frac12$ of 3", "1.5"), (r"\(\frac{1}{2}\) of 3", "1.5"), True),
        (("1/2 + 1/4", "3/4"), (r"\(\frac{1}{2}+\frac{1}{3}\)", r"\(\frac{5}{6}\)"), False),
        ((r"\(\frac{1}{2}\) is?", "small"), (r"\(\frac{2}{1}\) is?", "small"), False),
    ],
)
def test_a_formula_is_the_same_as_plain_text_and_as_latex(database, before, after, kept):
    old, new = ids_of(database, *([q(answer, prompt)] for prompt, answer in (before, after)))
    assert (old == new) == kept


@pytest.mark.parametrize("prompt", [WHICH, ""])
@pytest.mark.parametrize(
    ("title", "kind", "new", "is_an_update"),
    [
        ("Flags", "better flag", 8, True),
        ("Flags 2", "better flag", 2, True),
        ("Maps", "map", 8, False),
    ],
)
def test_an_import_with_all_new_pictures_needs_its_title(
    database, prompt, title, kind, new, is_an_update
):
    library, later = Library(database), flags(prompt, kind)[:new] + flags(prompt)[new:]
    library.add(Reading(pack_of(flags(prompt), key="import-1"), (), "table", source=b"1"), "a")
    reading = Reading(pack_of(later, title, "import-2"), (), "table", source=b"2")
    assert (PackMatcher(library).adopt(reading).pack.id == "import-1") == is_an_update


def test_the_changes_say_what_is_seen_and_heard(database):
    heard = [q("bell", "", sound="a"), q("because", "", speak="becuase")]
    list(ids_of(database, [*flags("")[:2], *heard]))
    later = [*flags("", "photo")[::7], q("bell", "", sound="b"), q("because", "", speak="because")]
    assert all_changes(changes_by(Library(database), pack_of(later)), translator("en")) == (
        "Would go: 1\n• Picture → Italy\n\n"
        "Would change: 3\n• Picture → France\nAnother picture\n"
        "• Recording → bell\nAnother recording\n"
        "• Spoken: because → because\nbecuase → because\n\n"
        "Would come: 1\n• Picture → Kenya"
    )


@pytest.mark.parametrize(
    ("name", "digest", "revision", "ids"),
    [
        ("english-6", "e2ef3a925bafe418", "da745751-75fd-5a21", "8e42b72916785e84"),
        ("french-1", "7947c4fc874bcd9d", "42e3fadd-17c5-5b7f", "eaa2dbb7abbe5876"),
        ("mathematics-6", "0498fa6159ce9b1c", "b0f8765b-4457-5f07", "b75119b3ceecab8d"),
        ("science-6", "daa8d9fcd74b4170", "7cbab98d-4e61-5e6f", "0147825097d44819"),
        ("spanish-1", "d980b39e06ef1966", "70746bc2-3a09-58a7", "09ee129417b3624c"),
    ],
)
def test_a_pack_of_text_has_the_ids_that_it_had_before_there_were_media(
    name, digest, revision, ids
):
    text = with_single_answers(examples_folder() / f"{name}.txt")
    pack = with_ids(read_pack(text.encode()).pack, {}, {}, [])
    all_ids = hashlib.sha256(" ".join(one.id for one in pack.recorded()).encode()).hexdigest()
    assert (pack.digest()[:16], revision_of(pack)[:18], all_ids[:16]) == (digest, revision, ids)


def test_the_released_files_give_the_released_revisions_and_questions(tmp_path):
    with Database(shutil.copytree(RELEASED / "data", tmp_path / "data")) as database:
        library = Library(database)
        rows = database.rows("SELECT id, format FROM revisions")
        for row in rows:
            pack = library.load(row["id"])
            assert (revision_of(pack), library.identify(pack)) == (row["id"], pack)
            if row["format"] == LUMARA:
                assert revision_of(read_pack(library.source(row["id"])).pack) == row["id"]
        assert len(rows) == 4
