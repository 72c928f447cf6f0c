"""A `skills serve` of this process's own. It ends when its stdin closes, and so also when Python is killed."""

import json
import os
import shutil
import sys
from collections import deque
from collections.abc import Sequence
from subprocess import PIPE, Popen, TimeoutExpired
from threading import Thread

from .errors import HardeError

_GRACE_SECONDS = 10


class PrivateServer:
    def __init__(self, flags: Sequence[str]) -> None:
        self._owner = os.getpid()
        self._process = _start(flags)
        self._last_words: deque[str] = deque(maxlen=20)
        self._relay = Thread(target=self._relay_stderr, daemon=True)
        self._relay.start()
        assert self._process.stdout
        try:
            address = json.loads(self._process.stdout.readline())
            self.url: str = address["url"]
            self.token: str = address["token"]
            self.approver_token: str = address["approverToken"]
        except (ValueError, KeyError, TypeError):
            self.stop()
            cause = "".join(self._last_words).strip() or "it printed no address. Is it harde's `skills`?"
            raise HardeError("cannot-start", f"`skills serve --private` did not start: {cause}") from None

    def stop(self) -> None:
        # A forked worker shares the server and must leave it to its parent.
        if self._owner != os.getpid():
            return
        assert self._process.stdin and self._process.stdout
        self._process.stdin.close()
        # Such a worker also keeps stdin open. On Windows this call would kill the server before it flushes its log.
        if os.name == "posix":
            self._process.terminate()
        try:
            self._process.wait(_GRACE_SECONDS)
        except TimeoutExpired:
            self._process.kill()
            self._process.wait()
        self._process.stdout.close()
        self._relay.join(1)

    def _relay_stderr(self) -> None:
        assert self._process.stderr
        with self._process.stderr as lines:
            for line in lines:
                self._last_words.append(line)
                print(line, end="", file=sys.stderr)


def _start(flags: Sequence[str]) -> "Popen[str]":
    program = shutil.which("skills")
    if not program:
        raise HardeError("cannot-start", "`skills` is not on PATH. Put harde's there, or give open_guard a url.")
    command = [program, "serve", "--private", *flags]
    try:
        # In a session of its own, it outlives a Ctrl-C that Python handles.
        return Popen(
            command, stdin=PIPE, stdout=PIPE, stderr=PIPE, encoding="utf-8", errors="replace", start_new_session=True
        )
    except OSError as error:
        raise HardeError("cannot-start", f"cannot run {program}: {error}") from error
