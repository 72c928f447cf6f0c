import os
import weakref
from collections.abc import Mapping, Sequence
from typing import Any, Literal

from .aio import AsyncGuard, in_thread
from .client import Client, given
from .errors import HardeError
from .server import PrivateServer
from .session import Session, Tools

Path = str | os.PathLike[str]


class Guard:
    """Open one when the process starts. Threads may share it. `async with` gives its asynchronous form."""

    def __init__(self, client: Client, server: PrivateServer | None = None) -> None:
        self._client = client
        self._is_private = server is not None
        if server:
            # The client is what sessions hold, so the server lasts as long as any of them.
            self._stop = weakref.finalize(client, server.stop)

    @property
    def aio(self) -> AsyncGuard:
        return AsyncGuard(self)

    def session(
        self,
        id: str | None = None,
        *,
        system: str | None = None,
        tools: Tools | None = None,
        context: Mapping[str, Any] | None = None,
        new: bool | None = None,
    ) -> Session:
        """`context` is what the application has authenticated. `new` says whether the id must be unknown or known."""
        terms = given(id=id, system=system, tools=tools, context=context, new=new)
        try:
            return Session(self._client, self._client.post("/sessions", terms))
        except HardeError as error:
            # A shared server may have lost the session in a restart. A private one never restarts.
            if error.code != "unknown-session" or new is not None or not self._is_private:
                raise
        return Session(self._client, self._client.post("/sessions", {**terms, "new": True}))

    def close(self) -> None:
        self._client.close()
        if self._is_private:
            self._stop()

    def __enter__(self) -> "Guard":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    async def __aenter__(self) -> AsyncGuard:
        return self.aio

    async def __aexit__(self, *_: object) -> None:
        await in_thread(self.close)


def open_guard(
    url: str | None = None,
    *,
    token: str | None = None,
    approver_token: str | None = None,
    harness: str | None = None,
    library: Path | None = None,
    mode: Literal["enforce", "shadow"] | None = None,
    log: Path | None = None,
    service: str | None = None,
    store: Path | None = None,
    flags: Sequence[str] = (),
    timeout: float = 300,
) -> Guard:
    """Reaches the `skills serve` at `url`, or else starts one from PATH with these options and any other `flags`."""
    options = given(harness=harness, library=library, mode=mode, log=log, service=service, store=store)
    if url is None:
        if token or approver_token:
            raise HardeError("usage", "a token is for a server that is already running: give its url too")
        server = PrivateServer([*(f"--{name}={value}" for name, value in options.items()), *flags])
        return Guard(Client(server.url, server.token, server.approver_token, timeout), server)
    if options or flags:
        names = ", ".join(options) or "flags"
        raise HardeError("usage", f"a running server has its own options: give {names} to `skills serve` instead")
    token = token or os.environ.get("HARDE_TOKEN")
    if not token:
        raise HardeError("usage", "the server at url needs its token: pass token, or set HARDE_TOKEN")
    return Guard(Client(url, token, approver_token, timeout))
