"""Lists as teachers have them. The samples are model-labelled."""

import contextlib
import time

import pytest

from game.core.errors import ParlorError
from tests.classroom.reader.files import read_list

WORDS = ["otter", "piñata", "ice cream", "well-known", "rosé", "o'clock"]
CLUES = ["it swims", "hit it, then eat", "cold and sweet", "famous", "a pink wine", "on the hour"]
PAIRS = list(zip(WORDS, CLUES, strict=True))


def lines(form, end="\n"):
    return end.join(form.format(word=w, clue=c, n=n) for n, (w, c) in enumerate(PAIRS, 1))


def read(text):
    """Entries with a bar between, and = before a clue."""
    return "|".join(entry.line().replace("\t", "=") for entry in read_list(text).entries)


@pytest.mark.parametrize(
    "text",
    [
        lines("<div>{word}</div>\t<p>{clue}</p>").replace("ñ", "&ntilde;").replace("'", "&#39;"),
        lines("{word}[sound:{n}.mp3]\t{clue}"),
        lines('{word}\t"<span style=""color: red;"">{clue}</span><br><img src=""{n}.png"">"'),
        lines("<b>{word}</b>\t{clue}").replace("cold and", "cold<br>and"),
        "#separator:Semicolon\n#html:true\n" + lines('{word};"{clue}&nbsp;"'),
        "```txt\n#separator:tab\n#html:true\n" + lines("<b>{word}</b>\t{clue}") + "\n```",
        "#separator:tab\n#html:true\n" + lines("{word};{clue}<br>"),
        "#separator:Pipe\n#html:false\n#columns:Front|Back\n" + lines("{word}|{clue}"),
        "#separator:tab\n#guid column:1\n#deck column:2\n#tags column:5\n"
        + lines("x{n}Q\tYear::Deck {n}\t{word}\t{clue}\ttag{n}"),
        *(lines("{word},{clue}", end) for end in (";", "; ", "|", ";;")),
        *(lines("{word}\t{clue}", end) for end in (";", "###")),
        *(lines("{word} - {clue}", end) + end for end in ("; ", " | ", ", ")),
        *(lines("{word}::{clue}", end) for end in ("\n", "||", "\n\n")),
        *(lines(form) for form in ("{word} ~ {clue}", "{word}###{clue}", "{word} > {clue}")),
        lines("{word}\n{clue}", "\n\n"),
        lines("{word}\t{clue}").replace("it, then", "it,\nthen"),
        lines("{word} – {clue}").replace("cold and sweet", "cold and\nsweet"),
        lines("{word}\t{clue}").replace("cold and sweet", "cold\nand sweet"),
        lines("{word}\t{clue}").replace("it swims", "it\n    swims"),
        lines("{word}\t{clue}", "\n\n").replace("it swims", "it\nswims"),
        lines("{word}\t{clue}", ";").replace("it swims", "it\nswims"),
        lines("{word}\tn.\t{clue}\tB1"),
        "Word,Clue,,Word,Clue\n"
        + "\n".join('{},"{}",,{},"{}"'.format(*PAIRS[at], *PAIRS[at + 3]) for at in range(3)),
        lines("{n}. {word}: {clue}").replace("pink wine", "pink\n   wine"),
        *(lines(f"{{word}} {label} {{clue}}") for label in ("n.", "(adj.)", "/ˈɒtə/ (noun)")),
        *(lines(f"{{word}} {label} - {{clue}}") for label in ("(n)", "n., v. B2")),
        lines("{word} (v.)\t{clue}"),
        lines("{n}. {word} ......... {clue}"),
        lines("{word}\t{clue}\t________"),
    ],
)
def test_words_with_clues(text):
    assert list(read_list(text).entries) == PAIRS


