"""Guards a Pydantic AI agent."""

from base64 import b64decode
from collections.abc import AsyncGenerator, Callable, Sequence
from contextlib import asynccontextmanager
from copy import copy
from dataclasses import asdict, dataclass, field, replace
from functools import partial
from typing import Any

from pydantic_ai import ApprovalRequired, DeferredToolRequests, RunContext, ToolDefinition
from pydantic_ai import messages as m
from pydantic_ai.capabilities import AbstractCapability, WrapToolExecuteHandler
from pydantic_ai.exceptions import ToolFailed
from pydantic_ai.models import (
    CompletedStreamedResponse,
    Model,
    ModelRequestContext,
    ModelRequestParameters,
    StreamedResponse,
)
from pydantic_ai.models.wrapper import WrapperModel
from pydantic_ai.settings import ModelSettings

from .aio import AsyncGuard, in_thread
from .conversation import Context, History, Turn, warn_hosted
from .guard import Guard
from .outcomes import Approval, Json

__all__ = ["approval_of", "guard_capability"]

ContextOf = Context | Callable[[RunContext[Any]], Context] | None


def guard_capability(guard: Guard | AsyncGuard, *, context: ContextOf = None) -> AbstractCapability[Any]:
    """For `Agent(capabilities=[...])`. `context` may be a function of the `RunContext`."""
    return HardeCapability(guard, context)


def approval_of(requests: DeferredToolRequests, call: m.ToolCallPart) -> Approval | None:
    """What to show a person about one of `requests.approvals`, unless it is the tool itself that asks."""
    approval = requests.metadata.get(call.tool_call_id, {}).get("harde")
    return Approval(**approval) if approval else None


@dataclass
class HardeCapability(AbstractCapability[Any]):
    guard: Guard | AsyncGuard
    context: ContextOf = None
    where: Json = field(default_factory=dict)
    users_words: set[str] = field(default_factory=set)

    @classmethod
    def get_serialization_name(cls) -> None:
        return None

    async def for_run(self, ctx: RunContext[Any]) -> "HardeCapability":
        context = self.context(ctx) if callable(self.context) else self.context
        return replace(self, where={"id": ctx.conversation_id, "context": context}, users_words=set())

    def get_wrapper_model(self, model: Model) -> Model:
        return GuardedModel(model, self)

    async def prepare_model_request(
        self, ctx: RunContext[Any], request_context: ModelRequestContext
    ) -> ModelRequestContext:
        # By the time that the model is called, summaries and other parties' texts look like the user's prompts too.
        self.users_words.update(_users_words(request_context.messages))
        return request_context

    async def wrap_tool_execute(
        self,
        ctx: RunContext[Any],
        *,
        call: m.ToolCallPart,
        tool_def: ToolDefinition,
        args: dict[str, Any],
        handler: WrapToolExecuteHandler,
    ) -> Any:
        proposed = {"id": call.tool_call_id, "name": call.tool_name, "args": call.args or {}}
        reply = next((message for message in reversed(ctx.messages) if isinstance(message, m.ModelResponse)), None)
        notes = (reply and reply.metadata) or {}
        known = Turn(self.guard, notes.get("harde", ""))

        def resume() -> Turn:
            history = History()
            _read(history, ctx.messages, _users_words(ctx.messages))
            _read_tools(history, [tool_def])
            return Turn.begin(self.guard, history, resume=True, **self.where)

        turn, outcome = await in_thread(known.judge, proposed, resume)
        # The SDK asks about a tool with `requires_approval` before the guard is heard, and so without its reason.
        saw_reason = tool_def.kind != "unapproved" or call.tool_call_id in notes.get("harde_asked", [])
        if turn.needs_person(outcome) and ctx.tool_call_approved and saw_reason:
            outcome = await in_thread(turn.resolve, proposed, True)
        elif turn.needs_person(outcome) and outcome.approval and _can_wait(ctx):
            if reply:
                reply.metadata = reply.metadata or {}
                reply.metadata.setdefault("harde_asked", []).append(call.tool_call_id)
            raise ApprovalRequired({"harde": asdict(outcome.approval)})
        if outcome.verdict != "allow":
            raise ToolFailed(outcome.feedback)
        with turn.runs_tool():
            return await handler(args)


def _can_wait(ctx: RunContext[Any]) -> bool:
    """An agent with no way to ask would end in an error, where a refusal lets it finish its task."""

    try:
        run: Any = ctx
        return bool(
            run._output_submitter.deps().output_schema.allows_deferred_tools
            or run.root_capability._handles_deferred_tool_calls(ctx)
        )
    except AttributeError:
        # The SDK has no public way to tell. Asking is safe either way, as the call does not run.
        return True


