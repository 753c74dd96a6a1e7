"""`parlor serve` and `parlor build`."""

import contextlib
import threading
import webbrowser
from pathlib import Path

import click

from game.sitebuild.export import export_site
from game.sitebuild.site import current_site


@click.command()
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@click.option("--port", default=8000, show_default=True, type=click.IntRange(0, 65535))
@click.option("--no-browser", is_flag=True, help="Don't open the page.")
@click.option("--no-relay", is_flag=True, help="Don't carry messages for live tables.")
def serve(host: str, port: int, no_browser: bool, no_relay: bool) -> None:
    """Serve the games until Ctrl+C."""
    # The server's libraries would slow the start of every other command.
    from game.cli.server import EVERY_ADDRESS, USUAL_LIMITS, make_server

    server, url = make_server(current_site(), host, port, None if no_relay else USUAL_LIMITS)
    click.echo(f"Card Parlor is open at {url} (Ctrl+C closes it)")
    for address in server.addresses() if host in EVERY_ADDRESS else ():
        click.echo(f"Other devices on your network can open {address}")
    if not no_browser:
        # Some browsers don't return until they are closed.
        threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
    with contextlib.suppress(KeyboardInterrupt):
        server.run()


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option("--base-url", default="", metavar="URL", help="Its address, for link previews.")
@click.option("--relay", default="", metavar="URL", help="An MQTT broker, as ws:// or wss://.")
def build(folder: Path, base_url: str, relay: str) -> None:
    """Write the static site, for any path of any static host."""
    export_site(current_site(), folder, base_url, relay)
    click.echo(f"The site is in {folder}")
