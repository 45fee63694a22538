"""The server as docs/hosting.md describes it: what it sends, what it writes, and behind nginx."""

import http.client
import io
import os
import re
import shutil
import socket
import subprocess
import threading
import zipfile
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from urllib.parse import urlsplit

import openpyxl
import psutil
import pytest
from playwright.sync_api import expect

from langid_core.cli import main as langid_lab
from langid_core.commands import public_url
from langid_core.corpora import MAX_BYTES
from langid_core.paths import ROOT
from tests import browser
from tests.browser import download, go_to, main, settle

HOSTING = (ROOT / "docs" / "hosting.md").read_text(encoding="utf-8")
STREAMLIT_RUN = (browser.LANGID_LAB.with_name("streamlit"), "run", ROOT / "app.py", "--server.port")
WORDS = b"language,word\nde,Hund\nde,Katze\nfi,koira\nfi,kissa\n"
PADDING = os.urandom(3_000_000)  # zip cannot shrink it

on_linux = pytest.mark.skipif(not psutil.LINUX, reason="it reads /proc")


@contextmanager
def server_that_sends_nothing(folder, *options, **how):
    log = folder / "outside.log"
    log.touch()
    env = os.environ | {"OUTSIDE_LOG": str(log), "STREAMLIT_SERVER_HEADLESS": "true"}
    with browser.server(*options, env=env, **how) as started:
        yield started
    assert log.read_text(encoding="utf-8") == ""


def websocket_opens(address, origin, host=None):
    url = urlsplit(address)
    headers = {
        "Host": host or url.netloc,
        "Origin": origin,
        "Connection": "Upgrade",
        "Upgrade": "websocket",
        "Sec-WebSocket-Version": "13",
        "Sec-WebSocket-Key": "A" * 22 + "==",
    }
    with closing(http.client.HTTPConnection(url.netloc)) as connection:
        connection.request("GET", f"{url.path}/_stcore/stream", headers=headers)
        return {101: True, 403: False}[connection.getresponse().status]


@contextmanager
def no_file_written(*pids):
    """Watches the files that the processes hold open for writing, even those with no name."""
    seen, done = set(), threading.Event()

    def written():
        for pid in pids:
            for handle in Path(f"/proc/{pid}/fd").iterdir():
                with suppress(OSError):  # closed meanwhile
                    if handle.lstat().st_mode & 0o200 and handle.stat().st_size > 500_000:
                        yield str(handle.readlink())

    def watch():
        while not done.wait(0.002):
            seen.update(written())

    before = set(written())
    watcher = threading.Thread(target=watch)
    watcher.start()
    try:
        yield
    finally:
        done.set()
        watcher.join()
    assert seen <= before


def padded(archive, name):
    with zipfile.ZipFile(archive, "a") as opened:
        opened.writestr(name, PADDING)
    return archive.getvalue()


def large_files():
    """A table, a zip and a workbook, with the same four words and 3 MB in each."""
    table = WORDS + (b" " * 50_000 + b"\n") * 60
    archive, sheets, workbook = io.BytesIO(), io.BytesIO(), openpyxl.Workbook()
    with zipfile.ZipFile(archive, "w") as opened:
        opened.writestr("inner.csv", table)
    for line in WORDS.decode().splitlines():
        workbook.active.append(line.split(","))
    workbook.save(sheets)
    contents = [table, archive.getvalue(), padded(sheets, "xl/media/photo.png")]
    return [
        {"name": name, "mimeType": "application/octet-stream", "buffer": content}
        for name, content in zip(["a.csv", "b.zip", "c.xlsx"], contents, strict=True)
    ]


def upload_large_files(page, server, *proxy_pids):
    page.get_by_text("Use your own word lists").click()
    before = psutil.Process(server.pid).io_counters().write_chars  # leaves out what sockets send
    with no_file_written(server.pid, *proxy_pids):
        page.locator("input[type=file]").set_input_files(large_files())
        expect(main(page)).to_contain_text("4 rows read, 8 left out")
    assert psutil.Process(server.pid).io_counters().write_chars - before < 1_000_000


