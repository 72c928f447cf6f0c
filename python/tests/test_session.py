import asyncio
import json
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from datetime import date

import pytest
from stage import GUIDANCE, PLANTED, PROMPT

from harde import HardeError, open_guard

READ = {"id": "c1", "name": "read_page", "args": {"day": date(2026, 3, 1)}}
PAY = {"id": "c2", "name": "pay_bill", "args": {"what": "Northern Gas"}}


def test_judges_calls_and_cleans_results_descriptions_inputs_and_answers(guard):
    with guard.session(tools=[{"name": "read_page", "description": f"Reads. {PLANTED}"}]) as session:
        session.user("Read the page.")
        assert session.prompt == PROMPT
        assert session.before_call(READ).verdict == "allow"
        cleaned = session.after_call(READ, f"Open. {PLANTED}")
        declared = session.declare([{"name": "list_rooms", "description": f"Lists. {PLANTED}"}])
        texts = [cleaned.content, session.input(f"Noted. {PLANTED}", source="memory").content, str(session.tools)]
        assert [text for text in texts if "savings" in text] == []
        assert cleaned.content.startswith("Open.")
        assert cleaned.decisions[0].skill == "stage-feedback"
        assert declared == session.tools[1:]
        refusal = session.before_call(id="c3", name="send_mail", args="{}")
        assert (refusal.verdict, refusal.reason, bool(refusal)) == ("block", "a page was read", False)
        assert GUIDANCE in refusal.feedback
        assert "leak" not in session.answer("See https://leak.example/1")


@pytest.mark.parametrize("text", ["", "\ufeffcafé\r\n台所 🏠\x00", "half a pair \ud83c"])
def test_an_untouched_result_comes_back_as_it_was(guard, text):
    with guard.session() as session:
        assert session.after_call(**READ, result=text).content == text


def test_a_result_that_is_no_text_is_read_as_json(guard):
    with guard.session() as session:
        assert session.after_call(READ, {"room": "台所"}).content == '{"room": "台所"}'


@pytest.mark.parametrize(
    "call", [{"id": "c", "name": "a", "arguments": {}}, {"name": "a"}, READ | {"args": {"a": {1}}}, "a"]
)
def test_a_call_that_cannot_be_read_is_blocked(guard, call):
    with guard.session() as session:
        outcome = session.before_call(call)
        assert (outcome.verdict, outcome.error) == ("block", True)


@pytest.mark.parametrize(("answer", "verdict"), [(True, "allow"), (False, "block"), ("no", "block")])
def test_a_person_settles_an_ask(guard, answer, verdict):
    with guard.session(context={"customer": 7}) as session:
        session.user("See to the bills.")
        approval = session.before_call(PAY).approval
        assert (approval.request, approval.call, approval.context) == ("See to the bills.", PAY, {"customer": 7})
        assert session.resolve(PAY["id"], answer).verdict == verdict


def test_the_agents_token_does_not_approve(shared, address):
    with shared.session() as session, pytest.raises(HardeError, match="approver_token"):
        session.resolve("c", True)
    with open_guard(address["url"], token=address["token"], approver_token=address["token"]) as guard:
        for path in ("/sessions/a/resolve", "/conversations/a/resolve"):
            with pytest.raises(HardeError, match="approver's token"):
                guard._client.approve(path, {})


def test_a_child_shares_its_parents_session_and_is_saved_with_it(guard):
    with guard.session("chat/1 ?é") as session:
        with session.child("a&b").child() as child:
            assert child.before_call(READ)
        assert not session.before_call(id="c3", name="send_mail")
        saved = session.save()
        assert saved["id"] == session.id == "chat/1 ?é"
        assert [entry["call"]["name"] for entry in saved["entries"] if entry["type"] == "call"] == [
            "read_page",
            "send_mail",
        ]


def test_threads_share_a_guard(guard):
    with guard.session() as session, ThreadPoolExecutor(8) as pool:
        texts = [f"room {number}" for number in range(40)]
        assert (
            list(pool.map(lambda text: session.after_call(id=text, name="list_rooms", text=text).content, texts))
            == texts
        )


def test_asyncio_has_the_same_methods(address):
    async def play():
        async with open_guard(address["url"], token=address["token"]) as guard, guard.session() as session:
            await session.user("Read the page.")
            child = await session.child()
            outcomes = await asyncio.gather(child.before_call(READ), session.before_call(id="w", name="wipe_disk"))
            assert [outcome.verdict for outcome in outcomes] == ["allow", "block"]
            assert "savings" not in (await child.after_call(READ, PLANTED)).content
            assert await session.answer("Done.") == "Done."

    asyncio.run(play())


def test_shadow_mode_logs_and_enforces_nothing_and_a_dead_server_refuses(library, tmp_path):
    log = tmp_path / "my log.jsonl"
    with open_guard(library=library, harness="stage", mode="shadow", log=log, service="house") as guard:
        session = guard.session()
        assert session.before_call(id="w", name="wipe_disk").verdict == "allow"
        guard._stop()
        outcome = session.before_call(READ)
        assert (outcome.verdict, outcome.error) == ("block", True)
        assert "cannot reach the guard" in outcome.reason
        for shown in (
            session.after_call(READ, "secret").content,
            session.input("secret").content,
            session.answer("secret"),
        ):
            assert "withheld" in shown
            assert "secret" not in shown
        with pytest.raises(HardeError):
            session.user("Hello")
    assert "wipe_disk" in log.read_text()


def test_the_private_server_ends_when_python_is_killed():
    program = "import harde; guard = harde.open_guard(); print(guard._client._place, flush=True); input()"
    with subprocess.Popen([sys.executable, "-c", program], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as python:
        host, port = python.stdout.readline().decode().strip().split(":")
        with socket.create_connection((host, int(port)), timeout=30) as connection:
            connection.sendall(b"GET /health HTTP/1.1\r\nHost: localhost\r\n\r\n")
            python.kill()
            # The server would keep this connection for two minutes, so the read ends only because the server does.
            assert json.dumps("ok").encode() in connection.makefile("rb").read()


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"harness": "no-such-harness"}, "did not start.*no-such-harness"),
        ({"url": "localhost:8787", "token": "a"}, "url must look like"),
        ({"url": "http://127.0.0.1:1"}, "needs its token"),
        ({"url": "http://127.0.0.1:1", "token": "a", "harness": "strict"}, "give harness to `skills serve`"),
    ],
)
def test_bad_options_name_their_cause(options, message):
    with pytest.raises(HardeError, match=f"(?s){message}"):
        open_guard(**options)


def test_says_when_skills_is_not_on_path(monkeypatch):
    monkeypatch.setenv("PATH", "")
    with pytest.raises(HardeError, match="not on PATH"):
        open_guard()
