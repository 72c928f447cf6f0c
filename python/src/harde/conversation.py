"""What the framework adapters share. They send the whole history, and the server works out what is new in it."""

import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import quote

from .aio import AsyncGuard
from .client import given
from .errors import HardeError
from .guard import Guard
from .outcomes import CallOutcome, Json, call_outcome, refused

Context = Mapping[str, Any]
Replace = Callable[[Any], object]

running: ContextVar["Turn | None"] = ContextVar("harde.running", default=None)
"""The turn whose tool is running. An agent that the tool starts is a subagent, so its task is not the user's word."""


@dataclass
class History:
    """A framework's messages and tools as the server reads them, each with a way to put the cleaned one back."""

    events: list[Json] = field(default_factory=list)
    tools: list[Json] = field(default_factory=list)
    _replacers: dict[tuple[str, str], Replace] = field(default_factory=dict)

    def text(self, type: str, content: object, replace: Replace | None = None, id: str | None = None) -> None:
        """`type` is system, user, assistant, input, or result with its call's `id`."""
        if replace:
            self._replacers["contents", str(len(self.events))] = replace
        self.events.append(given(type=type, content=content, id=id))

    def call(self, id: str, name: str, args: object) -> None:
        self.events.append({"type": "call", "call": {"id": id, "name": name, "args": args}})

    def tool(self, name: str, description: str | None, parameters: object, replace: Replace) -> None:
        self._replacers["tools", str(len(self.tools))] = replace
        self.tools.append(given(name=name, description=description, parameters=parameters))

    def apply(self, changes: Mapping[str, Json]) -> None:
        for (kind, place), replace in self._replacers.items():
            if place in changes[kind]:
                replace(changes[kind][place])


@dataclass(frozen=True)
class Turn:
    """One request to the model, its reply, and the calls in that reply."""

    guard: Guard | AsyncGuard
    id: str
    prompt: str = ""

    @staticmethod
    def begin(guard: Guard | AsyncGuard, history: History, **where: object) -> "Turn":
        """Cleans the history in place. It raises if it cannot, so that the model is sent nothing unjudged."""
        parent = running.get()
        if parent and parent.guard._client is guard._client:
            where["parent"] = parent.id
        answer = guard._client.post("/conversations", given(events=history.events, tools=history.tools, **where))
        history.apply(answer["changes"])
        return Turn(guard, answer["turn"], answer["prompt"])

    def reply(self, reply: History, id: str | None = None) -> list[tuple[Json, CallOutcome]]:
        """Cleans the model's words in place, and gives its calls of the declared tools, each with its outcome."""
        answer = self.guard._client.post(self._path("reply"), given(events=reply.events, id=id))
        reply.apply(answer["changes"])
        return [(judged["call"], call_outcome(judged["outcome"])) for judged in answer["calls"]]

    def needs_person(self, outcome: CallOutcome) -> bool:
        """Nobody is asked for an answer that this process could not record."""
        return outcome.verdict == "ask" and self.guard._client.can_approve

    def resolve(self, call: Json, approved: bool) -> CallOutcome:
        """A person's answer settles an ask, and never lifts a block."""
        try:
            return call_outcome(self.guard._client.approve(self._path("resolve"), {"call": call, "approved": approved}))
        except HardeError as error:
            return refused(error)

    def judge(self, call: Json, resume: Callable[[], "Turn"]) -> tuple["Turn", CallOutcome]:
        """`resume` sends the history again, for a turn that this server does not know, as after a restart."""
        try:
            with _unless_forgotten():
                if self.id:
                    return self, self._judge(call)
            turn = resume()
            return turn, turn._judge(call)
        except HardeError as error:
            return self, refused(error)

    @contextmanager
    def runs_tool(self) -> Iterator[None]:
        token = running.set(self)
        try:
            yield
        finally:
            running.reset(token)

    def _judge(self, call: Json) -> CallOutcome:
        return call_outcome(self.guard._client.post(self._path("judge"), {"call": call}))

    def _path(self, operation: str) -> str:
        return f"/conversations/{quote(self.id, safe='')}/{operation}"


@contextmanager
def _unless_forgotten() -> Iterator[None]:
    try:
        yield
    except HardeError as error:
        if error.code != "unknown-turn":
            raise


def paragraphs(*texts: str | None) -> str:
    return "\n\n".join(text for text in texts if text)


def warn_hosted(names: Iterable[object]) -> None:
    for name in names:
        message = f"{name} is run by the model's provider: the guard can neither block its calls nor clean its results"
        warnings.warn(message, stacklevel=1)
