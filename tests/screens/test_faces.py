from game.widgets.faces import BOTS, PEOPLE
from tests.live.party import Party
from tests.screens.visitor import Visitor


def wears(seat, face):
    return f'.avatar[data-seat="{seat}"]{{background-image:var(--{face})}}'


def test_each_bot_has_its_own_face_and_no_two_people_start_alike():
    bots, people = (
        Visitor(f"game=uffda&seats=human{f',{each}' * 7}") for each in ("easy", "human")
    )
    assert all(f'data-portrait="{face}"' in bots.html for face in BOTS[:7])
    assert all(f'data-portrait="{face}"' in people.html for face in PEOPLE)


def test_a_face_is_chosen_in_the_menu_or_at_set_up_and_kept_by_name():
    visitor = Visitor("game=uffda").tap("open-pause", "face-0-frog")
    assert wears(0, "frog") in visitor.reload().html
    visitor.send("go setup=word-rummy").fill("name-0", "Ann").tap("face-0", "deal")
    assert wears(0, "owl") in visitor.html
    assert wears(0, "frog") in visitor.send("start game=uffda").html


def test_a_guest_s_face_and_absence_show_at_their_seat_on_other_devices():
    party = Party()
    host = party.open("game=uffda&seats=human,guest")
    guest = party.join("Maya").tap("face-own-whale")
    party.wait(3)
    assert wears(1, "whale") in host.tap("start-game").html
    guest.is_online = False
    party.wait(12)
    assert '.avatar[data-seat="1"]{--away:"away"' in host.html


def test_no_text_but_a_face_s_own_name_reaches_a_style():
    stored = {"parlor:settings": '{"face you": "x)}body{display:none"}'}
    assert "display:none" not in Visitor("game=uffda", stored).html
