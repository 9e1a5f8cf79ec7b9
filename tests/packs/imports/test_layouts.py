"""Quizzes, worksheets and tables that are read unaided."""

from random import Random

import pytest

from kiosk.learning.judging import judge_written
from kiosk.learning.tasks import deal
from kiosk.packs import limits
from kiosk.packs.words import words_of
from tests.packs.imports.documents import WordFile
from tests.packs.imports.reading import (
    asked,
    imported,
    pairs,
    questions,
    said,
    sure,
    topics,
    workbook,
)
from tests.samples import codes, read, short_pack

TREE, BIRD = "Which is a tree?", "Which is a bird?"
QUIZ = [(TREE, ("ash",), ("rose", "fern"), "choice"), (BIRD, ("owl",), ("bat", "bee"), "choice")]
BARE = f"1. {TREE}\nA) rose\nB) ash\nC) fern\n\n2. {BIRD}\nA) owl\nB) bat\nC) bee\n\n"


def keyed(first, second):
    return BARE.replace("fern\n", f"fern\n{first}\n").replace("bee\n", f"bee\n{second}\n")


def marked(form):
    return BARE.replace("B) ash", form.format("B) ash")).replace("A) owl", form.format("A) owl"))


@pytest.mark.parametrize(
    "text",
    [
        keyed("Answer: B", "Answer: A"),
        keyed("Correct answer: B) ash", "✅ Correct answer: a) owl"),
        keyed("Lösung: ash", "Richtige Antwort: (A)"),
        keyed("Réponse : b", "Respuesta correcta: A."),
        keyed("The correct answer is B.", "Ans. A"),
        keyed("Answer:\nB", "Answer:\nA) owl"),
        marked("*{}"),
        marked("{} *"),
        marked("{} ✓"),
        marked("{} (correct)"),
        marked("**{}**"),
        marked("[x] {}"),
        BARE + "Answer key\n1. B\n2. A",
        BARE + "Answers: 1-B, 2-A",
        BARE + "Lösungen:\n1b 2a",
        BARE + "1. B\n2. A",
        BARE + "Key\n1\t2\nB\tA",
        BARE + f"Solutions\n1. {TREE}\nAnswer: B\n2. {BIRD}\nAnswer: A",
        BARE + "Answer key\n" + marked("{} ✓"),
        "Sure! Here is a quiz for you:\n\n"
        + keyed("Answer: B", "Answer: A")
        + "Want more of them?",
        "Name: _______ Class: ____\nTick the right one.\n\n" + marked("{} ✓"),
        f"1. {TREE} a) rose b) ash c) fern\n2. {BIRD} a) owl b) bat c) bee\nKey: 1b, 2a",
        f"Question 1:\n{TREE}\nOptions:\n(a) rose\t(b) ash\n(c) fern\nAnswer: b\n"
        f"Question 2:\n{BIRD}\nOptions:\n(a) owl\t(c) bee\n(b) bat\nAnswer: a",
        f"{TREE}\n1) rose\n2) ash\n3) fern\nAnswer: 2\n{BIRD}\n1) owl\n2) bat\n3) bee\nAnswer: 1",
        f"1-{TREE} (B)\nA-rose B-ash\tC-fern\n2-{BIRD} (A)\nA-owl\nB-bat\nC-bee",
        f"• {TREE}\nrose\n**ash**\nfern\n\n• {BIRD}\n**owl**\nbat\nbee",
        "Rules:\n1. No books.\n2. You have an hour.\n\n" + BARE + "Answer key\n1. B\n2. A",
        f"Question;Options;Answer\n{TREE};rose, ash, fern;ash\n{BIRD};owl | bat | bee;owl",
        f"Frage;Auswahl;Lösung\n{TREE};a) rose b) ash c) fern;b\n{BIRD};a) owl b) bat c) bee;a",
        BARE + "Answer key\n1 → ash\n2 → A",
        keyed("https://trees.example/ash\nAnswer: B", "Resposta correta:\nA) owl"),
        f"Q: {TREE}\nA: ash\nW: rose\nW: fern\nQ: {BIRD}\nA: owl\nW: bat\nW: bee",
        f"Pregunta;Opción 1;Opción 2;Opción correcta\n{TREE};rose;fern;ash\n{BIRD};bat;bee;owl",
        keyed("Question 1 Answer: B", "Q2 Answer: A"),
        "3/5/2026, 9:41 Trees\n" + keyed("Answer: B", "Answer: A") + "file:///quiz.html 1/1",
        f"{TREE}\nrose, **ash**, fern\n\n{BIRD}\n**owl** / bat / bee",
        f"Question;A;B;C;Answer\n{TREE};rose;ash;fern;Ash.\n{BIRD};owl;bat;bee;owl",
        f"{TREE}\nAnswer 0: rose\nAnswer 1: ash\nAnswer 2: fern\nCorrect answer: 1\n"
        f"{BIRD}\nOption 1: owl\nOption 2: bat\nOption 3: bee\nAnswer: 1",
        f"Question;A;B;C;Answer;Image\n{TREE};rose;ash;fern;B;-\n{BIRD};owl;bat;bee;A;_",
        BARE + "Remember that the answers are: 1) b, 2) a.",
        keyed("Rta= ash", "Answer: A").replace("B) ash", "B ash"),
        f"{TREE}\nrose\nash*\nfern\n\n{BIRD}\nowl*\nbat\nbee",
        f"{TREE}\n☐ rose\n☒ ash\n☐ fern\n{BIRD}\n☒ owl\n☐ bat\n☐ bee",
        f"{TREE}\nrose, ash, fern\nAnswer: ash\n{BIRD}\nChoices: owl, bat, bee\nAnswer: owl",
        f"FRAGE: {TREE}\nANTWORT: ash\nFALSCH: rose | fern\nFRAGE: {BIRD}\n"
        "ANTWORT: owl\nFALSCH: bat|bee",
        f"Question;A;B;C;Was stimmt\n{TREE};rose;ash;fern;B\n{BIRD};owl;bat;bee;a",
        "Frage;Option 1;Option 2;Option 3;Lösung\n"
        f"{TREE};rose;ash;fern;ash\n{BIRD};owl;bat;bee;owl",
        f"question,a,b,c,correct_index\n{TREE},rose,ash,fern,1\n{BIRD},owl,bat,bee,0",
        f"{TREE};rose;ash;fern;2\n{BIRD};owl;bat;bee;1",
        f"{TREE};a)rose(falsch);b)ash(wahr);c)fern(falsch)\n{BIRD};a)owl(wahr);b)bat(falsch);c)bee(falsch)",
    ],
)
def test_every_way_to_give_the_key(text):
    reading = sure(text)
    assert (asked(reading), said(reading)) == (QUIZ, [])


