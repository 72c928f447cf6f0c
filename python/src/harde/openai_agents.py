"""Guards runs of the OpenAI Agents SDK.

The SDK has no hook that reaches the agents behind handoffs and tools, or their MCP servers. So importing this module
wraps the two functions by which a run finds its model and its tools. Outside a guarded run they do as before.
"""

from collections import OrderedDict
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from copy import copy
from dataclasses import dataclass, field
from functools import partial
from threading import Lock
from typing import Any
from uuid import uuid4

import agents
from agents import Agent, AgentBase, FunctionTool, ItemHelpers, RunContextWrapper, Runner, RunState, Tool
from agents.handoffs import get_conversation_history_wrappers
from agents.run_internal import run_loop
from agents.tool_guardrails import ToolGuardrailFunctionOutput, ToolInputGuardrail, ToolInputGuardrailData
from agents.util._approvals import evaluate_needs_approval_setting
from openai.types.responses import ResponseOutputItemDoneEvent, ResponseTextDeltaEvent

from .aio import AsyncGuard, in_thread
from .conversation import Context, History, Turn, paragraphs, running, warn_hosted
from .errors import HardeError
from .guard import Guard
from .outcomes import Approval, CallOutcome, Json

__all__ = ["GuardedRunner", "approval_of", "guarded_runner"]

Input = str | list[agents.TResponseInputItem] | RunState[Any]

_MOST_PENDING = 10_000
_LOCAL_TOOLS = (agents.ApplyPatchTool, agents.ComputerTool, agents.CustomTool, agents.LocalShellTool)


@dataclass
class _Run:
    guard: Guard | AsyncGuard
    id: str | None
    context: Context | None
    state: RunState[Any] | None
    asked: dict[str | None, agents.ToolApprovalItem] = field(default_factory=dict)
    """By its call's id, each interruption that a person was shown before this run, until the call runs."""


_run: ContextVar[_Run | None] = ContextVar("harde.run", default=None)
# The SDK tells a tool only its call's id, so each call waits here under an id that no other has.
_pending: OrderedDict[str, tuple[Turn, CallOutcome]] = OrderedDict()
_pending_lock = Lock()


@dataclass(frozen=True)
class GuardedRunner:
    """Has the methods and the options of the SDK's `Runner`."""

    guard: Guard | AsyncGuard
    id: str | None = None
    context: Context | None = None

    async def run(self, starting_agent: Agent[Any], input: Input, **options: Any) -> agents.RunResult:
        with self._guarding(input, options):
            return await Runner.run(starting_agent, input, **options)

    def run_sync(self, starting_agent: Agent[Any], input: Input, **options: Any) -> agents.RunResult:
        with self._guarding(input, options):
            return Runner.run_sync(starting_agent, input, **options)

    def run_streamed(self, starting_agent: Agent[Any], input: Input, **options: Any) -> agents.RunResultStreaming:
        with self._guarding(input, options):
            return Runner.run_streamed(starting_agent, input, **options)

    @contextmanager
    def _guarding(self, input: Input, options: Json) -> Iterator[None]:
        id = self.id or options.get("conversation_id") or getattr(options.get("session"), "session_id", None)
        state = input if isinstance(input, RunState) else None
        asked = {item.call_id: item for item in state.get_interruptions()} if state else {}
        token = _run.set(_Run(self.guard, id, self.context, state, asked))
        try:
            yield
        finally:
            _run.reset(token)


def guarded_runner(
    guard: Guard | AsyncGuard, *, id: str | None = None, context: Context | None = None
) -> GuardedRunner:
    """In place of `Runner`. The conversation's `id` defaults to the run's `conversation_id` or its session's id."""
    return GuardedRunner(guard, id, context)


def approval_of(interruption: agents.ToolApprovalItem) -> Approval | None:
    """What to show a person about an interruption of this process, unless it is the tool itself that asks."""
    pending = _pending.get(interruption.call_id or "")
    return pending[1].approval if pending else None


