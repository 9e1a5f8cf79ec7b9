"""The figures, against a count of the tests' own log."""

from collections import Counter

import pytest

from kiosk.base.i18n import translator
from kiosk.reports.figures import cohorts, figures_of
from kiosk.reports.overview import activity
from kiosk.reports.verdicts import Standing, of_pupil, of_topic, on_topics
from kiosk.storage.pupils.admin import PupilAdmin
from kiosk.storage.pupils.answer_totals import keep_totals
from tests.games.island.explorers import island_pack
from tests.samples import TYPED, pack_text, trainer
from tests.school import School

_ = translator("en")


def figures(database, name="6b"):
    cohort = next(cohort for cohort in cohorts(database, _) if cohort.name == name)
    return figures_of(database, cohort, "verbs", _)


def counted(entries):
    """Answers, right ones, first tries, right first tries, and those last answered wrongly."""
    first, last = {}, {}
    for pupil, question, _given, right in entries:
        first.setdefault((pupil, question), right)
        last[pupil, question] = right
    rights = [right for *_rest, right in entries]
    return len(rights), sum(rights), len(first), sum(first.values()), [*last.values()].count(False)


@pytest.mark.parametrize("kept", [False, True])
def test_every_figure_matches_an_independent_count(database, kept):
    school = School(database).stock(island_pack(3))
    pupils = [school.enrol(name) for name in ("Ada", "Bo", "Cem")]
    school.enrol("Dalia")
    school.term([*pupils, school.enrol("Zoe", "5a"), None])
    if kept:
        keep_totals(database)
    found, log = figures(database), [entry for entry in school.log if entry[0] in pupils]
    assert (found.tally[:5], found.absent) == (counted(log), ["Dalia"])
    for n, topic in enumerate(school.pack.topics):
        of_topic = [entry for entry in log if entry[1] in topic.questions]
        assert found.chapters[n].tally[:5] == counted(of_topic)
        for pupil, row in zip(pupils, found.pupils, strict=True):
            assert row.chapters[n][:5] == counted([e for e in of_topic if e[0] is pupil])
            assert row.ticks == 4 * 90 * 60
    assert len(found.hardest) == 10
    for hard in found.hardest:
        of_question = [entry for entry in log if entry[1] == hard.question]
        assert hard.tally[:5] == counted(of_question)
        assert dict(hard.wrong) == Counter(
            given for _p, _q, given, right in of_question if not right
        )


def test_what_many_still_miss_comes_before_one_pupils_slip(database):
    school = School(database).stock(pack_text())
    pupils = [school.enrol(f"No {n}") for n in range(6)]
    for pupil in pupils:
        school.visit(pupil, (0, "goed"), (0, "went"), (1, "seed"), (2, "took"))
    school.visit(pupils[0], (3, "eated"))
    assert [hard.question.answer for hard in figures(database).hardest] == ["saw", "went", "ate"]


def test_mastery_takes_several_visits_and_help_takes_several_tries(database):
    school = School(database).stock(pack_text())
    mia, tom, zoe = map(school.enrol, ("Mia", "Tom", "Zoe"))
    school.visit(mia, (0, "went"), (0, "went"), (1, "saw"))
    school.visit(mia, (1, "saw"))
    school.visit(tom, *((n, "?") for n in range(8)))
    school.visit(zoe, (0, "?"))
    found = figures(database)
    assert [(p.tally.mastered, of_pupil(p.tally)) for p in found.pupils] == [
        (1, Standing.TOO_FEW),
        (0, Standing.WEAK),
        (0, Standing.WEAK_SO_FAR),
    ]
    assert [of_topic(found, chapter) for chapter in found.chapters] == [Standing.WEAK]


def test_stored_totals_follow_every_change(database):
    school = School(database).stock(pack_text())
    mia, double = school.enrol("Mia"), school.enrol("Miaa")
    first = school.visit(mia, (0, "went"))
    school.visit(double, (1, "saw"), (2, "took"))
    seen = []
    for change in (
        lambda: school.visit(mia, (3, "ate")),
        lambda: PupilAdmin(database).merge(double.id, mia.id),
        lambda: PupilAdmin(database).discard_visit(first),
    ):
        keep_totals(database)
        change()
        seen.append(figures(database).pupils[0].tally.answers)
    assert seen == [2, 4, 3]


def test_a_removed_question_counts_for_its_pupil_and_for_no_topic(database):
    school = School(database).stock(pack_text(trainer(1, "FRAGE: Gone?\nANTWORT: yes\n" + TYPED)))
    school.visit(school.enrol("Mia"), (0, "no"), (1, "went"))
    school.stock(pack_text())
    found = figures(database)
    assert (found.tally.answers, found.chapters[0].tally.answers, found.hardest) == (2, 1, [])


def test_today_and_in_all(database):
    school = School(database).stock(pack_text())
    ada, bo, cem = map(school.enrol, ("Ada", "Bo", "Cem"))
    database.calendar = lambda: "2027-01-11T12:00:00+00:00"
    for pupil, score in ((ada, 900), (ada, 800), (bo, 500)):
        school.visit(pupil, score=score)
    database.calendar = lambda: "2027-01-13T12:00:00+00:00"
    for pupil, score in ((cem, 500), (None, 100), (None, 50)):
        school.visit(pupil, score=score)

    def summary(**when):
        found = activity(database, **when)
        return found.players, found.rounds, [(one.name, one.score) for one in found.leaders]

    assert summary(only_today=False) == (5, 6, [("Ada", 900), ("Bo", 500), ("Cem", 500)])
    assert summary(only_today=True) == (3, 3, [("Cem", 500), ("", 100), ("", 50)])


def test_the_islands_notes_count_for_the_pupil_but_are_no_topic(database):
    school = School(database).stock(pack_text() + "=== ZETTEL ===\nFRAGE: q\nANTWORT: a\n")
    school.visit(school.enrol("Mia"), (0, "went"), (8, "a"))
    found = figures(database)
    assert [chapter.title for chapter in found.chapters] == [
        "Simple past",
        "Extra questions (island)",
    ]
    judged = [one.name for group in on_topics(found, _).groups for one in group.members]
    assert (judged, found.begun, found.pupils[0].current.answers) == (["Simple past"], [0], 2)
