"""The teacher page, used in a browser."""

import pytest
from selenium.webdriver import Keys

from kiosk.base.languages import LANGUAGES
from kiosk.games.catalogue import GAMES
from kiosk.packs import limits
from kiosk.packs.reading import read_pack
from tests.packs.imports.reading import pairs, workbook
from tests.samples import ANIMALS, TYPED, pack_text, trainer
from tests.web.browser.teacher import PHONE, Teacher, serving
from tests.web.media_files import COUNTRIES, TEXT, folder_zip, word_table
from tests.web.sending import WORDS


def test_a_dropped_list_is_mended_in_place_and_downloaded(teacher):
    teacher.drops("Tiere ä.csv", WORDS)
    teacher.sees("“Maus” has no answer", "#problems")
    assert teacher.finds("#lines .skipped").get_property("textContent") == "Maus;"
    teacher.clicks("#problem-list button")
    teacher.sees("Add one.", "#here")
    teacher.presses("mouse")
    teacher.sees("Nothing to mend")
    assert len(teacher.browser.find_elements("css selector", "#games li")) == len(GAMES)
    teacher.clicks("#download")
    assert pairs(read_pack(teacher.receives("Tiere ä.txt")))[2] == ("Maus", "mouse")


def test_the_keyboard_alone_leads_from_typing_to_the_download(teacher):
    teacher.tabs_to("#text")
    teacher.presses("Hund;dog\nKatze;\nMaus;\nVogel;bird\nPferd;horse")
    teacher.sees("2 entries left out")
    teacher.tabs_to("#problem-list button")
    teacher.presses(Keys.DOWN)
    teacher.presses(Keys.ENTER)
    teacher.presses("mouse")
    teacher.sees("1 / 4", "#screen")
    teacher.tabs_to("#question-1")
    teacher.presses(Keys.DOWN)
    teacher.sees("Maus", "#facts")
    teacher.tabs_to("#answer")
    teacher.presses("Mouse", Keys.ENTER)
    teacher.sees("Right!", "#verdict")
    teacher.tabs_to("#download")
    teacher.presses(Keys.ENTER)
    assert b"ANSWER: mouse" in teacher.receives("My questions.txt")


def test_the_example_is_leafed_through_on_the_cabinets_screen(teacher):
    teacher.clicks("[data-starter=example]")
    teacher.sees("1 / 8", "#screen")
    assert teacher.finds("#screen img").get_property("naturalWidth") == 640
    teacher.clicks("#form-typed")
    teacher.waits(lambda: teacher.finds("#form-typed").get_attribute("aria-pressed") == "true")
    teacher.clicks("#previous")
    teacher.sees("Saturn has bright rings.", "#facts")
    assert teacher.browser.switch_to.active_element == teacher.finds("#previous")
    teacher.clicks("#find")
    assert "Saturn famous" in teacher.finds("[data-cursor]").get_property("textContent")


def test_a_spreadsheet_gets_its_columns_picked_and_is_then_edited_as_text(teacher):
    rows = [("Hund", "dog", "chien"), ("Maus", "mouse", ""), ("Katze", "cat", "chat")]
    teacher.chooses("Zoo.xlsx", workbook(*rows))
    teacher.sees("Your spreadsheet")
    teacher.picks("#answered-1", "C: chien")
    teacher.sees("Row 2", "#problems")
    teacher.picks("#asked-1", "C: chien")
    teacher.sees("“Maus” has no question", "#problems")
    teacher.finds("#title").send_keys(" 2", Keys.ENTER)
    teacher.sees("Zoo 2", "#summary")
    teacher.clicks("#edit")
    teacher.sees("Line 2", "#problems")
    teacher.presses("souris")
    teacher.sees("3 questions", "#summary")
    teacher.clicks("#download")
    assert pairs(read_pack(teacher.receives("Zoo 2.txt")))[1] == ("souris", "Maus")


def test_a_file_in_doubt_is_read_another_way_sheet_by_sheet(teacher):
    pets = [("Hund", "dog", "chien"), ("Katze", "cat", "chat")]
    food = [("Brot", "pain", "bread"), ("Ei", "œuf", "egg")]
    teacher.chooses("Zoo.xlsx", workbook(Pets=pets, Food=food))
    teacher.sees("Hund", "#look")
    assert "Ready to play" not in teacher.finds("body").text
    teacher.picks("#answered-2", "C: bread")
    teacher.sees("bread", "#questions")
    teacher.clicks("#download")
    assert pairs(read_pack(teacher.receives("Zoo.txt")))[1:3] == [
        ("Katze", "cat"),
        ("Brot", "bread"),
    ]


def test_a_zip_is_looked_at_listened_to_mended_and_downloaded(teacher):
    teacher.drops("Flags.txt", TEXT)
    teacher.sees("make a zip", "#look")
    teacher.opens(size=PHONE)
    teacher.chooses("Flags.zip", folder_zip())
    teacher.sees("1 / 6", "#screen")
    assert teacher.finds("#facts img").get_property("naturalWidth") == 300
    assert teacher.finds("#question-list mfrac").size["height"] > 20
    teacher.clicks("#next")
    teacher.sees("Wrong options", "#facts")
    teacher.clicks("#facts .right button")
    teacher.sees("Right!", "#verdict")
    teacher.clicks("#next")
    teacher.sees("Recording", "#facts")
    teacher.waits(lambda: teacher.finds("audio").get_property("duration"))
    page = teacher.finds("html")
    assert page.get_property("scrollWidth") == page.get_property("clientWidth")
    teacher.finds("#text").send_keys(Keys.CONTROL, Keys.END, Keys.NULL, Keys.UP, Keys.UP, Keys.END)
    teacher.presses(*[Keys.LEFT] * len("land.png"), "e")
    teacher.sees("7 questions", "#summary")
    assert not teacher.finds("#look").is_displayed()
    teacher.clicks("#download")
    assert len(read_pack(teacher.receives("Flags.zip")).media) == 5