class _GuardedModel:
    def __init__(self, model: agents.Model, run: _Run) -> None:
        self._model = model
        self._run = run

    def __getattr__(self, name: str) -> Any:
        return getattr(self._model, name)

    async def get_response(self, *args: Any, **kwargs: Any) -> agents.ModelResponse:
        request = _request(args, kwargs)
        turn, cleaned = await in_thread(self._begin, request)
        response = await self._model.get_response(**cleaned)
        await in_thread(_review, turn, response.output, response.response_id, request["tools"])
        return response

    async def stream_response(self, *args: Any, **kwargs: Any) -> AsyncIterator[Any]:
        request = _request(args, kwargs)
        turn, cleaned = await in_thread(self._begin, request)
        events: AsyncIterator[Any] = self._model.stream_response(**cleaned)
        async for event in events:
            if event.type in ("response.completed", "response.incomplete", "response.failed"):
                await in_thread(_review, turn, event.response.output, event.response.id, request["tools"])
                for judged in _events_of(event.response.output, event.sequence_number):
                    yield judged
                yield event
            # The other events hold text that has not been judged yet.
            elif event.type in ("error", "response.error", "response.created") or "reasoning" in event.type:
                yield event

    def _begin(self, request: Json) -> tuple[Turn, Json]:
        history, tools = History(), list(request["tools"])
        history.text("system", request["system_instructions"] or "")
        items = _read(history, ItemHelpers.input_to_new_input_list(request["input"]))
        _read_tools(history, tools)
        id = self._run.id or request.get("conversation_id")
        after = request.get("previous_response_id")
        turn = Turn.begin(self._run.guard, history, id=id, context=self._run.context, after=after)
        system = paragraphs(request["system_instructions"], turn.prompt) or None
        return turn, {**request, "system_instructions": system, "input": items, "tools": tools}


def _request(args: Sequence[Any], kwargs: Json) -> Json:
    names = ("system_instructions", "input", "model_settings", "tools", "output_schema", "handoffs", "tracing")
    return dict(zip(names, args, strict=False)) | kwargs


def _read(history: History, given: Sequence[Any]) -> list[Json]:
    """Gives the copies that will be cleaned, so that the application's own history keeps the originals."""
    items = [dict(item) for item in given]
    for item in items:
        role, kind = item.get("role"), item.get("type", "")
        if role:
            history.text(_role_of(item), item.get("content"), partial(item.__setitem__, "content"))
        elif kind == "function_call":
            history.call(item["call_id"], item["name"], item["arguments"])
        elif kind == "function_call_output":
            history.text("result", item["output"], partial(item.__setitem__, "output"), item["call_id"])
        elif item.get("output"):
            history.text("input", item["output"], partial(item.__setitem__, "output"))
    return items


def _role_of(message: Json) -> str:
    content = message.get("content")
    # A handoff can fold the history, tools' results included, into one message.
    if isinstance(content, str) and get_conversation_history_wrappers()[0] in content:
        return "input"
    return {"user": "user", "assistant": "assistant", "system": "system", "developer": "system"}.get(
        message["role"], "input"
    )


def _read_tools(history: History, tools: list[Any]) -> None:
    def put(place: int, cleaned: Json) -> None:
        tools[place] = tool = copy(tools[place])
        tool.description, tool.params_json_schema = cleaned.get("description", ""), cleaned["parameters"]

    for place, tool in enumerate(tools):
        if isinstance(tool, FunctionTool):
            history.tool(tool.name, tool.description, tool.params_json_schema, partial(put, place))
        else:
            warn_hosted([tool.name])


def _review(turn: Turn, output: Sequence[Any], response_id: str | None, tools: Sequence[Tool]) -> None:
    reply = History()
    for item in output:
        if item.type == "function_call":
            item.call_id = _reserve(item.call_id, turn)
            reply.call(item.call_id, item.name, item.arguments)
        for part in _texts_of(item):
            reply.text("assistant", part.text, partial(setattr, part, "text"))
    judged = turn.reply(reply, response_id)
    with _pending_lock:
        _pending.update({call["id"]: (turn, outcome) for call, outcome in judged})
    for tool in tools:
        if isinstance(tool, FunctionTool):
            outcomes = {call["id"]: outcome for call, outcome in judged if call["name"] == tool.name}
            _ask_where_needed(tool, turn, outcomes)


def _reserve(id: str, turn: Turn) -> str:
    """Some servers number each reply's calls from zero, so another conversation's call may have this id."""
    with _pending_lock:
        if id in _pending:
            id = f"{id[:24]}_{uuid4().hex[:8]}"
        _pending[id] = (turn, CallOutcome("block"))
        if len(_pending) > _MOST_PENDING:
            _pending.popitem(last=False)
    return id


