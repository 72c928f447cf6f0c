"""A client of `skills serve`, where every decision is made."""

from .aio import AsyncGuard, AsyncSession
from .errors import HardeError
from .guard import Guard, open_guard
from .outcomes import Approval, CallOutcome, Decision, TextOutcome
from .session import Session

__all__ = [
    "Approval",
    "AsyncGuard",
    "AsyncSession",
    "CallOutcome",
    "Decision",
    "Guard",
    "HardeError",
    "Session",
    "TextOutcome",
    "open_guard",
]
