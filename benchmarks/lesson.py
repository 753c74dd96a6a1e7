"""What the live class's benchmarks share: a list, and the clients that run under Node."""

import contextlib
import json
import subprocess
from pathlib import Path

from game.sitebuild.relays import own_relay, settings

PUPILS = 40
WORDS = {
    "because": "For the reason that",
    "friend": "Someone you like",
    "island": "Land with water all round",
    "people": "Men, women and children",
    "answer": "What a question wants",
    "library": "Where books are lent",
    "February": "The second month",
    "separate": "Not joined",
    "necessary": "It has to be done",
    "calendar": "It shows the days of the year",
    "knowledge": "What you have learnt",
    "rhythm": "The beat of a song",
    "vegetable": "A carrot or a cabbage",
    "weight": "How heavy it is",
    "surprise": "You didn’t expect it",
    "medicine": "It makes you well",
    "neighbour": "Lives next door",
    "language": "French or Hindi",
    "stomach": "Where food goes",
    "bicycle": "It has two wheels and pedals",
}


def first_words(count):
    return dict(list(WORDS.items())[:count])


class Clients(contextlib.AbstractContextManager):
    """A script of clients/, spoken to in lines of JSON."""

    def __init__(self, script, relay_url, release="bench"):
        (relay,) = json.loads(settings([own_relay(relay_url)]))["relays"]
        path = Path(__file__).with_name("clients") / script
        self.process = subprocess.Popen(
            ["node", path, relay_url, release, json.dumps(relay)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="utf-8",
        )

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()

    def __iter__(self):
        return map(json.loads, self.process.stdout)

    def tell(self, *command):
        print(json.dumps(command), file=self.process.stdin, flush=True)

    def ask(self, *command):
        self.tell(*command)
        line = self.process.stdout.readline()
        assert line, f"the clients stopped during “{command[0]}”"
        return json.loads(line)