@pytest.mark.parametrize(
    "text",
    [
        BARE,
        "1. I ___ home.\n2. She ___ tea.\n3. We ___ late.",
        "1. oak\ta) a bird\n2. owl\tb) a fish\n3. cod\tc) a tree",
        f"{TREE}\nrose\nash\nfern\n\n{BIRD}\nowl\nbat\nbee\n\nWhich swims?\ncod\ncat\ncow",
    ],
)
def test_with_no_key_the_message_says_so(text):
    reading = imported(text)
    assert (reading.pack, codes(reading)) == (None, ["no-key"])


def test_a_sentence_straight_below_the_key_explains_it():
    reading = sure(keyed("Answer: B\nIts seeds have wings.", "Answer: A").replace("2. ", "2- "))
    assert (asked(reading), questions(reading)[0].explanation) == (QUIZ, "Its seeds have wings.")


def test_a_quiz_is_limited_by_its_questions_and_not_by_its_lines(monkeypatch):
    monkeypatch.setattr(limits, "QUESTIONS", 5)
    assert asked(sure(keyed("Answer: B", "Answer: A"))) == QUIZ


def test_a_bold_answer_with_a_remark_is_no_choice():
    text = "".join(f"What is {n}?\n**an {n}**, of course\n\n" for n in ("owl", "oak", "ant"))
    assert all("of course" not in question.wrong for question in questions(imported(text)))


