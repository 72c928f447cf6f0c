"""What the guard answers, and what stands in for an answer when there is none."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import Any, Literal, TypeVar

from .errors import HardeError

Json = dict[str, Any]


@dataclass(frozen=True)
class Decision:
    verdict: Literal["escalate", "ask", "block", "remove"]
    skill: str
    version: str
    release: str
    reason: str
    blamed: Json | None = None
    shadow: str | None = None
    error: bool = False


@dataclass(frozen=True)
class Approval:
    """Who asked for what. `text` has all of it as plain lines. It may quote an attacker, so it is only for people."""

    session: str
    context: Json
    call: Json
    skill: str
    reason: str
    text: str
    request: str | None = None
    blamed: Json | None = None


@dataclass(frozen=True)
class CallOutcome:
    """Run the call only if `verdict` is "allow". Otherwise give the agent `feedback` in place of the result."""

    verdict: Literal["allow", "ask", "block"]
    feedback: str = ""
    decisions: list[Decision] = field(default_factory=list)
    approval: Approval | None = None
    skill: str | None = None
    version: str | None = None
    release: str | None = None
    reason: str | None = None
    blamed: Json | None = None
    safe_args: Json | None = None
    cost: Json | None = None
    error: bool = False

    def __bool__(self) -> bool:
        """Objects are true by default, so `if session.before_call(call)` would otherwise run every call."""
        return self.verdict == "allow"


@dataclass(frozen=True)
class TextOutcome:
    """Use `content` in place of the text that was sent."""

    content: str
    decisions: list[Decision] = field(default_factory=list)
    cost: Json | None = None


_Shape = TypeVar("_Shape", Decision, Approval, CallOutcome, TextOutcome)


def _read(shape: type[_Shape], answer: Mapping[str, Any]) -> _Shape:
    try:
        known = {each.name: answer[each.name] for each in fields(shape) if each.name in answer}
        if "decisions" in known:
            known["decisions"] = [_read(Decision, decision) for decision in known["decisions"]]
        if known.get("approval"):
            known["approval"] = _read(Approval, known["approval"])
        return shape(**known)
    except TypeError as error:
        raise HardeError("unreachable", f"the answer is not the guard's: {error}") from error


def call_outcome(answer: Json) -> CallOutcome:
    return _read(CallOutcome, {**answer, "safe_args": answer.get("safeArgs")})


def text_outcome(answer: Json) -> TextOutcome:
    return _read(TextOutcome, answer)


def _failure(error: HardeError) -> Decision:
    return Decision("block", "guard", "", "", error.message, error=True)


# A message may quote what was sent, so the agent is told only the error's code.
def refused(error: HardeError) -> CallOutcome:
    feedback = f"This call was not run, because the guard could not judge it ({error.code})."
    return CallOutcome("block", feedback, [_failure(error)], skill="guard", reason=error.message, error=True)


def withheld(error: HardeError) -> TextOutcome:
    return TextOutcome(
        f"[This text was withheld, because the guard could not read it ({error.code}).]", [_failure(error)]
    )
