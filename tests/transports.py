"""A transport that takes everything through JSON, as one between devices must."""

from game.core.codec import from_json, to_json
from game.core.protocol import Request, Seating, Update, view_type, with_views
from game.core.transport import DirectTransport


def sent(kind, value):
    return from_json(kind, to_json(value))


def sent_update(update, game, seating):
    return with_views(sent(Update, update), view_type(game, seating))


class JsonTransport(DirectTransport):
    def __init__(self, host, actor):
        super().__init__(host, actor)
        self.game, self.seating = host.match.game, sent(Seating, self.seating)

    def send(self, request):
        super().send(sent(Request, request))

    def receive(self):
        return [sent_update(update, self.game, self.seating) for update in super().receive()]
