"""Common words that sound alike. Without a clue, a dictation must accept each of them."""

from functools import cache

_ALIKE = {
    "de": """das/dass seit/seid wieder/wider man/mann ist/isst meer/mehr lied/lid rad/rat wal/wahl
        stadt/statt seite/saite leere/lehre leeren/lehren lerche/lärche weise/waise mal/mahl
        malen/mahlen stil/stiel fiel/viel war/wahr waren/wahren wagen/waagen hält/held fällt/feld
        fälle/felle wende/wände bund/bunt tod/tot bot/boot moor/mohr mine/miene leib/laib
        nahmen/namen hast/hasst fast/fasst küste/küsste ferse/verse ehre/ähre leute/läute
        heute/häute welle/wälle stelle/ställe wirt/wird kante/kannte sohle/sole
        wer/wehr her/heer fetter/vetter bis/biss""",
    "en": """to/too/two there/their/they're your/you're its/it's see/sea right/write know/no
        knew/new hear/here one/won four/for eight/ate by/buy/bye son/sun meet/meat week/weak
        flower/flour hour/our pair/pear/pare wear/where weather/whether which/witch would/wood
        whole/hole night/knight knows/nose knot/not red/read blue/blew be/bee bear/bare hair/hare
        deer/dear tail/tale mail/male sail/sale plane/plain rain/reign/rein road/rode/rowed
        piece/peace break/brake steak/stake stair/stare stairs/stares steal/steel wait/weight
        way/weigh waist/waste threw/through some/sum so/sew/sow eye/i hi/high horse/hoarse
        fair/fare flew/flu heel/heal made/maid main/mane whale/wail toe/tow tea/tee cent/sent/scent
        cell/sell board/bored allowed/aloud aunt/aren't beach/beech bean/been berry/bury key/quay
        court/caught die/dye father/farther find/fined guest/guessed heard/herd hall/haul
        lesson/lessen missed/mist morning/mourning passed/past poor/pour/paw rose/rows saw/sore
        scene/seen shore/sure sight/site source/sauce war/wore warn/worn who's/whose ball/bawl
        cereal/serial check/cheque flea/flee moose/mousse mussel/muscle root/route seam/seem""",
    "fr": """a/à et/est/es ou/où on/ont son/sont ce/se ces/ses/c'est/sais/sait la/là mes/mais/mai
        vert/verre/vers/ver mer/mère/maire père/paire/perd cent/sans/sang/sent vin/vingt/vain
        pain/pin/peint fin/faim foi/foie/fois voix/voie/vois/voit eau/au/haut cou/coup/coût
        cour/cours/court/courent conte/compte/comte chant/champ dans/dent temps/tant
        lait/laid pot/peau port/porc sel/selle/celle sale/salle reine/renne tante/tente toi/toit
        moi/mois mot/maux nom/non peu/peux/peut poids/pois près/prêt seau/saut/sot sol/sole
        balle/bal cane/canne cygne/signe date/datte encre/ancre amande/amende chaîne/chêne
        cœur/chœur cahier/cailler lit/lis roue/roux thym/teint air/aire mur/mûr/mûre du/dû
        sur/sûr ni/nid phare/fard pâte/patte point/poing pouce/pousse col/colle""",
    "es": """a/ha/ah hola/ola hay/ay vaca/baca tuvo/tubo bello/vello hecho/echo hasta/asta
        botar/votar bienes/vienes cayó/calló haya/halla/aya vaya/valla/baya honda/onda ora/hora
        ojear/hojear si/sí tu/tú el/él te/té mi/mí se/sé de/dé mas/más que/qué como/cómo
        donde/dónde cuando/cuándo quien/quién sabia/savia barón/varón grabar/gravar pollo/poyo
        rallar/rayar hierba/hierva abría/habría arroyo/arrollo uso/huso""",
}


@cache
def _sets_of(language: str) -> list[list[str]]:
    return [words.split("/") for words in _ALIKE.get(language, "").split()]


def sounding_like(text: str, language: str) -> list[str]:
    """Other spellings of what is heard. An article or a sentence is a clue, so it has none."""
    word = text.lower().replace("’", "'")
    others = [other for own in _sets_of(language) if word in own for other in own]
    return [other for other in dict.fromkeys(others) if other != word]
