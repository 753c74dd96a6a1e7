"""Two guests race for a buzzer, one from further away."""

from functools import partial

from game.core.moves import Move
from tests.live.network import Faults, World


def buzzer_race(seed, further, reactions, jitter=0.03):
    """The seats that get the call. Seat 1's messages take `further` seconds longer each way."""
    world = World("names-or-stuff", "guest,guest", seed, level=None)
    guests = [world.join(faults=Faults(delay, jitter)) for delay in (0.02, 0.02 + further)]
    waiting = dict(enumerate(guests))
    world.deal()

    def react():
        for seat, guest in list(waiting.items()):
            if guest.table.latest.views[seat].state.flips:
                world.after(
                    reactions[seat], partial(waiting.pop(seat).player.send, Move(seat, "claim"))
                )
        return world.match.moves and "claim" in world.match.moves[-1]

    world.run(until=react)
    return tuple(map(int, world.match.moves[-1].partition(" ")[0].split("+")))
