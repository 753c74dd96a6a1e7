import pytest

from game.names_or_stuff.rules.judging import judge_text, needs
from game.sitebuild.worddata.category_lists import FOLDER, read_sections
from game.words.answers import name_words
from game.words.topics import NAMES, STUFF, TOPICS
from tests.matches import new_match


@pytest.fixture
def verdict(word_data):
    def judged(category, answer):
        settings = new_match("names-or-stuff", 2, category=category).state.settings
        words = {name: word_data(name) for name in needs(settings)}
        return judge_text(answer, settings, words).verdict

    return judged


def test_every_file_is_a_category():
    assert {path.stem for path in FOLDER.iterdir()} == set(TOPICS)
    assert (len(STUFF), len(NAMES)) >= (16, 8)


@pytest.mark.parametrize("topic", TOPICS)
def test_a_list_is_wide_and_its_core_is_callable_and_clean(word_data, topic):
    category, dictionary = word_data(f"category-{topic}"), word_data("dictionary-english")
    assert set(read_sections(topic)) <= {
        "easy",
        "medium",
        "hard",
        "accepted",
        "plural",
        "includes",
        "wordnet",
    }
    assert len({entry.identity for entry in category.entries()}) >= 400
    for entry in category.entries(hardest=2):
        assert category.find(entry.word) == entry
        assert [len(pair) for pair in entry.pairs if pair.isalpha()] in ([2], [2, 2], [2, 2, 2])
        assert topic in NAMES or not any(map(dictionary.offence, name_words(entry.word)))


@pytest.mark.parametrize(
    ("topic", "answer", "taken"),
    [
        ("clothing", "T shirt", True),
        ("clothing", "shirts", False),
        ("foods", "noodles", True),
        ("foods", "an Apple", True),
        ("animals", "aardwolf", True),
        ("animals", "drum", False),
        ("authors", "jk rowling", True),
        ("authors", "Sir Arthur Doyle", True),
        ("authors", "Emily Bronte", True),
        ("musicians", "Duke Ellington", True),
        ("scientists", "Einstein", False),
    ],
)
def test_matching(word_data, topic, answer, taken):
    assert bool(word_data(f"category-{topic}").find(answer)) is taken


@pytest.mark.parametrize(
    ("topic", "answers"),
    [
        ("foods", "peas, Brussels sprouts, scrambled eggs, mashed potatoes, grapes, jelly beans"),
        ("fruits-vegetables", "peas, snow peas, Brussels sprouts, green beans, lentils, chives"),
        ("clothing", "shoes, cowboy boots, socks, flip-flops, earrings, high heels, trainers"),
        ("toys", "crayons, stacking rings, building blocks, Legos, roller skates"),
        ("sports", "asymmetric bars, weights"),
        ("body", "tonsils, gums, vocal cords, intestines"),
        ("plants", "sweet peas, nettles, runner beans"),
        ("instruments", "drums, bongos, cymbals, wind chimes"),
        ("tools", "wire cutters, nail clippers, work gloves"),
        ("furniture", "curtains, venetian blinds, bunk beds"),
        ("kitchen", "dishes, chopsticks, scales, oven gloves, peas"),
        ("school", "colored pencils, times tables, flash cards"),
        ("hospital", "gloves, eye drops, stitches, antibiotics"),
        ("vehicles", "brakes, jumper cables, traffic lights, training wheels"),
    ],
)
def test_n7_things_named_in_the_plural_are_listed(verdict, topic, answers):
    assert not [answer for answer in answers.split(", ") if verdict(topic, answer) != "listed"]


@pytest.mark.parametrize(
    ("topic", "answers"),
    [
        ("animals", "cats, wolves"),
        ("foods", "apples, eggs, pizzas"),
        ("fruits-vegetables", "bananas, pumpkins"),
        ("clothing", "shirts, hats"),
        ("toys", "dolls, kites"),
        ("jobs", "teachers, trainers"),
        ("body", "arms, noses"),
        ("instruments", "guitars"),
        ("tools", "hammers"),
        ("furniture", "chairs"),
        ("kitchen", "ovens, pizza cutters"),
        ("school", "desks"),
        ("hospital", "nurses"),
        ("vehicles", "cars"),
    ],
)
def test_n7_plurals_made_for_an_s_are_refused(verdict, topic, answers):
    assert not [answer for answer in answers.split(", ") if verdict(topic, answer) != "plural"]


@pytest.mark.parametrize(
    ("topic", "answer"),
    [("jobs", "mechanics"), ("kitchen", "mixing bowls"), ("animals", "boxers")],
)
def test_n7_a_word_that_is_fair_in_another_sense_is_not_listed(word_data, topic, answer):
    category = word_data(f"category-{topic}")
    assert category.lists_singular_of(answer)
    assert not category.find(answer)


@pytest.mark.parametrize("answer", ["peas", "Brussels sprouts", "baked beans", "shoes"])
def test_n7_usual_plurals_pass_in_a_category_with_no_list(verdict, answer):
    assert verdict("anything at all", answer) == "spelt"


@pytest.mark.parametrize(
    ("singular", "plural", "pair"),
    [("pea", "peas", "PS"), ("scrambled egg", "scrambled eggs", "SS"), ("berry", "berries", "BS")],
)
def test_n8_a_plural_is_the_same_word_with_its_own_letters(word_data, singular, plural, pair):
    one, many = map(word_data("category-foods").find, (singular, plural))
    assert many.identity == one.identity
    assert many.pairs == (pair,)


@pytest.mark.parametrize(
    "toy", ["whip and top", "Raggedy Andy", "fivestones", "cap pistol", "Tonies", "mud kitchen"]
)
def test_toys_old_and_new_are_listed(word_data, toy):
    assert word_data("category-toys").find(toy)
