import http.client
import json
import re
import shutil
import socket
import subprocess
import sys
import urllib.error
import urllib.parse
import urllib.request
import zipfile
from pathlib import Path
from types import SimpleNamespace

import pytest

from game.catalog import all_games
from game.cli.server import addresses_for_others
from game.core.errors import ParlorError
from game.sitebuild.export import export_site
from game.sitebuild.files import ROOT, built_once
from game.sitebuild.offline import write_service_worker
from game.sitebuild.site import current_site
from game.sitebuild.webassembly import binaryen
from tests.archives import files_of
from tests.browser.harness import serve
from tests.cli.command import assert_refused, parlor
from tests.relays import ParlorServer


def get(url, **headers):
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    return opener.open(urllib.request.Request(url, headers=headers), timeout=60)


def test_the_server_names_types_compresses_and_caches_only_hashed_files(site):
    url = serve(site)
    page = get(url).headers
    assert page["Content-Type"].replace('"', "") == "text/html; charset=utf-8"
    assert "max-age=0" in page["Cache-Control"]
    (script,) = site.glob("*/pyodide.asm.js")
    headers = get(url + script.relative_to(site).as_posix(), **{"Accept-Encoding": "gzip"}).headers
    assert headers.get_content_type() == "text/javascript"
    assert headers["Content-Encoding"] == "gzip"
    assert "immutable" in headers["Cache-Control"]


def connect_sources(page):
    return re.search(rb"connect-src ([^;]*)", page)[1].decode().split()


def status_of(url, **headers):
    with pytest.raises(urllib.error.HTTPError) as refusal:
        get(url, **headers)
    return refusal.value.code


def test_the_server_sends_only_its_own_files_and_only_when_they_have_changed(site):
    with ParlorServer(site) as served:
        for name in ("", "sw.js"):
            tag = get(served.url + name).headers["ETag"]
            assert status_of(served.url + name, **{"If-None-Match": tag}) == 304
        for name in ("nothing.html", "sw.js.gz", "..%2F..%2FLICENSE"):
            assert status_of(served.url + name) == 404


def test_a_served_page_s_policy_names_the_server_s_own_relay(site):
    with ParlorServer(site) as served:
        assert f"ws://127.0.0.1:{served.port}" in connect_sources(get(served.url).read())
        odd = get(served.url, Host='x"; script-src *').read()
        assert odd == (site / "index.html").read_bytes()


def test_with_no_relay_of_its_own_a_site_offers_public_ones_that_its_policy_names(site):
    with ParlorServer(site, limits=None) as served:
        assert status_of(served.url + "relay") == 404
        settings = json.load(get(served.url + "relay.json"))
    assert settings == json.loads((site / "relay.json").read_bytes())
    assert [each["public"] for each in settings["relays"]] == [True] * 2
    assert {each["id"]: each["slot"] for each in settings["relays"]} == {"emqx": 1, "mosquitto": 3}
    named = [each["url"].removesuffix("/mqtt") for each in settings["relays"]]
    assert connect_sources((site / "index.html").read_bytes()) == ["'self'", *named]


def test_build_names_a_relay_alone_and_keeps_the_release(site, tmp_path):
    assert parlor("build", tmp_path, "--relay", "wss://relay.example:8084/mqtt").returncode == 0
    (relay,) = json.loads((tmp_path / "relay.json").read_bytes())["relays"]
    assert relay["url"] == "wss://relay.example:8084/mqtt"
    assert not relay["public"]
    version = re.search(rb'<meta name="version".*?>', (site / "index.html").read_bytes())[0]
    for name in ("index.html", "uffda.html"):
        page = (tmp_path / name).read_bytes()
        assert connect_sources(page) == ["'self'", "wss://relay.example:8084"]
        assert version in page


@pytest.mark.parametrize(
    "url",
    ["x.example", "https://x", "wss://", "wss://a:b@x", "wss://x:70000", "wss://x; *", "ws://x"],
)
def test_build_refuses_a_relay_that_its_pages_could_not_reach(site, tmp_path, url):
    with pytest.raises(ParlorError, match="--relay"):
        export_site(site, tmp_path, "https://example.org", url)
    assert list(tmp_path.iterdir()) == []


def test_the_service_worker_keeps_nothing_of_live_play(tmp_path):
    (tmp_path / "app").mkdir()
    for name in ("app/relay.js", "app/code-live.bin", "relay.json", "app/runtime.js"):
        (tmp_path / name).touch()
    write_service_worker(tmp_path, "")
    assert re.findall('"url": "(.*?)"', (tmp_path / "sw.js").read_text()) == ["app/runtime.js"]


def test_a_port_in_use_is_named(site):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert_refused(parlor("serve", "--port", port, "--no-browser"), f"Port {port} is in use")