class GuardedModel(WrapperModel):
    def __init__(self, model: Model, capability: HardeCapability) -> None:
        super().__init__(model)
        self._capability = capability

    async def request(
        self,
        messages: list[m.ModelMessage],
        model_settings: ModelSettings | None,
        model_request_parameters: ModelRequestParameters,
    ) -> m.ModelResponse:
        turn, cleaned, parameters = await in_thread(self._begin, messages, model_request_parameters)
        return await in_thread(_review, turn, await self.wrapped.request(cleaned, model_settings, parameters))

    @asynccontextmanager
    async def request_stream(
        self,
        messages: list[m.ModelMessage],
        model_settings: ModelSettings | None,
        model_request_parameters: ModelRequestParameters,
        run_context: RunContext[Any] | None = None,
    ) -> AsyncGenerator[StreamedResponse]:
        turn, cleaned, parameters = await in_thread(self._begin, messages, model_request_parameters)
        async with self.wrapped.request_stream(cleaned, model_settings, parameters, run_context) as stream:
            async for _ in stream:
                pass
        response = await in_thread(_review, turn, stream.get())
        yield CompletedStreamedResponse(response, model_request_parameters=model_request_parameters, replay_events=True)

    def _begin(
        self, messages: list[m.ModelMessage], parameters: ModelRequestParameters
    ) -> tuple[Turn, list[m.ModelMessage], ModelRequestParameters]:
        warn_hosted(tool.kind for tool in parameters.native_tools)
        history, tools = History(), list(parameters.function_tools)
        instructions = list(parameters.instruction_parts or [])
        for instruction in instructions:
            history.text("system", instruction.content)
        cleaned = _read(history, messages, self._capability.users_words)
        _read_tools(history, tools)
        turn = Turn.begin(self._capability.guard, history, **self._capability.where)
        if turn.prompt:
            instructions.append(m.InstructionPart(turn.prompt))
        return turn, cleaned, replace(parameters, function_tools=tools, instruction_parts=instructions or None)


def _review(turn: Turn, response: m.ModelResponse) -> m.ModelResponse:
    reply = History()
    for part in response.parts:
        _read_part(reply, part, set())
    turn.reply(reply)
    # The history carries this to the run that has a person's answer.
    response.metadata = {**(response.metadata or {}), "harde": turn.id}
    return response


def _users_words(messages: Sequence[m.ModelMessage]) -> set[str]:
    prompts = [part.content for message in messages for part in message.parts if isinstance(part, m.UserPromptPart)]
    items = [item for prompt in prompts for item in ([prompt] if isinstance(prompt, str) else prompt)]
    return {item for item in items if isinstance(item, str)}


def _read(history: History, messages: Sequence[m.ModelMessage], users_words: set[str]) -> list[m.ModelMessage]:
    """Gives the copies that will be cleaned, so that the application's own history keeps the originals."""
    copies: list[Any] = [copy(message) for message in messages]
    for message in copies:
        message.parts = [copy(part) for part in message.parts]
        for part in message.parts:
            _read_part(history, part, users_words)
    return copies


def _read_part(history: History, part: object, users_words: set[str]) -> None:
    put = partial(setattr, part, "content")
    if isinstance(part, m.SystemPromptPart):
        history.text("system", part.content)
    elif isinstance(part, m.TextPart):
        history.text("assistant", part.content, put)
    elif isinstance(part, m.ToolCallPart):
        history.call(part.tool_call_id, part.tool_name, part.args or {})
    elif isinstance(part, m.ToolReturnPart):
        _read_result(history, part)
    elif isinstance(part, m.UserPromptPart) and isinstance(part.content, str):
        history.text("user" if part.content in users_words else "input", part.content, put)
    elif isinstance(part, m.UserPromptPart):
        part.content = items = list(part.content)
        for place, item in enumerate(items):
            is_own = isinstance(item, str) and item in users_words
            _read_item(history, "user" if is_own else "input", items, place)
    elif isinstance(part, m.CompactionPart) and part.content:
        history.text("input", part.content, put)


def _read_result(history: History, part: m.ToolReturnPart) -> None:
    if part.files:
        part.content = items = part.content_items(mode="str", wrap_if_error=False)
        for place in range(len(items)):
            _read_item(history, "result", items, place, part.tool_call_id)
    else:
        text = part.model_response_str(wrap_if_error=False)
        history.text("result", text, partial(setattr, part, "content"), part.tool_call_id)


def _read_item(history: History, role: str, items: list[Any], place: int, id: str | None = None) -> None:
    item, put = items[place], partial(items.__setitem__, place)
    if isinstance(item, str | m.TextContent):
        history.text(role, item if isinstance(item, str) else item.content, put, id)
    elif isinstance(item, m.BinaryContent) and not (item.is_image or item.is_audio or item.is_video):
        file = {"type": "file", "data": item.base64, "media_type": item.media_type}
        history.text(
            role, file, lambda new: put(m.BinaryContent(b64decode(new["data"]), media_type=item.media_type)), id
        )


def _read_tools(history: History, tools: list[ToolDefinition]) -> None:
    def put(place: int, cleaned: Json) -> None:
        tools[place] = replace(
            tools[place], description=cleaned.get("description"), parameters_json_schema=cleaned["parameters"]
        )

    for place, tool in enumerate(tools):
        history.tool(tool.name, tool.description, tool.parameters_json_schema, partial(put, place))