def test_a_slash_parts_two_languages():
    text = "Eule/owl\nEiche/oak\nBiene/bee\nDorsch/cod"
    assert pairs(sure(text))[:2] == [("Eule", "owl"), ("Eiche", "oak")]


def test_an_exported_statement_does_without_its_picture_and_a_question_may_not():
    gift = '[html]<img src="beaver.png">A beaver builds dams from the trees that it fells{} {{T}}'
    assert [imported(gift.format(end)).sure for end in (".", ", right?")] == [True, False]


def test_headings_with_a_colon_are_no_pairs():
    parts = (
        f"Block {n}: {name}\n{n}. Which {name}?\nA) this\nB) that\nAnswer: A\n"
        for n, name in enumerate(("trees", "birds", "fish", "bugs"), 1)
    )
    assert [answer for _prompt, answer in pairs(imported("".join(parts)))] == ["this"] * 4


@pytest.mark.parametrize(
    "text",
    [
        "Q: What hoots?\nA: an owl\n\nQ: What purrs?\nA: a cat\n\nQ: What moos?\nA: a cow",
        "Front: What hoots?\nBack: an owl\nVorderseite: What purrs?\nRückseite: a cat\n"
        "Front: What moos?\nBack: a cow",
        "What hoots?\n(Answer): an owl\nWhat purrs?\n(Answer): a cat\nWhat moos?\n[Answer]: a cow",
        "1. What hoots?\na) an owl\n2. What purrs?\na) a cat\n3. What moos?\na) a cow",
        "1. What hoots?\n• an owl\n2. What purrs?\n• a cat\n3. What moos?\n• a cow",
        "Frage: What hoots?\nAntwort: an owl\nFrage: What purrs?\n"
        "Antwort: a cat\nF: What moos?\nA: a cow",
        "Q1: What hoots? A1: an owl\nQ2: What purrs? A2: a cat\nQ3: What moos? A3: a cow",
        "1. What hoots?\n2. What purrs?\n3. What moos?\nAnswers\n1. an owl\n2. a cat\n3. a cow",
        "What hoots?\nan owl\nWhat purrs?\na cat\nWhat moos?\na cow",
        "What hoots? an owl\nWhat purrs? a cat\nWhat moos? a cow",
        "## What hoots?\nan owl\n## What purrs?\na cat\n## What moos?\na cow",
    ],
)
def test_questions_with_their_answers(text):
    assert pairs(sure(text)) == [
        ("What hoots?", "an owl"),
        ("What purrs?", "a cat"),
        ("What moos?", "a cow"),
    ]


def test_a_worksheet_whose_parts_each_count_from_one():
    reading = sure(
        "Part A: Gaps\nFill in the gaps.\n1. Owls _____ mice.\n"
        "2. A cat has ____ legs and ____ tail.\n"
        "Part B: True or false\n1. Bats are birds.\n2. Cod swim.\n"
        "Part C: Matching\n1. oak\ta) a bird\n2. owl\tb) a fish\n3. cod\tc) a tree\n"
        "Answer key\nPart A\n1. Owls eat mice.\n2. four, one\nPart B\n1. False – they are mammals\n"
        "2. True\nPart C\n1c, 2a, 3b"
    )
    assert pairs(reading) == [
        ("Owls ___ mice.", "eat"),
        ("A cat has ___ legs and … tail.", "four"),
        ("A cat has … legs and ___ tail.", "one"),
        ("Bats are birds.", "False"),
        ("Cod swim.", "True"),
        ("oak", "a tree"),
        ("owl", "a bird"),
        ("cod", "a fish"),
    ]
    assert [count for _title, count in topics(reading)] == [3, 2, 3]
    assert questions(reading)[3].explanation == "they are mammals"


