"""Relays on loopback, on ports that the system chose, which a test can stop and start."""

import contextlib
import socket
import subprocess
import threading
import time
from urllib.parse import urlsplit

import pytest

import tasks
from game.cli.server import USUAL_LIMITS, make_server

PATIENCE_SECONDS = 60


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.01)


class Restartable(contextlib.AbstractContextManager):
    port = 0

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()

    def restart(self):
        self.stop()
        self.start()


class ParlorServer(Restartable):
    """`parlor serve`. `url` is the site, and `relay_url` its relay. `limits=None` is --no-relay."""

    def __init__(self, site, limits=USUAL_LIMITS):
        self.site, self.limits, self.server = site, limits, None

    def start(self):
        self.server, self.url = make_server(self.site, "127.0.0.1", self.port, self.limits)
        self.port = urlsplit(self.url).port
        self.relay_url = f"ws://127.0.0.1:{self.port}/relay"
        threading.Thread(target=self.server.run, daemon=True).start()

    def stop(self):
        if self.server:
            self.server.close()
        self.server = None


class Mosquitto(Restartable):
    """Debian's broker, listening at `relay_url`. Skips the test if it is missing."""

    def __init__(self, folder):
        self.program = tasks.mosquitto() or pytest.skip("Mosquitto is not installed")
        self.config, self.process = folder / "mosquitto.conf", None

    def start(self):
        # To Mosquitto, port 0 means a Unix socket, so the system is asked for one first.
        with (
            socket.create_server(("127.0.0.1", self.port)) as probe,
            socket.create_server(("127.0.0.1", 0)) as spare,
        ):
            self.port, plain_port = probe.getsockname()[1], spare.getsockname()[1]
        self.relay_url = f"ws://127.0.0.1:{self.port}/mqtt"
        self.config.write_text(
            "allow_anonymous true\npersistence false\nlog_dest none\nset_tcp_nodelay true\n"
            # Version 2.0.11 won't start with a WebSocket listener alone.
            f"listener {plain_port} 127.0.0.1\n"
            f"listener {self.port} 127.0.0.1\nprotocol websockets\nsocket_domain ipv4\n"
        )
        self.process = subprocess.Popen([self.program, "-c", self.config])
        wait_until(self._is_listening)

    def _is_listening(self):
        assert self.process.poll() is None, "Mosquitto stopped"
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0

    def stop(self):
        if self.process:
            self.process.kill()
            self.process.wait()
        self.process = None
