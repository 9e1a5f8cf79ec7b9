"""What the trainers say about their errands."""

from kiosk.base.i18n import N_
from kiosk.games.island.rules.errand import Kind

REQUESTS = {
    1: {
        Kind.LOST: N_("Blow me down! Four flying fish have flown off my boat."),
        Kind.RUNAWAY: N_("{name} has slipped through my net, and took my lunch along!"),
        Kind.PARCEL: N_("Fresh herring for {name}. Hurry, it was fresh last week."),
        Kind.RIDDLE: N_("I fished up a bottle full of riddles. Help an old sailor out!"),
    },
    2: {
        Kind.LOST: N_("Shh! Four of my acorns are gone. I can hear them whispering."),
        Kind.RUNAWAY: N_("These tracks belong to {name}, who should be in bed by now."),
        Kind.PARCEL: N_("A secret for {name}. I wrapped it, so that the trees cannot read it."),
        Kind.RIDDLE: N_("The owl has set me riddles, and now it is looking smug."),
    },
    3: {
        Kind.LOST: N_("Oh dear, four mushrooms have hopped out of my basket!"),
        Kind.RUNAWAY: N_("{name} tasted my soup and ran. It only needed salt!"),
        Kind.PARCEL: N_("A pie for {name}, dear. If it growls, just pat it."),
        Kind.RIDDLE: N_("My grandmother wrote her recipes as riddles. Do help, dear."),
    },
    4: {
        Kind.LOST: N_("A sandstorm took four of my mirrors. Or two, reflected. No: four."),
        Kind.RUNAWAY: N_("{name} has left my caravan to chase a mirage."),
        Kind.PARCEL: N_("Finest sand for {name}, traveller. I counted every grain."),
        Kind.RIDDLE: N_("A sphinx sold me these riddles. The answers cost extra."),
    },
    5: {
        Kind.LOST: N_("Mayday! Four of my kites have crashed in the fog!"),
        Kind.RUNAWAY: N_("My co-pilot {name} has bailed out. It was only one loop!"),
        Kind.PARCEL: N_("Air mail for {name}! Well, foot mail. The wind is wrong."),
        Kind.RIDDLE: N_("A gust blew these riddles into my face. Quick, before they fly on!"),
    },
    6: {
        Kind.LOST: N_("A tiny explosion. Quite planned. Have you seen four gears?"),
        Kind.RUNAWAY: N_("{name} has tested my speed boots. They have no brakes yet."),
        Kind.PARCEL: N_("This is for {name}. It is meant to tick. I think."),
        Kind.RIDDLE: N_("My riddle machine will not stop until somebody solves them all."),
    },
    7: {
        Kind.LOST: N_("Brr. I have lost four mittens. Yes, I wear two pairs."),
        Kind.RUNAWAY: N_("{name} ran off with my bait. I would follow, but I am frozen on."),
        Kind.PARCEL: N_("A snowball for {name}. No need to dawdle."),
        Kind.RIDDLE: N_("I found riddles in the ice. Let us thaw them out."),
    },
    8: {
        Kind.LOST: N_("I counted the stars twice. Four have fallen into the meadow."),
        Kind.RUNAWAY: N_("{name} has left its orbit, and is whizzing round my meadow."),
        Kind.PARCEL: N_("A jar of moonlight for {name}. Do not peek, it leaks."),
        Kind.RIDDLE: N_("The stars are speaking in riddles tonight. Even more than usual."),
    },
}
"""By trainer. The name is that of the runaway, or of the parcel's recipient."""

THANKS = {
    1: (
        N_("Shipshape! You can sail with me any day."),
        N_("Best catch of the day: a friend like you."),
        N_("I will tell the gulls. Then the whole coast knows by noon."),
    ),
    2: (
        N_("Bullseye! And you only trod on three twigs."),
        N_("Hear that rustling? The forest is clapping."),
        N_("I will name a path after you. A straight one."),
    ),
    3: (
        N_("You are a treasure, dear. Stay for soup? No? Pity."),
        N_("Done to a turn! I could not have cooked it better."),
        N_("Even my hat is blushing with joy."),
    ),
    4: (
        N_("May your shade be long and your water cool!"),
        N_("So it was no mirage. You really did it!"),
        N_("My camel bows to you. It never does that for me."),
    ),
    5: (
        N_("Perfect landing! Ten out of ten!"),
        N_("Whoosh! You are quicker than a tailwind."),
        N_("I will write your name in the clouds. Look before it rains!"),
    ),
    6: (
        N_("It worked! That has never happened before."),
        N_("By my calculations, I am 112 per cent grateful."),
        N_("Like clockwork, and not one screw left over!"),
    ),
    7: (
        N_("Thanks. That warms me right down to my toes."),
        N_("I am smiling. You will see it in spring."),
        N_("Cool work. And I know all about cool."),
    ),
    8: (
        N_("Just as the stars foretold. I only doubted them a little."),
        N_("You shine so brightly that I need no telescope."),
        N_("The next shooting star is yours. I have reserved it."),
    ),
}

INSTRUCTIONS = {
    Kind.LOST: N_("Find all four. Right answers free them from the fog."),
    Kind.RUNAWAY: N_("Catch {name}. Right answers will calm it down."),
    Kind.PARCEL: N_("Take the parcel to {name}. Right answers keep the fog off it."),
    Kind.RIDDLE: N_("A riddle duel: no clock, no trick, and no hit is ever lost."),
}
