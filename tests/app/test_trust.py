"""The guards, the workspace's format, and jobs. Every request goes to the test's own server."""

import http.client
import re
import sqlite3
import time
from contextlib import closing

import httpx
import psutil
import pytest

from extraction.errors import InputError
from narrative_chains.app.workspace import Workspace


def test_it_listens_on_loopback_only(server):
    sockets = psutil.Process(server.process.pid).net_connections()
    assert [one.laddr.ip for one in sockets if one.status == "LISTEN"] == ["127.0.0.1"]


@pytest.mark.parametrize(
    "path", ["/", "/patients", "/static/app.css", "/?token=wrong", "/?token=ä"]
)
def test_nothing_is_shown_without_the_token(server, path):
    answer = httpx.get(server.root + path, trust_env=False)
    assert answer.status_code == 403 and "set-cookie" not in answer.headers


@pytest.mark.parametrize(
    "header",
    [
        {"Host": "clinic.example"},
        {"Origin": "https://clinic.example"},
        {"Origin": "null"},
        {"Origin": "http://127.0.0.1:1"},
        {"Sec-Fetch-Site": "same-site"},
    ],
)
def test_another_sites_request_changes_nothing(server, header):
    answer = server.client.post("/patients", data={"name": "Intruder"}, headers=header)
    assert answer.status_code == 403 and "Intruder" not in server.client.get("/patients").text


def test_pages_are_not_cached_and_may_load_nothing_from_elsewhere(server):
    headers = server.client.get("/").headers
    assert headers["cache-control"] == "no-store"
    assert headers["content-security-policy"].startswith("default-src 'none'")
    assert server.client.get("/docs").status_code == 404


def test_an_upload_past_the_limit_is_refused_before_it_is_sent(server):
    with closing(http.client.HTTPConnection("127.0.0.1", server.port)) as connection:
        path = server.address.removeprefix(server.root).replace("/", "/corpora", 1)
        connection.request("POST", path, headers={"Content-Length": str(10**9)})
        answer = connection.getresponse()
        assert answer.status == 413 and b"500 MB" in answer.read()
    assert server.client.post("/patients", content=iter([b"name=A"])).status_code == 411
    large = {"file": ("list.txt", bytes(21 * 10**6))}
    assert "20 MB" in server.client.post("/checklists", data={"name": "A"}, files=large).text


def test_nothing_outside_the_workspace_is_read_or_written(server, scripted_store):
    assert server.client.get("/static/%2e%2e/schema.sql").status_code == 404
    (server.folder / "link").symlink_to(scripted_store)
    for store in ("link", str(scripted_store), ".."):
        assert "no store" in server.client.post("/corpora/stores", data={"store": store}).text
    files = [("files", ("../../../escaped.png", b"\x89PNG"))]
    path = server.post("/corpora", files, name="Pictures", lang="en")["go"]
    assert "escaped.png: this is a picture" in server.settled(path)
    [kept] = server.folder.parent.rglob("escaped.png")
    assert kept.parent.name == "files"
    server.post(f"{path}/delete")
    assert not kept.exists() and server.client.get(path).status_code == 404


def test_a_store_in_the_folder_is_opened_as_a_copy(server, write_store, scripted_stories):
    store = write_store(server.folder / "chains", scripted_stories)
    path = server.post("/corpora/stores", store="chains")["go"]
    [document] = re.findall(r'href="([^"]+)">story-7<', server.settled(path))
    assert "(Anna, " in (html := server.client.get(document).text) and "holds no texts" in html
    server.post(f"{path}/delete")
    assert (store / "manifest.json").exists()


def test_a_running_job_is_cancelled_and_its_process_ends(server):
    text = "".join(f"Anna sold {number} geese to Tom.\n\n" for number in range(20_000))
    path = server.post("/corpora", [("files", ("long.txt", text))], name="Long", lang="en")["go"]
    [job] = re.findall(r'data-job="(\d+)"', server.client.get(path).text)
    while server.client.get(f"/jobs/{job}").json()["state"] == "waiting":
        time.sleep(0.1)
    time.sleep(0.5)
    workers = psutil.Process(server.process.pid).children()
    server.post(f"/jobs/{job}/cancel")
    assert "Cancelled." in server.settled(path)
    assert sum(not worker.is_running() for worker in workers) == 1
    assert not list((server.folder / "workspace-scratch").iterdir())


def test_a_workspace_is_open_only_once(server):
    with pytest.raises(InputError, match="open in another"), Workspace(server.folder).opened():
        pass


@pytest.mark.parametrize(
    ("statement", "cause"),
    [("PRAGMA user_version = 2", "format version 2"), ("CREATE TABLE t (a)", "another program's")],
)
def test_a_later_or_foreign_database_is_left_alone(tmp_path, statement, cause):
    workspace = Workspace(tmp_path)
    with closing(sqlite3.connect(workspace.database)) as database:
        database.execute(statement)
    before = workspace.database.read_bytes()
    with pytest.raises(InputError, match=cause), workspace.opened():
        pass
    assert workspace.database.read_bytes() == before
