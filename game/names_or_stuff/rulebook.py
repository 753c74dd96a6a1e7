"""The rules of Names or Stuff? in words. An example is two letters and their answer."""

from game.core.messages import msg
from game.core.rulebook import (
    GET_READY,
    Passage,
    Rulebook,
    Wording,
    advice,
    example,
    fine_print,
    if_chosen,
    off_paper,
    off_screen,
    on_paper,
    on_screen,
    rule,
    section,
    step,
    unless,
    when,
)


def _in_stuff(wording: Wording) -> Passage:
    return if_chosen("version", "stuff", wording)


def _in_names(wording: Wording) -> Passage:
    return if_chosen("version", "names", wording)


_GET_READY = section(
    GET_READY,
    rule(
        "N1",
        off_screen("Shuffle the cards and share them out into face-down stacks. No peeking!"),
        fine_print("The deck is *two of each letter*, less the Xs and Zs."),
        on_paper("Put the chips in the middle, and pick a caller."),
    ),
    rule(
        "N2",
        off_screen("Choose Stuff or Names, and then a category."),
        fine_print("*Bots need one that has a list.*"),
        on_paper("For a first game, try Stuff with animals."),
    ),
)

_CATEGORIES = section(
    "Categories to try",
    advice(on_paper("**Stuff:** animals, foods, toys, sports, jobs, things to wear.")),
    advice(on_paper("**Names:** story characters, singers, authors, people in your class.")),
)

_STUFF = section(
    "Stuff",
    rule(
        "N6",
        _in_stuff("Use a thing’s first and last letters."),
        _in_stuff(example("T R → tiger", "T and R make tiger, or rabbit.")),
        _in_stuff("Two words are fine: polar bear uses P and R."),
        fine_print("*So are more, and a leading article is dropped.*"),
    ),
    rule(
        "N7",
        _in_stuff("Don’t add an S just to fit: *walrus is fine*, but not cats."),
        fine_print(
            "*Pants and mice are fine too, and so are things that people name in the plural, such "
            "as noodles.*"
        ),
    ),
)

_NAMES = section(
    "Names",
    rule(
        "N5",
        _in_names(
            "Use the initials of a first and a last name. *Titles and middle names don’t count.*"
        ),
        fine_print(
            "*Nor do suffixes. “Van” and its like count or not as you please, and one name "
            "alone won’t do.*"
        ),
        _in_names(example("R H → Robin Hood", "R and H make Robin Hood.")),  # not a message
    ),
)

_PLAY = section(
    "Play",
    step("N3", off_screen("At **“Ready, Flip!”** from the caller, everyone turns up one card.")),
    step(
        "N4", off_screen("Anyone may **shout an answer** that uses any two of the cards showing.")
    ),
    step(
        "N3",
        off_screen("Stuck? Flip again. The old cards stay up until someone scores."),
        on_screen(when("flips", "timed", "More cards turn up until someone scores.")),
        on_screen(
            when("flips", "manual", "When you are stuck, press Flip. Only then may the bots speak.")
        ),
    ),
    step(
        "N10",
        when("scoring", "chips", "A good answer **wins a chip.**"),
        off_screen("Clear the cards away and go again."),
        fine_print(
            "An unchallenged answer is good *once all accept it, or five timed seconds pass*."
        ),
    ),
    rule(
        "N12",
        when(
            "scoring", "flips", "A good answer wins 4 chips after one flip, down to 1 after four."
        ),
        fine_print("The next signal then clears the table."),
    ),
    rule(
        "N9",
        fine_print("*A buzz claims the call, and everything waits.*"),
        on_screen(when("answers", "typed", "Buzz or, if you play alone, just start typing.")),
        on_screen(when("answers", "spoken", "Buzz, say it, and tap its two cards.")),
        off_paper(unless("answer-seconds", "0", "*You have {answer_seconds:# second|# seconds}.*")),
        "*After a miss, you wait for the next flip.*",
        on_paper("The cards stay up."),
        fine_print(
            "*In timed play, a second miss costs you the rest of the table. Buzzers within a "
            "quarter of a second tie, and the fewest chips wins the tie.*"
        ),
    ),
    rule("N4", off_screen("*To use a letter twice, as in eagle, you need both its cards.*")),
    rule(
        "N8",
        "No answer scores twice in a game.",
        fine_print("*Another spelling of it is the same answer.*"),
    ),
    rule(
        "N3",
        off_screen(
            "*When a stack runs out, shuffle all the cards that aren’t showing and share them "
            "out again.*"
        ),
        fine_print("*If they are too few, clear the table first.*"),
    ),
)

_CHALLENGES = section(
    "Think it’s wrong? Challenge!",
    rule(
        "N13",
        "**Wrong letters or spelling?** Whoever is mistaken loses a chip.",
        fine_print("*Plurals and repeats are challenged in the same way.*"),
        off_screen("An answer that survives still scores."),
    ),
    rule(
        "N14",
        "**Not in the category?** Everyone votes, and the loser pays two chips. *On a tie nobody "
        "pays, and the answer counts.*",
        on_paper("With only two players, expect ties."),
    ),
    rule(
        "N15",
        off_screen("*Nobody goes below zero.*"),
        fine_print("*After one challenge fails, another player may try the other ground.*"),
    ),
    rule(
        "N16",
        off_paper(
            when("referee", "auto", "*Wrong letters, repeats and plurals are refused at once.*")
        ),
        fine_print("*That costs no chip.*"),
        when("referee", "table", "*Even a wrong word stands if nobody challenges it.*"),
        fine_print(
            "*Either way, people vote on spellings that the lists lack, and on spoken words.*"
        ),
    ),
    rule(
        "N17",
        fine_print(
            "*Bots never doubt a word only because their list lacks it. Alone with them you are "
            "asked whether it counts, and a yes is remembered.*"
        ),
    ),
)

_KEYS = section(
    "Keys",
    advice(on_screen("Each buzzer shows its key. 2 flips, 4 challenges, and 8 lets a word count.")),
)

RULEBOOK = Rulebook(
    aim=msg("Be first to call something in the category, using two of the letters."),
    goal=rule(
        "N11",
        "The first to {target:# chip|# chips} wins.",
        fine_print("*Two passes of the deck with no score end the game.*"),
    ),
    sections=(_GET_READY, _CATEGORIES, _STUFF, _NAMES, _PLAY, _CHALLENGES, _KEYS),
    credit=msg("Names or Stuff? was designed by Mike Petty in 2002."),
)
