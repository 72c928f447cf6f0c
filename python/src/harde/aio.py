"""The same guard and session for asyncio. Each request runs on a thread, so the event loop never waits for one."""

import asyncio
import os
from collections.abc import Awaitable, Callable, Coroutine, Generator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from functools import cache, wraps
from typing import TYPE_CHECKING, Any, Concatenate, ParamSpec, TypeVar

from .outcomes import Json
from .session import Session, Tools

if TYPE_CHECKING:
    from .guard import Guard

P = ParamSpec("P")
R = TypeVar("R")


@cache
def _threads(_process: int) -> ThreadPoolExecutor:
    """Up to 1,000 calls can wait for a person, and must leave threads for the rest. A fork needs its own pool."""
    return ThreadPoolExecutor(max_workers=1024, thread_name_prefix="harde")


async def in_thread(work: Callable[P, R], /, *args: P.args, **kwargs: P.kwargs) -> R:
    context = copy_context()
    return await asyncio.wrap_future(_threads(os.getpid()).submit(lambda: context.run(work, *args, **kwargs)))


def _awaited(
    method: Callable[Concatenate[Session, P], R],
) -> Callable[Concatenate["AsyncSession", P], Coroutine[Any, Any, R]]:
    @wraps(method)
    async def awaited(self: "AsyncSession", /, *args: P.args, **kwargs: P.kwargs) -> R:
        return await in_thread(method, self._session, *args, **kwargs)

    return awaited


class AsyncSession:
    def __init__(self, session: Session) -> None:
        self._session = session
        self.id = session.id
        self.prompt = session.prompt

    @property
    def tools(self) -> list[Json]:
        return self._session.tools

    user = _awaited(Session.user)
    input = _awaited(Session.input)
    before_call = _awaited(Session.before_call)
    resolve = _awaited(Session.resolve)
    after_call = _awaited(Session.after_call)
    answer = _awaited(Session.answer)
    review = _awaited(Session.review)
    declare = _awaited(Session.declare)
    save = _awaited(Session.save)
    close = _awaited(Session.close)

    def child(self, id: str | None = None, *, system: str | None = None, tools: Tools | None = None) -> "Opening":
        return Opening(lambda: self._session.child(id, system=system, tools=tools))

    async def __aenter__(self) -> "AsyncSession":
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()


class Opening(Awaitable[AsyncSession]):
    """A session that `await` or `async with` opens."""

    def __init__(self, start: Callable[[], Session]) -> None:
        self._start = start

    def __await__(self) -> Generator[Any, None, AsyncSession]:
        return self.__aenter__().__await__()

    async def __aenter__(self) -> AsyncSession:
        self._session = AsyncSession(await in_thread(self._start))
        return self._session

    async def __aexit__(self, *_: object) -> None:
        await self._session.close()


class AsyncGuard:
    def __init__(self, guard: "Guard") -> None:
        self._guard = guard
        self._client = guard._client

    def session(
        self,
        id: str | None = None,
        *,
        system: str | None = None,
        tools: Tools | None = None,
        context: Mapping[str, Any] | None = None,
        new: bool | None = None,
    ) -> Opening:
        return Opening(lambda: self._guard.session(id, system=system, tools=tools, context=context, new=new))

    async def close(self) -> None:
        await in_thread(self._guard.close)
