"""A transport that takes everything through JSON, as one between devices must."""

from game.core.transport import DirectTransport
from game.core.wire import read_message, read_request, write_message


class JsonTransport(DirectTransport):
    def __init__(self, host, actor):
        super().__init__(host, actor)
        self.seating = read_message(write_message(self.seating))

    def send(self, request):
        super().send(read_request(write_message(request)))

    def receive(self):
        return [read_message(write_message(update)) for update in super().receive()]