@pytest.mark.parametrize(
    "text",
    [
        "a) Owls ___ mice.\nb) Cows ___ milk.\nLösung: a) eat b) give",
        "Owls (1) ______ mice. Cows (2) ______ milk.\n\nSolutions\n1 - eat\n2 - give",
    ],
)
def test_gaps_with_letters_or_in_running_text(text):
    assert pairs(sure(text)) == [("Owls ___ mice.", "eat"), ("Cows ___ milk.", "give")]


def test_what_only_looks_like_a_label_stays_in_its_question():
    reading = sure(
        "B. Obama was a\nA. president\nB. poet\nANSWER: A\n\n"
        "1. Mai ist der Tag der\nA. Arbeit\nB. Einheit\nANSWER: A\n\n"
        "Which are true?\n1) Owls fly.\n2) Cod fly.\nA. 1 only\nB. 2 only\nANSWER: A"
    )
    assert [prompt for prompt, _answer in pairs(reading)] == [
        "B. Obama was a",
        "1. Mai ist der Tag der",
        "Which are true? 1) Owls fly. 2) Cod fly.",
    ]


def test_options_that_name_others_keep_their_order_and_their_letters():
    text = "Which fly?\nA) owls\nB) cod\nC) bats\nD) eels\nE) Both A and C\nAnswer: E"
    (question,) = questions(sure(text))
    shown = {deal(question, Random(seed)).labels for seed in range(20)}
    assert shown == {
        ("A) owls", "B) cod", "C) bats", "E) Both A and C"),
        ("A) owls", "C) bats", "D) eels", "E) Both A and C"),
    }
    assert judge_written(question, "Both A and C").right


def test_other_options_are_shuffled_and_have_no_letters():
    question = questions(sure(keyed("Answer: B", "Answer: A")))[0]
    assert len({deal(question, Random(seed)).labels for seed in range(60)}) == 6


@pytest.mark.parametrize(
    "text",
    [
        "Aussage;Lösung\nEulen fliegen.;wahr\nWale sind Fische.;falsch",
        "Eulen fliegen.;wahr\nWale sind Fische.;falsch",
        "Aussage;wahr;falsch\nEulen fliegen.;x;\nWale sind Fische.;;x",
        "Aussage;w/f\nEulen fliegen.;w\nWale sind Fische.;f",
    ],
)
def test_true_or_false_is_a_choice(text):
    found = [(p, a[0].lower(), w[0].lower(), forms) for p, a, w, forms in asked(sure(text))]
    assert found == [
        ("Eulen fliegen.", "wahr", "falsch", "choice"),
        ("Wale sind Fische.", "falsch", "wahr", "choice"),
    ]


def test_quizizz():
    header = ("Question Text", "Question Type", "Option 1", "Option 2", "Option 3")
    rows = [
        (*header, "Correct Answer", "Time in seconds", "Image Link", "Answer explanation"),
        ("The question\n(required)", "Its type\n(default is Multiple Choice)", "One", "Two"),
        ("2 + 1?", "Multiple Choice", 3, 1, 2, 1, 20, "", "Count."),
        ("Owls eat ___.", "Fill-in-the-Blank", "mice", "voles"),
        ("Odd?", "Checkbox", 1, 2, 3, "1,3"),
        ("Which leaf?", "Multiple Choice", "oak", "ash", "", 1, 20, "leaf.png"),
        ("Tired?", "Poll", "yes", "no"),
    ]
    reading = sure(workbook(*rows))
    assert asked(reading) == [
        ("2 + 1?", ("3",), ("1", "2"), "choice"),
        ("Owls eat ___.", ("mice", "voles"), (), "typed"),
        ("Odd?", ("Right: 1 | 3; Wrong: 2",), (), "groups"),
    ]
    assert said(reading) == [(6, "missing-file"), (7, "not-playable")]