def test_build_replaces_its_own_files_and_keeps_the_user_s(site, tmp_path):
    assert parlor("build", tmp_path).returncode == 0
    assert b"og:image" not in (tmp_path / "index.html").read_bytes()
    (tmp_path / "CNAME").write_text("mine")
    (tmp_path / "app-0123456789").mkdir()
    assert parlor("build", tmp_path, "--base-url", "https://example.org/a&b").returncode == 0
    assert (tmp_path / "CNAME").exists()
    assert len(list(tmp_path.glob("app-*"))) == 1
    assert (
        b'"og:url" content="https://example.org/a&amp;b/"' in (tmp_path / "index.html").read_bytes()
    )


@pytest.mark.parametrize("page", [b"my blog", (ROOT / "index.html").read_bytes()], ids=range(2))
def test_build_never_overwrites_a_page_that_it_did_not_write(site, tmp_path, page):
    (tmp_path / "index.html").write_bytes(page)
    assert_refused(parlor("build", tmp_path), "already has its own index.html")
    assert (tmp_path / "index.html").read_bytes() == page


def test_build_refuses_a_base_url_that_is_no_address(site, tmp_path):
    assert_refused(parlor("build", tmp_path, "--base-url", "example.org"), "--base-url")


def test_the_browser_gets_only_bytecode_and_no_tools(site):
    archives = (*site.glob("*/game.archive.bin"), *site.glob("*/python_stdlib.zip.bin"))
    names = [name[1:] for path in archives for name in files_of(path)]
    assert {"game/core/match.pyc", "json/decoder.pyc"} <= set(names)
    assert all(name.endswith(".pyc") for name in names)
    assert not [name for name in names if name.startswith(("game/cli", "game/sitebuild", "email"))]


def test_the_wheel_serves_the_game_from_any_folder_without_node(site, tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    (wheel,) = tmp_path.glob("*.whl")
    zipfile.ZipFile(wheel).extractall(tmp_path / "installed")
    script = (
        "import os, sys; os.environ['PATH'] = ''; sys.path.insert(0, 'installed');"
        "import game.cli.main as cli; print(cli.__file__, flush=True); cli.main()"
    )
    command = [sys.executable, "-c", script, "serve", "--port", "0", "--no-browser"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert "installed" in server.stdout.readline()
            url = next(word for word in server.stdout.readline().split() if "://" in word)
            assert next(site.glob("app-*")).name.encode() in get(url).read()
        finally:
            server.kill()


def test_the_server_answers_a_hundred_browsers_of_six_connections_each(site):
    address = urllib.parse.urlsplit(serve(site)).netloc
    connections = [http.client.HTTPConnection(address, timeout=60) for _ in range(600)]
    (script,) = site.glob("*/pyodide.asm.js")
    for number, connection in enumerate(connections):
        path = "" if number % 6 else script.relative_to(site).as_posix()
        connection.request("GET", f"/{path}", headers={"Accept-Encoding": "gzip"})
    for connection in reversed(connections):
        response = connection.getresponse()
        assert response.status == 200
        assert len(response.read()) > 1000
    for connection in connections:
        connection.close()


def test_serving_on_every_address_names_those_that_other_devices_can_use(monkeypatch):
    ips = [SimpleNamespace(ip=ip) for ip in ("127.0.0.1", "192.168.1.7", ("fe80::1", 0, 0))]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: [SimpleNamespace(ips=ips)])
    assert addresses_for_others("http://localhost:8000/") == ["http://192.168.1.7:8000/"]


def test_each_game_has_a_page_with_its_own_preview(site, tmp_path):
    assert parlor("build", tmp_path, "--base-url", "https://example.org").returncode == 0
    for game in all_games():
        page = (tmp_path / f"{game.id}.html").read_text(encoding="utf-8")
        assert f'"og:image" content="https://example.org/{game.id}.png"' in page
        assert f"<title>{game.title}" in page
        assert (tmp_path / f"{game.id}.png").read_bytes().startswith(b"\x89PNG")


def test_a_build_is_kept_until_a_source_changes(tmp_path, monkeypatch):
    def build(scratch):
        (scratch / "made").mkdir()
        return Path(shutil.copy(source, scratch / "made")).parent

    monkeypatch.setattr("game.sitebuild.files.BUILD", tmp_path / "build")
    (source := tmp_path / "source").write_text("old")
    first = built_once("site", [source], build)
    assert built_once("site", [source], None) == first
    source.write_text("new")
    assert (built_once("site", [source], build) / "source").read_text() == "new"


def test_installing_micromamba_makes_the_site_be_built_again(monkeypatch, tmp_path):
    def build(scratch):
        (folder := scratch / "site").mkdir()
        (folder / "split").write_text(str(binaryen.is_available()))
        return folder

    monkeypatch.setattr("game.sitebuild.files.BUILD", tmp_path)
    monkeypatch.setattr("game.sitebuild.site._build", build)
    for is_installed in (False, True):
        monkeypatch.setattr(binaryen, "is_available", lambda answer=is_installed: answer)
        assert (current_site() / "split").read_text() == str(is_installed)