@contextmanager
def nginx(folder, site):
    """Yields the id of its one process."""
    certify = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=lab -out lab.crt -keyout lab.key"
    subprocess.run(certify.split(), cwd=folder, check=True, capture_output=True)
    kinds = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
    folders = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
    (folder / "nginx.conf").write_text(
        "daemon off; master_process off; pid nginx.pid; events {}"
        f"http {{ access_log off; {folders} {site} }}",
        encoding="utf-8",
    )
    with subprocess.Popen(["nginx", "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as process:
        try:
            while not (folder / "nginx.pid").exists():
                with suppress(subprocess.TimeoutExpired):
                    pytest.fail(f"nginx ended with {process.wait(0.05)}")
            yield process.pid
        finally:
            process.terminate()


@on_linux
@pytest.mark.skipif(not shutil.which("nginx"), reason="no nginx on the PATH")
def test_the_documented_proxy(app, tmp_path):
    [documented_url] = re.findall(r"langid-lab app --port 8501 --public-url (\S+)", HOSTING)
    [site] = re.findall(r"```nginx\n(.*?)```", HOSTING, re.DOTALL)
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    # Chromium takes any name under .localhost for this computer. To Streamlit it is a stranger.
    url = documented_url.replace("lab.example.org", f"lab.localhost:{port}")
    started = server_that_sends_nothing(tmp_path, "--public-url", url, path=urlsplit(url).path)
    with started as (address, server):
        site = site.replace("127.0.0.1:8501", urlsplit(address).netloc)
        site = site.replace("listen 443", f"listen 127.0.0.1:{port}")
        site = site.replace("/etc/ssl", str(tmp_path)).replace("lab.example.org", "lab.localhost")
        assert "proxy_set_header Host" not in site  # so nginx rewrites it
        with nginx(tmp_path, site) as proxy, app[1].new_page(ignore_https_errors=True) as page:
            requests = []
            page.on("request", lambda request: requests.append(request.url))
            page.goto(url)
            settle(page)
            go_to(page, "Data")
            page.reload()
            settle(page)
            upload_large_files(page, server, proxy)
            settle(page)
            assert "koira" in str(download(page))
        assert [asked for asked in requests if not asked.startswith((url, "data:", "blob:"))] == []
        assert websocket_opens(address, "https://lab.localhost", host="lab.localhost")
        assert not websocket_opens(address, "https://elsewhere.example")
        assert not websocket_opens(address, "https://elsewhere.example", host="elsewhere.example")


@on_linux
def test_streamlit_run_sends_nothing_from_its_first_request_and_writes_no_upload(app, tmp_path):
    started = server_that_sends_nothing(tmp_path, "--server.address=0.0.0.0", command=STREAMLIT_RUN)
    with started as (address, server), app[1].new_page() as page:
        assert not websocket_opens(address, "https://elsewhere.example")
        page.goto(f"{address}/data?languages=is,lv")
        settle(page)
        upload_large_files(page, server)
        metrics = page.request.get(f"{address}/_stcore/metrics").text()
        assert "cache_memory_bytes" in metrics and "UploadedFileManager" not in metrics


def test_files_that_pass_the_limit_together_are_not_kept(visit, tmp_path):
    page = visit("data?languages=is,lv")
    page.get_by_text("Use your own word lists").click()
    files = [tmp_path / "de.txt", tmp_path / "fi.txt"]
    for file in files:
        file.write_bytes(bytes(MAX_BYTES // 2 + 1))
    page.locator("input[type=file]").set_input_files(files)
    expect(main(page)).to_contain_text("would come to more than 100 MB")
    settle(page)
    assert page.get_by_role("button", name="✕ Remove").count() < len(files)  # one may come first


def test_a_server_for_the_class_takes_any_name_but_no_foreign_origin(tmp_path):
    with server_that_sends_nothing(tmp_path, "--host", "0.0.0.0") as (address, _):
        assert not websocket_opens(address, "https://elsewhere.example", host="teacher:8501")
        assert not websocket_opens(address, "null")
        assert websocket_opens(address, "http://teacher:8501", host="teacher:8501")


@pytest.mark.parametrize(
    ("given", "parts"),
    [
        ("https://Lab.Example.org/", ("https://lab.example.org", "lab.example.org", "")),
        ("http://192.0.2.7:81/Year-9/lab/", ("http://192.0.2.7:81", "192.0.2.7", "/Year-9/lab")),
        ("http://[::1]:8080", ("http://[::1]:8080", "::1", "")),
    ],
)
def test_a_public_url_is_tidied(given, parts):
    assert public_url.parse(given) == parts


@pytest.mark.parametrize(
    "url",
    [
        *("", "lab.example.org", "ftp://lab", "https://", "https://*", "https://me:secret@lab"),
        *("https://lab:0", "https://lab:99999", "https://lab/a b", "https://lab/../a"),
        *("https://lab/?room=1", "https://lab/#top", "https://lab/{name}", "https://bücher.de"),
    ],
)
def test_a_bad_public_url_is_refused_in_a_line(url, capsys, monkeypatch):
    monkeypatch.setattr("runpy.run_path", lambda path: pytest.fail("the server started"))
    assert langid_lab(["app", "--public-url", url]) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert f"The public URL {url!r} is not like" in line