def test_socrative_with_its_header_in_two_rows():
    rows = [
        ("Instructions:", "Fill it in."),
        ("1. Quiz Name:", "Nature"),
        ("2. Question Type:", "3. Question:", "4. Your options", "", "", "5. The right one"),
        ("", "", "Answer A:", "Answer B:", "Answer C:"),
        ("Multiple choice", TREE, "rose", "ash", "fern", "B"),
        ("Multiple choice", BIRD, "owl", "bat", "bee", "A"),
    ]
    assert asked(sure(workbook(*rows))) == QUIZ


WORDS = [("owl", "Eule"), ("to fly", "fliegen"), ("tall", "groß")]


@pytest.mark.parametrize(
    "text",
    [
        "English;IPA;Wortart;Deutsch;Beispiel\nowl;[aʊl];n.;Eule;Owls hoot.\n"
        "to fly;[flaɪ];v.;fliegen;\ntall;[tɔːl];adj.;groß;",
        "owl;/aʊl/;Eule\nto fly;/flaɪ/;fliegen\ntall;/tɔːl/;groß",
        "owl;noun;Eule\nto fly;verb;fliegen\ntall;adjective;groß",
        "owl;Eule;The owl hoots.\nto fly;fliegen;Bats can fly.\ntall;groß;She is tall.",
        "owl [aʊl];Eule\nto fly [flaɪ];fliegen\ntall [tɔːl];groß",
        "Inglese;Tedesco\nowl;Eule\nto fly;fliegen\ntall;groß",
        "angielski;niemiecki\nowl;Eule\nto fly;fliegen\ntall;groß",
        "Английский;Немецкий\nowl;Eule\nto fly;fliegen\ntall;groß",
        "English;Plural;German\nowl;owls;Eule\nto fly;;fliegen\ntall;;groß",
        "English;German;English;German\nowl;Eule;tall;groß\nto fly;fliegen;;",
        "owl;Eule;;tall;groß\nto fly;fliegen;;;",
        "owl – Eule\nto fly\t\tfliegen\ntall - groß",
        "owl = Eule\nto fly → fliegen\ntall -groß",
        "English;German\nowl;Eule\nto fly;fliegen\n\nNo.;English;German\n1;tall;groß",
    ],
)
def test_vocabulary(text):
    assert sorted(pairs(sure(text))) == sorted(WORDS)


def test_words_and_meanings_in_turns():
    nouns = {"owl": "Eule", "bat": "Fledermaus", "cod": "Dorsch", "bee": "Biene", "ant": "Ameise"}
    text = "".join(f"the {word}\ndie {meaning}\n" for word, meaning in nouns.items())
    assert pairs(sure(text)) == [(f"the {w}", f"die {m}") for w, m in nouns.items()]


def test_an_article_joins_its_noun():
    text = "Englisch;Artikel;Deutsch\nowl;die;Eule\ntree;der;Baum"
    assert [answers for _p, answers, _w, _f in asked(sure(text))] == [
        ("die Eule", "Eule"),
        ("der Baum", "Baum"),
    ]


def test_each_table_of_a_document_has_its_own_columns():
    file = WordFile().line("Birds", style="Heading 2").table(("English", "German"), ("owl", "Eule"))
    file.table(("No.", "German", "IPA", "English"), ("Trees",), ("1", "Eiche", "[oʊk]", "oak"))
    reading = sure(file.saved())
    assert (pairs(reading), topics(reading)) == (
        [("owl", "Eule"), ("Eiche", "oak")],
        [("Birds", 1), ("Trees", 1)],
    )


def test_a_quiz_after_a_vocabulary_table():
    file = WordFile().table(("English", "German"), *WORDS)
    for line in keyed("Answer: B", "Answer: A").splitlines():
        file.line(line)
    assert pairs(sure(file.saved())) == [*WORDS, (TREE, "ash"), (BIRD, "owl")]


@pytest.mark.parametrize("header", ["infinitive;simple past;past participle;Deutsch\n", ""])
def test_a_verb_table_asks_each_form(header):
    reading = sure(f"{header}go;went;gone;gehen\nbe;was/were;been;sein\nsee;saw;seen;sehen")
    assert pairs(reading)[:3] == [
        ("go", "gehen"),
        ("go (simple past)", "went"),
        ("go (past participle)", "gone"),
    ]
    assert judge_written(questions(reading)[4], "were").right