def test_a_word_file_with_pictures_is_edited_without_losing_them(teacher):
    teacher.chooses("Flags.docx", word_table())
    teacher.sees("1 / 4", "#screen")
    assert teacher.finds("#text").get_property("readOnly")
    teacher.clicks("#unlock")
    teacher.sees("has become a pack", "#error-message")
    assert "PICTURE: France" in teacher.text
    teacher.clicks("#download")
    pack = read_pack(teacher.receives("Flags.zip")).pack
    assert [q.answer for q in pack.questions() if q.picture] == COUNTRIES


def test_starting_again_leaves_nothing_of_the_file(teacher):
    teacher.chooses("Tiere.csv", WORDS)
    teacher.sees("1 / 4", "#screen")
    teacher.clicks("#again")
    teacher.waits(lambda: teacher.text == "")
    assert "Hund" not in teacher.finds("body").text


def test_the_template_opens_with_the_cursor_where_the_title_goes(teacher):
    teacher.clicks("[data-starter=template]")
    teacher.sees("The pack has no title", "#here")
    teacher.presses(" Rivers")
    teacher.sees("2 errors", "#summary")
    assert "\nPACK: Rivers\n" in teacher.text


def test_a_list_with_tabs_can_be_given_another(teacher):
    teacher.chooses("Tiere.txt", WORDS.replace("Maus;", "Maus").replace(";", "\t"))
    teacher.sees("Line 3", "#problems")
    teacher.clicks("#problem-list button")
    teacher.clicks("#tab")
    teacher.presses("mouse")
    teacher.sees("5 questions", "#summary")
    assert "Maus\tmouse\n" in teacher.text


def test_changing_the_language_keeps_the_text(teacher):
    teacher.finds("#text").send_keys(WORDS)
    teacher.clicks("nav [lang=de]")
    teacher.sees("1 Eintrag ausgelassen")
    assert (teacher.text, teacher.finds("#choose").text) == (WORDS, "Datei auswählen")
    teacher.clicks("#template")
    assert read_pack(teacher.receives("Vorlage.txt")).blank


def test_unsaved_text_survives_a_file_that_is_too_large_or_not_wanted(teacher):
    teacher.finds("#text").send_keys(WORDS)
    teacher.sees("1 / 4", "#screen")
    teacher.chooses("large.txt", b"x" * (limits.FILE_BYTES + 1))
    teacher.sees("larger than 5 MB", "#error-message")
    teacher.chooses("other.txt", ANIMALS)
    teacher.waits(lambda: teacher.browser.switch_to.alert).dismiss()
    assert teacher.text == WORDS


def test_the_text_can_be_saved_when_the_server_has_gone(browser, tmp_path):
    with serving() as address:
        teacher = Teacher(browser, address, tmp_path)
        teacher.opens()
        teacher.chooses("Tiere.csv", WORDS)
        teacher.sees("1 / 4", "#screen")
    teacher.finds("#text").send_keys(Keys.CONTROL, Keys.END, Keys.NULL, "Kuh;cow")
    teacher.sees("The server does not answer", "#error-message")
    teacher.clicks("#save")
    assert teacher.receives("Tiere.txt").decode() == WORDS + "Kuh;cow"
    assert {entry["source"] for entry in browser.get_log("browser")} == {"network"}


def test_the_largest_file_is_read_and_a_picture_is_refused(teacher):
    teacher.chooses("photo.txt", b"\x89PNG".ljust(limits.FILE_BYTES, b"\0"))
    teacher.sees("This is a picture", "#problems")
    assert not teacher.finds("#download").is_displayed()


@pytest.mark.parametrize("language", LANGUAGES)
def test_long_words_and_markup_fit_a_phone(teacher, language):
    word = "<img src=x>" + "W" * 120
    questions = f"FRAGE: {word}\nANTWORT: {word}\n\n{word}\n{TYPED}"
    teacher.opens(language, PHONE)
    teacher.chooses("long.txt", pack_text(trainer(1, questions, topic=word), title=word))
    teacher.sees(word, "#facts")
    page, text = teacher.finds("html"), teacher.finds("#text")
    assert page.get_property("scrollWidth") == page.get_property("clientWidth")
    assert text.get_property("scrollHeight") == text.get_property("clientHeight"), "lines drift"


def test_the_text_stays_in_place_while_problems_appear_above_it(teacher):
    def top():
        script = "return document.getElementById('text').getBoundingClientRect().top"
        return teacher.browser.execute_script(script)

    teacher.opens(size=PHONE)
    teacher.finds("#text").send_keys(WORDS)
    before = top()
    teacher.sees("1 / 4", "#screen")
    assert top() == pytest.approx(before, abs=2)
