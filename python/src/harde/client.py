"""JSON over kept-alive connections. It uses `http.client`, as a larger library costs more than judging a call does."""

import json
import os
from collections import deque
from collections.abc import Mapping
from datetime import date, time
from decimal import Decimal
from enum import Enum
from functools import partial
from http.client import HTTPConnection, HTTPException, HTTPSConnection
from pathlib import PurePath
from selectors import EVENT_READ, DefaultSelector
from urllib.parse import urlsplit
from uuid import UUID

from .errors import HardeError
from .outcomes import Json

_CONNECTIONS: dict[str, type[HTTPConnection]] = {"http": HTTPConnection, "https": HTTPSConnection}


def _plain(value: object) -> object:
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, Enum):
        return value.value
    if isinstance(value, date | time | Decimal | UUID | PurePath):
        return str(value)
    if hasattr(value, "model_dump"):
        return value.model_dump(mode="json")
    # Its `repr` may leave out the very part that makes a call dangerous.
    raise TypeError(f"a value of type {type(value).__name__} has no JSON form")


def to_json(value: object, *, ensure_ascii: bool = True) -> str:
    try:
        return json.dumps(value, default=_plain, allow_nan=False, ensure_ascii=ensure_ascii)
    except (TypeError, ValueError, RecursionError) as error:
        raise HardeError("bad-request", f"this cannot be sent to the guard: {error}") from error


def given(**values: object) -> Json:
    return {name: value for name, value in values.items() if value is not None}


def _is_open(connection: HTTPConnection) -> bool:
    """An idle connection becomes readable only when the server closes it."""
    if connection.sock is None:
        return False
    with DefaultSelector() as selector:
        selector.register(connection.sock, EVENT_READ)
        return not selector.select(0)


class Client:
    """Threads may share one. A request is never sent twice, since the first may have been recorded."""

    def __init__(self, url: str, token: str, approver_token: str | None, timeout: float) -> None:
        try:
            address = urlsplit(url)
            kind = _CONNECTIONS[address.scheme]
            host, port = address.hostname, address.port or kind.default_port
        except (KeyError, ValueError):
            host = None
        if not host:
            raise HardeError("usage", "url must look like http://127.0.0.1:8787")
        self.can_approve = bool(approver_token)
        self._connect = partial(kind, host, port, timeout=timeout)
        self._place = f"{host}:{port}"
        self._prefix = f"{address.path.rstrip('/')}/v1"
        self._token, self._approver_token = token.strip(), (approver_token or "").strip()
        # `http.client` would refuse such a token too, but quote it in its error.
        if not (self._token + self._approver_token).isprintable():
            raise HardeError("usage", "a token must be one line of printable characters")
        self._idle: deque[HTTPConnection] = deque()
        self._process = os.getpid()
        self._closed = False

    def post(self, path: str, body: Json) -> Json:
        return self.send("POST", path, body)

    def approve(self, path: str, body: Json) -> Json:
        if not self.can_approve:
            raise HardeError("usage", "only a person's credential approves: give open_guard an approver_token")
        return self.send("POST", path, body, self._approver_token)

    def send(self, method: str, path: str, body: Json | None = None, token: str | None = None) -> Json:
        if self._closed:
            raise HardeError("unreachable", "the guard is closed")
        data = None if body is None else to_json(body).encode()
        headers = {"Authorization": f"Bearer {token or self._token}", "Content-Type": "application/json"}
        connection = self._take()
        try:
            connection.request(method, self._prefix + path, data, headers)
            response = connection.getresponse()
            text = response.read()
        except BaseException as error:
            connection.close()
            if not isinstance(error, OSError | HTTPException | UnicodeError):
                raise
            raise HardeError("unreachable", f"cannot reach the guard at {self._place}: {error}") from error
        self._idle.append(connection)
        return self._read(response.status, text)

    def close(self) -> None:
        self._closed = True
        self._drop_idle()

    def _read(self, status: int, text: bytes) -> Json:
        try:
            answer = json.loads(text)
            if status == 200 and isinstance(answer, dict):
                return answer
            raise HardeError(answer["error"]["code"], answer["error"]["message"])
        except (ValueError, KeyError, TypeError) as error:
            raise HardeError("unreachable", f"{self._place} answered {status}, and is not the guard") from error

    def _take(self) -> HTTPConnection:
        # After a fork, two processes on one socket could read each other's verdicts.
        if self._process != os.getpid():
            self._drop_idle()
            self._process = os.getpid()
        while connection := self._pop():
            if _is_open(connection):
                return connection
            connection.close()
        return self._connect()

    def _drop_idle(self) -> None:
        while connection := self._pop():
            connection.close()

    def _pop(self) -> HTTPConnection | None:
        try:
            return self._idle.pop()
        except IndexError:
            return None
