"""Sets the project up and runs it: python tasks.py run | test | lint | site | screenshots | bench.

This file must start on any Python 3 and any system, so that it can say what is missing.
"""

from __future__ import annotations

import hashlib
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
SCRIPTS = VENV / ("Scripts" if os.name == "nt" else "bin")
PIP_INSTALL: tuple[str | Path, ...] = (
    *(SCRIPTS / "python", "-m", "pip", "install", "--quiet", "--disable-pip-version-check"),
    *("--constraint", "constraints.txt", "--editable"),
)
OLDEST_PYTHON = (3, 11)
OLDEST_NODE = 20
MOST_TEST_WORKERS = 4
BROWSER_NAMES = ("chromium", "google-chrome", "google-chrome-stable")
LIGHT_BROWSER = "chromium-headless-shell"
"""Chromium without its windows, in which the tests take a third less time."""


def call(*command: str | Path) -> None:
    status = subprocess.call([str(part) for part in command], cwd=ROOT)
    if status:
        sys.exit(status)


def succeeds(*command: str | Path) -> bool:
    try:
        return subprocess.run([str(part) for part in command], capture_output=True).returncode == 0
    except OSError:
        return False


def check_machine() -> None:
    if sys.version_info < OLDEST_PYTHON:
        found = sys.version.split()[0]
        sys.exit(f"Card Parlor needs Python 3.11 or newer, and this is {found}. See python.org.")
    needed = f"Card Parlor needs Node {OLDEST_NODE} or newer to build its site"
    node = shutil.which("node")
    if not node:
        sys.exit(f"{needed}, and none is installed. Get it from nodejs.org.")
    found = subprocess.check_output([node, "--version"], text=True).strip()
    if int(found.lstrip("v").split(".")[0]) < OLDEST_NODE:
        sys.exit(f"{needed}, and this is {found}. Get it from nodejs.org.")
    if not shutil.which("npm"):
        sys.exit(f"{needed}, with its npm, and npm is not installed. Get both from nodejs.org.")


def install(dev: bool) -> None:
    """Fills .venv, unless it was filled in this folder from the same pins."""
    check_machine()
    pins = (ROOT / "pyproject.toml").read_bytes() + (ROOT / "constraints.txt").read_bytes()
    wanted = hashlib.sha256(pins + os.fsencode(ROOT)).hexdigest()
    stamp = VENV / "installed.txt"
    found = stamp.read_text() if stamp.exists() else ""
    if found == f"{wanted} dev" or (found == wanted and not dev):
        return
    print("Installing Python packages into .venv", flush=True)
    if found != wanted and not succeeds(sys.executable, "-m", "venv", "--clear", VENV):
        sys.exit("Python could not make .venv. On Debian or Ubuntu, install python3-venv.")
    call(*PIP_INSTALL, ".[dev]" if dev else ".")
    stamp.write_text(f"{wanted} dev" if dev else wanted)


def system_browser() -> str | None:
    return next(filter(None, map(shutil.which, BROWSER_NAMES)), None)


def can_install_debian_packages() -> bool:
    # Ubuntu has apt too, but its chromium package is only a pointer to a snap.
    release = Path("/etc/os-release")
    return release.exists() and "ID=debian" in release.read_text().split() and os.geteuid() == 0


def install_debian_packages(*packages: str) -> None:
    print(f"Installing {', '.join(packages)} for the browser tests", flush=True)
    os.environ["DEBIAN_FRONTEND"] = "noninteractive"
    call("apt-get", "update", "-qq")
    call("apt-get", "install", "-y", "-qq", "--no-install-recommends", *packages)


def install_browser() -> None:
    """Names a browser in PARLOR_BROWSER, or leaves it unset and installs Playwright's own."""
    if os.environ.get("PARLOR_BROWSER"):
        return
    if not (system_browser() and shutil.which(LIGHT_BROWSER)) and can_install_debian_packages():
        install_debian_packages("chromium", LIGHT_BROWSER)
    if not system_browser():
        call(SCRIPTS / "python", "-m", "playwright", "install", "chromium")


def install_other_engines() -> None:
    """Elsewhere than as root on Debian, their tests run only if they are there already."""
    wanted = {
        "firefox-esr": "firefox-esr",
        "WebKitWebDriver": "webkit2gtk-driver",
        "xvfb-run": "xvfb",
    }
    missing = [package for program, package in wanted.items() if not shutil.which(program)]
    if missing and can_install_debian_packages():
        install_debian_packages(*missing, "xauth")


def mosquitto() -> str | None:
    return shutil.which("mosquitto") or shutil.which("mosquitto", path="/usr/sbin")


def install_mosquitto() -> None:
    """The tests start their own, so the service that Debian sets up is switched off."""
    if not mosquitto() and can_install_debian_packages():
        install_debian_packages("mosquitto")
        succeeds("systemctl", "disable", "mosquitto")
        succeeds("service", "mosquitto", "stop")


def run(*extra: str) -> None:
    install(dev=False)
    call(SCRIPTS / "parlor", "serve", "--port", os.environ.get("PORT") or "8000", *extra)


def site(folder: str = "dist/site", *extra: str) -> None:
    install(dev=False)
    call(SCRIPTS / "parlor", "build", folder, *extra)


def test(*extra: str) -> None:
    install(dev=True)
    with ThreadPoolExecutor() as beside:
        building = beside.submit(call, SCRIPTS / "python", "-m", "game.sitebuild")
        install_browser()
        install_other_engines()
        install_mosquitto()
        building.result()
    # One more than there are cores, since a browser test often waits for a frame.
    workers = min((os.cpu_count() or 1) + 1, MOST_TEST_WORKERS)
    call(SCRIPTS / "python", "-m", "pytest", f"-n{workers}", "--dist=worksteal", *extra)


def lint() -> None:
    install(dev=True)
    call(SCRIPTS / "ruff", "check")
    call(SCRIPTS / "ruff", "format", "--check")
    call(SCRIPTS / "mypy")
    call(SCRIPTS / "lint-imports")
    if shutil.which("actionlint"):
        call("actionlint")


def screenshots(*extra: str) -> None:
    install(dev=True)
    install_browser()
    call(SCRIPTS / "python", "-m", "tests.browser.screenshots", *extra)


def bench(*extra: str) -> None:
    install(dev=True)
    install_browser()
    call(*PIP_INSTALL, ".[bench]")
    call(SCRIPTS / "python", "-m", "benchmarks", *extra)


if __name__ == "__main__":
    name = sys.argv[1] if len(sys.argv) > 1 else ""
    if name not in ("run", "test", "lint", "site", "screenshots", "bench"):
        sys.exit("Usage: python tasks.py run | test | lint | site | screenshots | bench")
    try:
        globals()[name](*sys.argv[2:])
    except KeyboardInterrupt:
        sys.exit(130)
