from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any
from urllib.parse import quote, urlencode

from .client import Client, given, to_json
from .errors import HardeError
from .outcomes import CallOutcome, Json, TextOutcome, call_outcome, refused, text_outcome, withheld

Call = Mapping[str, Any]
Tools = Sequence[Mapping[str, Any]]

NO_RESULT: Any = object()
# The last two are sent for the server to refuse, as a call must not be judged without its arguments.
_CALL_KEYS = ("id", "name", "args", "arguments", "input")


def _call(call: Call | None, **keywords: object) -> Json:
    if call is not None and not isinstance(call, Mapping):
        raise HardeError("bad-request", f"a call is a mapping with id, name and args, not a {type(call).__name__}")
    return {key: call[key] for key in _CALL_KEYS if call and key in call} | given(**keywords)


class Session:
    """One conversation. `before_call`, `after_call`, `input` and `answer` refuse or withhold where others raise."""

    def __init__(self, client: Client, opened: Json, path: Sequence[str] = ()) -> None:
        self._client = client
        self._path = [*path, opened["id"]]
        self._url = f"/sessions/{quote(self._path[0], safe='')}"
        self._query = f"?{urlencode({'agent': self._path[1:]}, doseq=True)}" if path else ""
        self.id: str = "/".join(self._path)
        self.prompt: str = opened["prompt"]
        """Add this to the system prompt."""
        self.tools: list[Json] = opened["tools"]
        """The tools with their descriptions cleaned, to show to the model."""

    def user(self, text: str) -> None:
        """Records the user's own words. A file, a summary or another agent's message goes to `input`."""
        self._post("user", {"text": text})

    def input(self, text: str, source: str | None = None) -> TextOutcome:
        """Cleans untrusted text that is no tool's result."""
        return self._clean("input", given(text=text, source=source))

    def before_call(
        self, call: Call | None = None, *, id: str | None = None, name: str | None = None, args: object = None
    ) -> CallOutcome:
        try:
            return call_outcome(self._post("before-call", _call(call, id=id, name=name, args=args)))
        except HardeError as error:
            return refused(error)

    def resolve(self, id: str, approved: bool) -> CallOutcome:
        """Settles an ask with a person's answer. Anything but `True` denies."""
        body = {"id": id, "approved": approved is True}
        return call_outcome(self._client.approve(f"{self._url}/resolve{self._query}", body))

    def after_call(
        self,
        call: Call | None = None,
        result: object = NO_RESULT,
        *,
        id: str | None = None,
        name: str | None = None,
        args: object = None,
        text: str | None = None,
    ) -> TextOutcome:
        """Cleans a call's `result`, also called `text`. One that is not a string is read, and given back, as JSON."""
        if result is NO_RESULT and text is None:
            raise TypeError("after_call needs the call's result")
        result = text if result is NO_RESULT else result
        try:
            shown = result if isinstance(result, str) else to_json(result, ensure_ascii=False)
            return self._clean("after-call", {**_call(call, id=id, name=name, args=args), "result": shown})
        except HardeError as error:
            return withheld(error)

    def answer(self, text: str) -> str:
        """The agent's words as the user should see them. A later "yes" is read against them."""
        return self.review(text).content

    def review(self, text: str) -> TextOutcome:
        """`answer`, with the decisions behind it."""
        return self._clean("answer", {"text": text})

    def declare(self, tools: Tools) -> list[Json]:
        """Records tools that appeared or changed, and gives them back cleaned."""
        shown: list[Json] = self._post("tools", {"tools": tools})["tools"]
        self.tools = list({tool["name"]: tool for tool in [*self.tools, *shown]}.values())
        return shown

    def child(self, id: str | None = None, *, system: str | None = None, tools: Tools | None = None) -> "Session":
        """A subagent's session. What it is told does not have the user's authority."""
        return Session(self._client, self._post("children", given(id=id, system=system, tools=tools)), self._path)

    def save(self) -> Json:
        """The whole conversation, unredacted."""
        return self._client.send("GET", self._url)

    def close(self) -> None:
        """A subagent's session ends with its parent's."""
        # The server also drops a session that is left idle, so a failure here loses nothing.
        with suppress(HardeError):
            if len(self._path) == 1:
                self._client.send("DELETE", self._url)

    def __enter__(self) -> "Session":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _post(self, operation: str, body: Json) -> Json:
        return self._client.post(f"{self._url}/{operation}{self._query}", body)

    def _clean(self, operation: str, body: Json) -> TextOutcome:
        try:
            return text_outcome(self._post(operation, body))
        except HardeError as error:
            return withheld(error)