def _texts_of(item: Any) -> list[Any]:
    return [part for part in item.content if part.type == "output_text"] if item.type == "message" else []


def _events_of(output: Sequence[Any], sequence_number: int) -> Iterator[Any]:
    for index, item in enumerate(output):
        place: Json = {"output_index": index, "sequence_number": sequence_number}
        for at, part in enumerate(_texts_of(item)):
            yield ResponseTextDeltaEvent(
                type="response.output_text.delta",
                delta=part.text,
                item_id=item.id,
                content_index=at,
                logprobs=[],
                **place,
            )
        yield ResponseOutputItemDoneEvent.model_construct(type="response.output_item.done", item=item, **place)


def _ask_where_needed(tool: FunctionTool, turn: Turn, outcomes: dict[str, CallOutcome]) -> None:
    """The SDK asks about more calls when `needs_approval` is a function, so it becomes one only if it must."""
    own = tool.needs_approval
    asks = {id: turn.needs_person(outcome) for id, outcome in outcomes.items() if outcome.verdict != "allow"}

    async def needs_approval(context: RunContextWrapper[Any], args: Json, id: str) -> bool:
        return asks[id] if id in asks else await evaluate_needs_approval_setting(own, context, args, id)

    if asks:
        answers = {asks.get(id, own) for id in outcomes}
        tool.needs_approval = answers.pop() if len(answers) == 1 else needs_approval


async def _check(data: ToolInputGuardrailData) -> ToolGuardrailFunctionOutput:
    run, context = _run.get(), data.context
    if not run:
        raise HardeError("usage", "this state comes from a guarded run, so resume it with guarded_runner")
    id = context.tool_call_id
    call = {"id": id, "name": context.tool_name, "args": context.tool_arguments}
    known, _ = _pending.get(id, (None, None))
    if not known or known.guard._client is not run.guard._client:
        known = Turn(run.guard, "")
    turn, outcome = await in_thread(known.judge, call, partial(_resume, run))
    # `always_approve` was an answer about the tool, so it does not approve a call that nobody has seen.
    shown = run.asked.pop(id, None)
    approved = shown and context.get_approval_status(
        context.tool_name, id, tool_namespace=context.tool_namespace, current_invocation=shown
    )
    if turn.needs_person(outcome) and approved:
        outcome = await in_thread(turn.resolve, call, True)
    if outcome.verdict != "allow":
        return ToolGuardrailFunctionOutput.reject_content(outcome.feedback, outcome)
    # The SDK runs each call in a task of its own, so this lasts as long as the tool does.
    running.set(turn)
    return ToolGuardrailFunctionOutput.allow(outcome)


def _resume(run: _Run) -> Turn:
    if not run.state:
        raise HardeError("unknown-call", "the guard did not see the model propose this call")
    items = [item.to_input_item() for item in run.state._generated_items if item.type != "tool_approval_item"]
    history = History()
    _read(history, [*ItemHelpers.input_to_new_input_list(run.state._original_input), *items])
    return Turn.begin(run.guard, history, resume=True, id=run.id, context=run.context)


_GUARDRAIL: ToolInputGuardrail[Any] = ToolInputGuardrail(_check, "harde")


def _guarded(tool: Tool, run: _Run) -> Tool:
    if isinstance(tool, _LOCAL_TOOLS) or (isinstance(tool, agents.ShellTool) and tool.executor):
        raise HardeError("usage", f"the guard cannot judge a {type(tool).__name__}: make {tool.name} a function tool")
    if not isinstance(tool, FunctionTool):
        return tool
    tool = copy(tool)
    tool.tool_input_guardrails = [_GUARDRAIL, *(tool.tool_input_guardrails or [])]
    return tool


_get_all_tools = AgentBase.get_all_tools
_get_model = run_loop.get_model


async def _get_guarded_tools(self: AgentBase[Any], run_context: RunContextWrapper[Any]) -> list[Tool]:
    run, tools = _run.get(), await _get_all_tools(self, run_context)
    return [_guarded(tool, run) for tool in tools] if run else tools


def _get_guarded_model(agent: Agent[Any], run_config: agents.RunConfig) -> Any:
    run, model = _run.get(), _get_model(agent, run_config)
    return _GuardedModel(model, run) if run else model


AgentBase.get_all_tools = _get_guarded_tools  # type: ignore[method-assign]
run_loop.get_model = _get_guarded_model
