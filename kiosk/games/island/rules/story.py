"""The story's texts: Morrow's notes and lines, and what the signposts say."""

from kiosk.base.i18n import N_, Translator
from kiosk.packs.model import Speech

MORROW = "Morrow"

PROLOGUE = (
    N_("Fog lies over the island, and its eight beacons have gone out."),
    N_("Only good answers can light them again. Three little creatures want to help you."),
)

NOTES = (
    N_("If you can read this, you have answered my question. Nobody has for a hundred years."),
    N_("My name is Morrow. I used to look after the beacons. I was rather good at it."),
    N_("A beacon does not burn wood. It burns whenever somebody finds something out."),
    N_("Once, the children came every evening. I asked, they answered, and the island shone."),
    N_("The best part was their wrong answers. Those always led somewhere interesting."),
    N_("I knew the name of every tree. I wanted the children to know them too. All of them."),
    N_("I made my questions harder, so that the beacons would burn even brighter."),
    N_("One evening a little girl got one wrong, and I laughed. I did not mean it unkindly."),
    N_("She did not come the next day. Her brother came, but he did not dare to guess."),
    N_("If nobody dares to be wrong, nobody finds anything out. The first beacon went dark."),
    N_("I should have said sorry. I practised it in front of every mirror in the dunes."),
    N_("But it was always the wrong moment. “Tomorrow,” I said. That is how I got my name."),
    N_("I called it from the cliffs once, very quietly. The wind took it out to sea."),
    N_("When the last beacon went out, I moved into the mountain. Just for a few days."),
    N_("I sigh a lot in here. Is it foggy outside? I do hope that is not because of me."),
    N_("I built a machine to answer my questions. It was always right. It was so boring."),
    N_("Then I tried to make the clocks run backwards, to that one evening. They would not."),
    N_("At night I go out and hide these notes. The creatures pretend not to see me."),
    N_("I saw a light today! At first I thought that it was the northern lights."),
    N_("Somebody is lighting my beacons. Somebody who gets things wrong, and just goes on."),
    N_("I have set the table for two. Then I cleared it. Then I set it again."),
    N_("If you come, I will probably roar and storm. I am out of practice with visitors."),
    N_("Please do not run away. Just keep answering until I have calmed down."),
    N_("There is one question that I have never dared to ask. Perhaps you will ask it for me."),
)
"""The notes are found in this order, whichever stones are turned."""

PUZZLES = {
    1: (N_("Find a way across the water."), N_("Only the stones with a starfish will hold you.")),
    2: (N_("Find the bellflowers."), N_("Ring the flowers in order, from one bell to four.")),
    3: (N_("Find a way across the swamp."), N_("A mushroom throws you three steps straight on.")),
    4: (N_("Find the mirrors."), N_("Turn the mirrors until the light hits the crystal.")),
    5: (N_("Find a way across the canyon."), N_("Look where the wind goes before you step in.")),
    6: (N_("Find the gears."), N_("Push the gears onto the axles. Walk out to start again.")),
    7: (N_("Find a way across the ice."), N_("On ice you slide until something stops you.")),
    8: (N_("Find the star field."), N_("Light every star in one walk, and none twice.")),
}
"""For each area, the hint that leads to its puzzle, and the puzzle's rule."""

PHASE_LINES = {
    2: N_("Right? All of them? No! You will leave, like all the others. Storm, rise!"),
    3: N_("Why are you still here? Even when you get one wrong, you stay… What is this light?"),
}
BACK_AGAIN = N_("You came back. Nobody ever comes back! Where were we?")
FRIENDLY_HELLO = N_("You came back! Shall we play? I will put on my stormy coat, just for fun.")
FRIENDLY_GOODBYE = N_("That was lovely. Same time tomorrow? And this time I mean it.")

ENDING = (
    ("", N_("The coat of fog falls away. Under it is somebody quite small.")),
    (MORROW, N_("I once laughed at a wrong answer. I am sorry. There! I have said it.")),
    ("", N_("Now it is your turn to ask a question: “Will you come outside with us?”")),
    (MORROW, N_("Oh. That is a hard one. Tomorrow, perhaps… No. Today!")),
)
DAWN = (
    ("", N_("The sun rises, and every beacon is burning. Everybody has come.")),
    (MORROW, N_("They are waving. At me! Thank you, {name}. Never be afraid to be wrong.")),
)


def morrows_speech(own: Speech, _: Translator) -> Speech:
    """Morrow's lines from the pack, with built-in ones where it has none."""
    hello = (
        _("Who is there? Nobody ever comes here. Go away!"),
        _("No, wait. I have so many questions. Answer them, if you dare!"),
    )
    return Speech(
        hello=own.hello or hello,
        victory=own.victory or _("You have answered them all. And you are still here."),
        defeat=own.defeat or _("Are you leaving already? You will come back… won’t you?"),
        rematch=own.rematch,
    )