def test_a_conjugation_names_the_verb_and_the_person():
    reading = sure(
        ";finir;lire\nje;finis;lis\ntu;finis;lis\nil/elle;finit;lit\nnous;finissons;lisons"
    )
    assert pairs(reading)[-2:] == [("finir (nous)", "finissons"), ("lire (nous)", "lisons")]


@pytest.mark.parametrize(
    ("cell", "right", "wrong"),
    [
        ("big\ntall", ["big", "tall"], []),
        ("der Turm\nDer Turm ist hoch.", ["der Turm"], ["Der Turm ist hoch."]),
        ("(to) remind sb. of sth.", ["remind of", "to remind of"], ["sb.", "sth."]),
        ("jdn./etw. vermissen", ["vermissen"], ["jdn.", "etw."]),
        ("mouse, pl mice", ["mouse"], ["pl mice", "pl"]),
        ("(f.), Eule", ["Eule"], ["(f.)", "f."]),
        ("Baum, m.", ["Baum"], ["m."]),
        ("les ciseaux m. pl.", ["les ciseaux"], ["pl."]),
        ("livre, nm", ["livre"], ["nm"]),
        ("das Auto, s", ["das Auto"], ["s"]),
        ("lift BE / elevator AE", ["lift", "elevator"], ["BE"]),
        ("Yes, please", ["yes, please"], ["please", "yes"]),
        ("no, thanks", ["no, thanks"], ["thanks"]),
        ("thanks, thank you", ["thanks", "thank you"], []),
        ("the sooner, the better", ["the sooner, the better"], ["the sooner"]),
        ("in/on the street", ["in the street", "on the street"], ["in"]),
        ("to turn on/off", ["turn off", "to turn on"], ["off"]),
    ],
)
def test_what_a_cell_accepts(cell, right, wrong):
    (question,) = questions(sure(workbook(("Français", "Deutsch"), ("un mot", cell))))
    verdicts = [judge_written(question, answer).right for answer in right + wrong]
    assert verdicts == [True] * len(right) + [False] * len(wrong)


def test_hangman_does_not_ask_for_a_dictionarys_notes():
    pack = sure("owl;Eule, f.\nto miss;jdn. vermissen").pack
    assert [word.text for word in words_of(pack)] == ["Eule", "vermissen"]


def test_a_definition_is_one_thing():
    (question,) = questions(sure("Term;Definition\nbark;rough, hard outer layer"))
    assert question.answers == ("rough, hard outer layer",)


def test_a_unit_is_a_topic_or_an_answer_by_what_stands_under_it():
    assert pairs(sure("Quantity;Unit\nforce;newton\nwork;joule")) == [
        ("force", "newton"),
        ("work", "joule"),
    ]


def test_a_spelling_list_with_notes_is_a_word_list():
    text = "Word;Word class;Example\nenough;adverb;That is enough.\nfriend;noun;A friend helps."
    assert [word.answer for word in sure(text).pack.recorded()] == ["enough", "friend"]


def test_a_footer_and_a_placeholder_are_left_out():
    rows = "".join(f"Wort {n};word {n}\n" for n in range(9))
    reading = sure(f"Deutsch;Englisch\n{rows}Eule;???\n\nAnzahl:;10")
    assert (len(pairs(reading)), said(reading)) == (9, [(11, "no-answer"), (13, "not-understood")])


def test_commas_between_wrong_answers_get_advice():
    reading = read(short_pack("FRAGE: Tree?\nANTWORT: ash\nFALSCH: rose, fern, moss\n"))
    assert "commas-in-list" in codes(reading)
    assert "commas-in-list" not in codes(
        read(short_pack("FRAGE: Half?\nANTWORT: 1/2\nFALSCH: 0,2\n"))
    )
