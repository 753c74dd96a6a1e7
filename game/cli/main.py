"""The `parlor` command's entry point. Every failure ends as one line on standard error."""

import io
import os
import sys
from typing import NoReturn

import click

from game.cli.puzzle import puzzle
from game.cli.replay import replay
from game.cli.simulate import simulate
from game.cli.site import build, serve
from game.cli.words import words
from game.core.errors import ParlorError


@click.group(commands=[serve, build, simulate, replay, puzzle, words])
@click.version_option(package_name="card-parlor", prog_name="Card Parlor")
def parlor() -> None:
    """Little-known card games at a table in your browser."""


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        # Windows pipes default to a code page that has no minus sign and few names.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        parlor(prog_name="parlor", standalone_mode=False)
    except click.exceptions.NoArgsIsHelpError as error:
        click.echo(error.format_message())
    except click.ClickException as error:
        _fail(error.format_message(), error.exit_code)
    except click.Abort:
        _fail("Stopped.", 130)
    except ParlorError as error:
        _fail(str(error))
    except OSError as error:
        place = f"{os.fsdecode(error.filename)}: " if error.filename else ""
        _fail(f"{place}{error.strerror or error}")


def _fail(message: str, status: int = 1) -> NoReturn:
    click.echo(f"parlor: {' '.join(message.split())}", err=True)
    sys.exit(status)
