"""The packs of sums that the corner writes."""

import re
from fractions import Fraction
from itertools import combinations, product

import pytest

from kiosk.base.i18n import translator
from kiosk.base.languages import LANGUAGES
from kiosk.packs import limits
from kiosk.packs.sum_packs.operations import LIMITS, OPERATIONS, plan_operations
from kiosk.packs.sum_packs.plan import text_of
from kiosk.packs.sum_packs.shares import FRACTIONS, PERCENTAGES, plan_selection
from kiosk.packs.sum_packs.tables import TABLES, plan_tables
from tests.samples import read

EN = translator("en")
SOME_TABLES = [(), (1,), (7,), (12,), (2, 5, 10), (6, 7, 8, 9), range(2, 11), TABLES]


def pack_of(plan, _=EN):
    """Its only problem may be that a table has fewer than twenty sums."""
    reading = read(text_of(plan, plan.id_in(_.language), _))
    assert {problem.kind.code for problem in reading.problems} <= {"few-questions"}
    assert len(reading.pack.topics) == len(plan.units)
    return reading.pack


def numbers_in(text):
    return [int(number) for number in re.findall(r"\d+", text)]


def all_plans():
    yield from (plan_operations(signs, limit, EN) for signs, limit in product(OPERATIONS, LIMITS))
    yield from (plan_selection(selection, EN) for selection in (*FRACTIONS, *PERCENTAGES))
    for tables, division, to_twelve in product(SOME_TABLES, (False, True), (False, True)):
        yield plan_tables(tables, EN, division=division, to_twelve=to_twelve)


@pytest.mark.parametrize("limit", LIMITS)
def test_no_number_and_no_result_is_above_the_limit(limit):
    pack = pack_of(plan_operations("+−×÷", limit, EN))
    numbers = [n for q in pack.questions() for n in (*numbers_in(q.prompt), int(q.answer))]
    assert (min(numbers) >= 0, max(numbers), len(pack.topics)) == (True, limit, limits.TRAINERS)


@pytest.mark.parametrize("sign", "+−×÷")
@pytest.mark.parametrize("limit", [10, 20])
def test_one_operation_alone_has_enough_sums_for_each_trainer(sign, limit):
    assert all(sign in q.prompt for q in pack_of(plan_operations(sign, limit, EN)).questions())


@pytest.mark.parametrize("tables", SOME_TABLES, ids=str)
def test_each_chosen_table_is_whole_and_no_other_is_asked(tables):
    chosen = set(tables or range(1, 11))
    factors = range(1, 13 if max(chosen) > 10 else 11)
    asked = {"×": set(), "÷": set()}
    for question in pack_of(plan_tables(tables, EN, division=True)).questions():
        asked["×" if "×" in question.prompt else "÷"].add(tuple(numbers_in(question.prompt)))
    assert asked["÷"] == {(factor * table, table) for factor in factors for table in chosen}
    assert asked["×"] >= set(product(factors, chosen))
    assert all(chosen & set(pair) for pair in asked["×"])


def test_any_choice_of_tables_fits_on_the_island():
    for count, division in product((1, 4, 7, 9, 11), (False, True)):
        for tables in list(combinations(TABLES, count))[::23]:
            assert 1 < len(plan_tables(tables, EN, division=division).units) <= limits.TRAINERS


def test_the_easy_tables_come_first():
    titles = [unit.title.removeprefix("Times ") for unit in plan_tables((), EN).units]
    assert titles == ["1, 2", "5, 10", "4", "3", "9", "6", "8", "7"]


@pytest.mark.parametrize("selection", [*FRACTIONS, *PERCENTAGES], ids=lambda one: one.name)
def test_fractions_stay_above_zero_and_percentages_come_out_whole(selection):
    answers = [q.answer for q in pack_of(plan_selection(selection, EN)).questions()]
    assert min(sum(map(Fraction, answer.split())) for answer in answers) > 0
    assert selection in FRACTIONS or all(map(str.isdigit, answers))


@pytest.mark.parametrize("language", [code for code in LANGUAGES if code != "en"])
def test_it_is_written_in_the_cabinets_language(language):
    _ = translator(language)
    plans = plan_tables([7], _, division=True), plan_selection(PERCENTAGES[1], _)
    tables, percentages = (pack_of(plan, _) for plan in plans)
    assert (tables.language, tables.subject) == (language, _("Mathematics"))
    prompts = "\n".join(q.prompt for q in (*tables.questions(), *percentages.questions()))
    expected = {"de": ("8 · 7", "56 : 7", "von 80"), "fr": ("8 × 7", "56 ÷ 7", "de 80"),
                "es": ("8 × 7", "56 : 7", "de 80")}  # fmt: skip
    assert [text for text in expected[language] if text not in " ".join(prompts.split())] == []


def can_give(drill, sample):
    """Whether the sample is the drill with one entry of each pair of curly brackets."""

    def entries(text):
        if "..." in text:
            first, second, last = numbers_in(text)
            return map(str, range(first, last + 1, second - first))
        first, _, last = text.partition("..")
        return map(str, range(int(first), int(last) + 1)) if last else text.split(", ")

    parts = enumerate(re.split("[{}]", drill))
    pattern = "".join(f"({'|'.join(entries(p))})" if n % 2 else re.escape(p) for n, p in parts)
    return re.fullmatch(pattern, sample)


def test_each_sample_is_a_sum_of_its_topic():
    for unit in {unit for plan in all_plans() for unit in plan.units}:
        assert unit.samples
        for sample in unit.samples:
            assert any(can_give(drill, sample) for drill in unit.drills), sample


def test_different_packs_have_different_ids_and_titles():
    plans = set(all_plans())
    assert len({plan.name for plan in plans}) == len({plan.title for plan in plans}) == len(plans)
