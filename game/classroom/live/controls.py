"""Carries out what the teacher presses, on the class as a whole."""

from game.app.actions import PageAction
from game.classroom.live import actions as c
from game.classroom.live.live_class import LiveClass
from game.classroom.live.race import ClassRace
from game.classroom.live.work import RACE_OPTIONS
from game.classroom.records.live_classes import Stage
from game.core.errors import BadSetup
from game.core.messages import msg
from game.core.names import TEAM_NAMES


def direct(live: LiveClass, action: PageAction) -> None:
    register, room = live.register, live.register.room
    match action:
        case c.StartClass():
            if not register.pupils:
                raise BadSetup(msg("Nobody has joined yet."))
            live.start()
        case c.Lock():
            register.change(room._replace(is_locked=not room.is_locked))
        case c.OfferRoll():
            register.change(room._replace(offers_roll=not room.offers_roll))
        case c.GoOnUnsaved():
            live.may_go_unsaved = True
        case c.Pause() if live.is_playing:
            register.change(room._replace(is_paused=not room.is_paused))
        case c.MakeTeams(teams) if room.stage is Stage.GATHERING and 0 <= teams <= len(TEAM_NAMES):
            register.make_teams(teams)
        case c.SetTimer(seconds):
            checked = int(RACE_OPTIONS["answer-seconds"].check(str(seconds)))
            register.change(room._replace(answer_seconds=checked))
            live.activity.resume()  # Or a shorter timer would end the flip on the spot.
        case _ if live.is_playing and isinstance(live.activity, ClassRace):
            live.activity.direct(action)