@pytest.mark.parametrize(
    "text",
    [
        *(lines(f"{{word}} {label}") for label in ("n. B1", "adj., adv. A2", "(noun)", "[v]")),
        *(lines(f"{{word}} {label}") for label in ("v. A2, n. B1", "C1", "noun", "/ˈɒtə/", "(f)")),
        lines("{word} n.", ", "),
        *(lines(form) for form in ("{word} n. [C] B1", "{word}\tadj.\tB2")),
        lines("{word}").replace("otter", "otter*"),
        *(lines(form) for form in ("{word} _", "{word} - - - - -")),
        *("Look,Say,Cover,Write\n" + lines("{word},,,"), "Look\tCover\tWrite\n" + lines("{word}")),
        "Dear parents,\nHere are the words.\n" + lines("{word}") + "\nThank you,\nMrs Okafor",
        "otter, piñata, ice cream,\nwell-known, rosé, o'clock.",
        "1. otter\t7. well-known\n2. piñata\t9. rosé\n4. ice cream\t10. o'clock",
        "• otter\t• well-known\n• piñata\t• rosé\n• ice cream\t• o'clock",
        "a) otter   d) well-known\nb) piñata   e) rosé\nc) ice cream   f) o'clock",
        lines("{word}").replace("otter", "ot·ter").replace("piñata", "pi‧ña‧ta"),
        *(lines(form) for form in ("{word} ______", "{n}) {word}: _ _ _ _", "____ {word}")),
        *(lines(form) for form in ("{word}\t____\t____", "{word}……………", "{word}.", "{n}. {word}.")),
        "Name ________  Class ____\nWrite each word twice.\n" + lines("{word} _____ _____"),
        "Look, say, cover, write, check\n" + lines("{n}. {word} ____") + "\n\nScore: ___/6",
        lines("{n}. {word}") + "\n\nThe test is on Friday.\nParent signature: ________",
        "otter ____ piñata ____\nice cream ____ well-known ____\nrosé ____ o'clock ____",
        *(joint.join(WORDS) + "." for joint in (", ", "; ", "\n")),
        ", ".join(WORDS[:-1]) + " and o'clock.",
        *(joint.join(WORDS) for joint in ("   ", " • ", " / ")),
        "otter    piñata    ice cream\nwell-known    rosé    o'clock",
        *(
            "\n".join(form.format(a + 1, WORDS[a], a + first, WORDS[a + 3]) for a in range(3))
            for form in ("{}. {}\t{}. {}", "{}) {}    {}) {}", "{}.\t{}\t{}.\t{}", "{},{},{},{}")
            for first in (1, 4, 11)
        ),
        "Week 2\n1. otter ___ 6. well-known ___\n2. piñata ___ 7. rosé ___\n"
        "3. ice cream ___ 8. o'clock ___",
        "1. otter\t2. piñata\n3. ice cream\t4. well-known\n5. rosé\t6. o'clock",
    ],
)
def test_words_alone(text):
    assert list(read_list(text).entries) == [(word, "") for word in WORDS]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("actual(ly)\n(un)kind\ncolo(u)r", "actual|actually|kind|unkind|color|colour"),
        ("busy/business\ngo/went/gone\nits/it's", "busy|business|go|went|gone|its|it's"),
        ("equip (–ped, –ment)", "equip|equipped|equipment"),
        ("hope (-ing, -ful)\nstop (-ed)\nfit (+s)", "hope|hoping|hopeful|stop|stopped|fit|fits"),
        ("baby(ies)\nlazy (-ness)\ngentle(ly)", "baby|babies|lazy|laziness|gentle|gently"),
        ("arrive, equip (-ped, -ment), fruit(s)", "arrive|equip|equipped|equipment|fruit|fruits"),
        (
            "criticise (critic + ise)\nunfair (un+fair)\nrunner (run + n + er)",
            "criticise|unfair|runner",
        ),
        ("tener(ie)\tto have\npedir(i)\tto ask", "tener(ie)=to have|pedir(i)=to ask"),
        ("alemán/a\nactif(ve)\nbello/-i", "alemán|alemana|actif|active|bello|belli"),
        ("ねこ　cat\nいぬ　dog", "ねこ=cat|いぬ=dog"),
        ("1.　ねこ　cat, kitten\n2.　いぬ　big dog", "ねこ=cat, kitten|いぬ=big dog"),
        ("cat　ねこ\nice cream　アイス", "cat=ねこ|ice cream=アイス"),
        ("猫　ねこ\n犬　いぬ", "猫=ねこ|犬=いぬ"),
        ("ねこ　いぬ　とり", "ねこ|いぬ|とり"),
        ("ねこ　cat\nまた　あした　see you", "ねこ=cat|また あした=see you"),
        ("また　あした - see you\nねこ　-　cat", "また あした=see you|ねこ=cat"),
        ("alto/a\tbig\npetit(e)\tsmall", "alto=big|alta=big|petit=small|petite=small"),
        ("el niño/la niña\tboy/girl\nel sol\tsun", "el niño=boy|la niña=girl|el sol=sun"),
        ("Word,Clue\nquick(ly),fast\nslow,not fast", "quick=fast|quickly=fast|slow=not fast"),
        ("can1 modal v. A1\neach det./pron. A1\nago adv. A1", "can|each|ago"),
        ("bal·loon\nti·ger", "balloon|tiger"),
        ("could would because friend people said", "could|would|because|friend|people|said"),
        ("cat\ta thing that\npurrs\nhen\ta bird", "cat=a thing that purrs|hen=a bird"),
        (
            "hen-a farm bird\nx-ray-a look at bones\nice cream-a cold treat",
            "hen=a farm bird|x-ray=a look at bones|ice cream=a cold treat",
        ),
        (
            "**hen**\na bird that clucks\n**cat**\na pet that purrs\n**bee**\nit makes honey",
            "hen=a bird that clucks|cat=a pet that purrs|bee=it makes honey",
        ),
        ("1 hen\t2 legs\n3 spider\t8 legs", "1 hen=2 legs|3 spider=8 legs"),
        ("cat dog hen fox", "cat|dog|hen|fox"),
        ("Spelling words: come some friend school house", "come|some|friend|school|house"),
        ("the and said was you they", "the|and|said|was|you|they"),
        ("cat dog hen fox\npig cow owl bee\nant elk", "cat|dog|hen|fox|pig|cow|owl|bee|ant|elk"),
        ("cat, dog, Mr.", "cat|dog|Mr."),
        ("noon, night, a.m.", "noon|night|a.m."),
        ("1. cat\t6. hat\n2. dog\t7. log", "cat|dog|hat|log"),
        (
            "1. cat - pet\t6. hat - cap\n2. dog - pal\t7. log - wood",
            "cat=pet|dog=pal|hat=cap|log=wood",
        ),
        ("1. cat\t1. a small pet\n2. hen\t2. a farm bird", "cat=1. a small pet|hen=2. a farm bird"),
        (
            "cat\tThe ____ purrs.\nhen\tEggs come from a ____",
            "cat=The ____ purrs.|hen=Eggs come from a ____",
        ),
        (
            "#html:true\nA {{c1::hen}} lays eggs\t\nA {{c1::cat::pet}} purrs\t",
            "hen=A ____ lays eggs|cat=A ____ purrs",
        ),
        ("cat\ta pet\nmoon\nice cream\nhen\ta bird", "cat=a pet|moon|ice cream|hen=a bird"),
        (
            "cat\ta pet\nkept by many people\nhen\ta bird",
            "cat=a pet kept by many people|hen=a bird",
        ),
        ("<br>\ta line break\n<b>\tbold", "<br>=a line break|<b>=bold"),
        ("cat\t<script>x</script><b>y</b>\nhen\tR&D", "cat=<script>x</script><b>y</b>|hen=R&D"),
        ("#html:true\nless\tx<y<br>a <thing>", "less=x<y a <thing>"),
        ("#html:true\n<ruby>猫<rt>ねこ</rt></ruby>\t<style>b{}</style>cat<!-- x -->", "猫=cat"),
        ("cat\ta pet; it purrs", "cat=a pet; it purrs"),
        ("'+plus,more\n'=x,'-y", "+plus=more|=x=-y"),
    ],
)
def test_each_notation(text, expected):
    assert read(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        *("and/or\nkm/h\nAC/DC\nw/o\nmiles/hour", "turn on/off\nel/la artista\n(to) run"),
        *("ice cream", "hot air balloon", "once upon a time", "New York City Hall", "el año"),
        *("actions speak louder than words", "The quick brown fox jumps over the lazy dog."),
        *("Mr.\nMrs.\nDr.\na.m.", "cat\ndog\netc.", "Jan.\nFeb.\nMar.\nApr.", "-ing\n-ed\n-ly"),
        *("its\nit's\naño\nano", "col·legi\nnovel·la", "Roe v. Wade\nHenry V.\ncat"),
        *("vitamin B1\nvitamin B2\nvitamin C", "proper noun\ncommon noun\nmodal verb"),
        "a piece of cake\nonce in a blue moon\nunder the weather\nbreak a leg",
        "The cat sat down.\nWe like green apples.\nBirds can fly high.",
        "Dogs chase red balls\nCats drink warm milk\nBirds build small nests",
        "me gusta el chocolate\ntengo dos hermanos mayores\nvivo en una casa",
        "hot air balloon\npolar bear cub\nfire engine driver",
        "red blood cell count\nwhite blood cell count",
        "The man-eating shark swam by.\nMy son-in-law is very kind.\nRe-enter the room at once.",
        "<b>cat</b>\n<b>dog</b>\n<i>hen</i>",
        "A*\nNASA\ncat\ndog\nUNICEF\nhen\nfox",
        "Hello\nPlease\nThank you\nGoodbye",
        "name\ndate\nscore\nday one\nset a table",
        "Sit down.\nStand up.\nCome here.",
        "bat (animal)\ncat\ndog\nsnake_case",
    ],
)
def test_what_only_looks_like_notation_is_kept(text):
    assert read(text) == text.replace("\n", "|")


def test_a_worksheet_s_other_lines_have_their_reasons():
    reading = read_list("Name: ____\n1. cat ___\n2. h__n\n3. dog ___\n\nBring it back on Friday.")
    assert [why for _, why in reading.left_out] == [
        *("a line to fill in", "a note", "it has a blank to fill in")
    ]


@pytest.mark.parametrize(
    "piece",
    ["_ ", "a,b;", " n.", "(-a ", "<b ", "[sound:", "1. a\t", "Week 1: ", "a/", "&#1", "a  "],
)
def test_a_long_run_of_one_notation_takes_little_time(piece):
    started = time.process_time()
    for text in (piece * 8000, f"#html:true\ncat\t{piece * 8000}"):
        with contextlib.suppress(ParlorError):
            read_list(text)
    assert time.process_time() - started < 3


def test_a_line_that_no_list_could_fill_is_refused_unread():
    with pytest.raises(ParlorError, match="A line is too long"):
        read_list("cat, " * 600_000)


def test_forms_count_towards_the_most_entries():
    with pytest.raises(ParlorError, match="10,000"):
        read_list("\n".join(f"w{n}x(s)" for n in range(5001)))
