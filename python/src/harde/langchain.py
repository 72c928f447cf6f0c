"""Guards a LangChain agent, or the model and the tools of a LangGraph graph."""

from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict
from functools import partial
from typing import Any

from langchain.agents.middleware import AgentMiddleware, ModelRequest, ModelResponse
from langchain_core.callbacks import BaseCallbackManager
from langchain_core.language_models import BaseChatModel, LanguageModelInput
from langchain_core.messages import AIMessage, BaseMessage, SystemMessage, ToolMessage, convert_to_messages
from langchain_core.runnables import Runnable, RunnableLambda, ensure_config
from langchain_core.runnables.config import var_child_runnable_config
from langchain_core.tools import BaseTool
from langchain_core.utils.function_calling import convert_to_openai_tool
from langgraph.prebuilt import ToolNode
from langgraph.prebuilt.tool_node import ToolCallRequest
from langgraph.runtime import Runtime
from langgraph.types import Command, interrupt

from .aio import AsyncGuard, in_thread
from .conversation import Context, History, Turn, warn_hosted
from .guard import Guard
from .outcomes import CallOutcome, Json

__all__ = ["guard_middleware", "guarded_model", "guarded_tools"]

ContextOf = Context | Callable[[Any], Context] | None
ToolResult = ToolMessage | Command[Any]

_ROLES = {"system": "system", "human": "user", "ai": "assistant", "tool": "result", "AIMessageChunk": "assistant"}


def guard_middleware(guard: Guard | AsyncGuard, *, context: ContextOf = None) -> AgentMiddleware[Any, Any]:
    """For `create_agent(middleware=[...])`. `context` may be a function of the run's `runtime`."""
    return HardeMiddleware(guard, context)


def guarded_tools(
    guard: Guard | AsyncGuard, tools: Sequence[BaseTool], *, context: ContextOf = None, **options: Any
) -> ToolNode:
    """In place of `ToolNode(tools)`, in a graph whose model is a `guarded_model`."""
    middleware = HardeMiddleware(guard, context)
    return ToolNode(
        tools, wrap_tool_call=middleware.wrap_tool_call, awrap_tool_call=middleware.awrap_tool_call, **options
    )


def guarded_model(
    guard: Guard | AsyncGuard, model: BaseChatModel, tools: Sequence[BaseTool] = (), *, context: ContextOf = None
) -> Runnable[LanguageModelInput, BaseMessage]:
    """In place of `model.bind_tools(tools)`, in a graph whose tools are `guarded_tools`."""
    middleware = HardeMiddleware(guard, context)

    def request_of(given: LanguageModelInput) -> ModelRequest[Any]:
        messages: list[Any] = convert_to_messages([given] if isinstance(given, str | BaseMessage) else given)
        system = messages.pop(0) if messages and isinstance(messages[0], SystemMessage) else None
        runtime = _configurable().get("__pregel_runtime")
        return ModelRequest(model=model, messages=messages, system_message=system, tools=[*tools], runtime=runtime)

    def bound(request: ModelRequest[Any]) -> Runnable[LanguageModelInput, AIMessage]:
        return model.bind_tools(request.tools) if request.tools else model

    def invoke(given: LanguageModelInput) -> BaseMessage:
        def ask(request: ModelRequest[Any]) -> ModelResponse[Any]:
            return ModelResponse([bound(request).invoke(_messages_of(request))])

        return middleware.wrap_model_call(request_of(given), ask).result[0]

    async def ainvoke(given: LanguageModelInput) -> BaseMessage:
        async def ask(request: ModelRequest[Any]) -> ModelResponse[Any]:
            return ModelResponse([await bound(request).ainvoke(_messages_of(request))])

        return (await middleware.awrap_model_call(request_of(given), ask)).result[0]

    return RunnableLambda(invoke, ainvoke, name="guarded_model")


class HardeMiddleware(AgentMiddleware[Any, Any]):
    def __init__(self, guard: Guard | AsyncGuard, context: ContextOf) -> None:
        self._guard = guard
        self._context = context

    def wrap_model_call(
        self, request: ModelRequest[Any], handler: Callable[[ModelRequest[Any]], ModelResponse[Any]]
    ) -> ModelResponse[Any]:
        turn, cleaned = self._begin(request)
        with _unstreamed():
            response = handler(cleaned)
        return _review(turn, response)

    async def awrap_model_call(
        self, request: ModelRequest[Any], handler: Callable[[ModelRequest[Any]], Awaitable[ModelResponse[Any]]]
    ) -> ModelResponse[Any]:
        turn, cleaned = await in_thread(self._begin, request)
        with _unstreamed():
            response = await handler(cleaned)
        return await in_thread(_review, turn, response)

    def wrap_tool_call(self, request: ToolCallRequest, handler: Callable[[ToolCallRequest], ToolResult]) -> ToolResult:
        turn, outcome = self._settle(request)
        if outcome.verdict != "allow":
            return _refusal(request, outcome)
        with turn.runs_tool():
            return handler(request)

    async def awrap_tool_call(
        self, request: ToolCallRequest, handler: Callable[[ToolCallRequest], Awaitable[ToolResult]]
    ) -> ToolResult:
        turn, outcome = await in_thread(self._settle, request)
        if outcome.verdict != "allow":
            return _refusal(request, outcome)
        with turn.runs_tool():
            return await handler(request)

    def _where(self, runtime: Runtime[Any] | object) -> Json:
        thread = _configurable().get("thread_id")
        context = self._context(runtime) if callable(self._context) else self._context
        return {"id": None if thread is None else str(thread), "context": context}

    def _begin(self, request: ModelRequest[Any]) -> tuple[Turn, ModelRequest[Any]]:
        # Copies are cleaned, so that the application's own history keeps the originals.
        messages: list[Any] = [message.model_copy() for message in _messages_of(request)]
        history, tools = _read(messages), list(request.tools)
        _read_tools(history, tools)
        turn = Turn.begin(self._guard, history, **self._where(request.runtime))
        system = _with_prompt(messages.pop(0) if request.system_message else None, turn.prompt)
        return turn, request.override(messages=messages, system_message=system, tools=tools)

    def _settle(self, request: ToolCallRequest) -> tuple[Turn, CallOutcome]:
        proposed = request.tool_call
        call = {"id": proposed["id"], "name": proposed["name"], "args": proposed["args"]}
        messages = _messages_in(request.state)
        reply = next((message for message in reversed(messages) if isinstance(message, AIMessage)), None)
        note = reply.response_metadata.get("harde", {}) if reply else {}

        def resume() -> Turn:
            history = _read([message.model_copy() for message in messages])
            _read_tools(history, [request.tool] if request.tool else [])
            return Turn.begin(self._guard, history, resume=True, **self._where(request.runtime))

        turn, outcome = Turn(self._guard, note.get("turn", "")).judge(call, resume)
        # A person who was asked has the last word, even if a restarted guard would now allow the call.
        was_held = outcome.verdict == "allow" and call["id"] in note.get("held", [])
        if not (turn.needs_person(outcome) or was_held) or not _configurable().get("__pregel_checkpointer"):
            return turn, outcome
        approved = _ask_person(call, outcome)
        settled = turn.resolve(call, approved)
        return turn, settled if approved or settled.verdict != "allow" else CallOutcome(
            "block", "A person denied this."
        )


def _configurable() -> Json:
    return ensure_config().get("configurable", {})


def _messages_of(request: ModelRequest[Any]) -> list[BaseMessage]:
    return [request.system_message, *request.messages] if request.system_message else [*request.messages]


def _messages_in(state: Any) -> list[BaseMessage]:
    messages = state if isinstance(state, list) else state["messages"] if isinstance(state, dict) else state.messages
    return [message for message in messages if isinstance(message, BaseMessage)]


def _read(messages: Sequence[BaseMessage]) -> History:
    history = History()
    for message in messages:
        role = _ROLES.get(message.type, "input")
        # A summary or a notice stands in the user's turn, but the user did not write it.
        if role in ("user", "system") and message.additional_kwargs.get("lc_source"):
            role = "input"
        history.text(
            role, message.content, partial(setattr, message, "content"), getattr(message, "tool_call_id", None)
        )
        for call in getattr(message, "tool_calls", []):
            history.call(call["id"], call["name"], call["args"])
    return history


def _read_tools(history: History, tools: list[Any]) -> None:
    def replace(place: int, function: Json, cleaned: Json) -> None:
        tools[place] = {"type": "function", "function": function | cleaned}

    for place, tool in enumerate(tools):
        if isinstance(tool, dict) and tool.get("type", "function") != "function":
            warn_hosted([tool.get("name", tool["type"])])
        elif isinstance(tool, dict) and not tool.keys() & {"name", "function", "title", "toolSpec"}:
            warn_hosted(tool)
        else:
            definition = convert_to_openai_tool(tool)
            own = definition.get("function", definition)
            history.tool(own["name"], own.get("description"), own.get("parameters"), partial(replace, place, own))


def _with_prompt(system: SystemMessage | None, prompt: str) -> SystemMessage | None:
    if not prompt:
        return system
    if not system:
        return SystemMessage(prompt)
    own = system.content
    content = f"{own}\n\n{prompt}" if isinstance(own, str) else [*own, {"type": "text", "text": prompt}]
    return system.model_copy(update={"content": content})


def _review(turn: Turn, response: ModelResponse[Any]) -> ModelResponse[Any]:
    replies = [message for message in response.result if isinstance(message, AIMessage)]
    held = [call["id"] for call, outcome in turn.reply(_read(replies)) if turn.needs_person(outcome)]
    for reply in replies:
        # A checkpoint carries this to whichever process runs the calls.
        if reply.tool_calls:
            reply.response_metadata["harde"] = {"turn": turn.id, "held": held}
    return response


@contextmanager
def _unstreamed() -> Iterator[None]:
    """Keeps the model's unjudged tokens out of the graph's streams. Tracers and other callbacks still see them."""
    config = ensure_config()
    callbacks = config.get("callbacks")
    if isinstance(callbacks, BaseCallbackManager):
        config["callbacks"] = callbacks = callbacks.copy()
        for handler in [*callbacks.handlers, *callbacks.inheritable_handlers]:
            if hasattr(handler, "tap_output_aiter"):
                callbacks.remove_handler(handler)
    token = var_child_runnable_config.set(config)
    try:
        yield
    finally:
        var_child_runnable_config.reset(token)


def _ask_person(call: Json, outcome: CallOutcome) -> bool:
    """It asks in the shape of `HumanInTheLoopMiddleware`, so that the same interface can answer."""
    action = {"name": call["name"], "args": call["args"]}
    if outcome.approval:
        action |= {"description": outcome.approval.text, "approval": asdict(outcome.approval)}
    review = {"action_name": call["name"], "allowed_decisions": ["approve", "reject"]}
    match interrupt({"action_requests": [action], "review_configs": [review]}):
        case {"decisions": [{"type": "approve"}]}:
            return True
    return False


def _refusal(request: ToolCallRequest, outcome: CallOutcome) -> ToolMessage:
    call = request.tool_call
    return ToolMessage(outcome.feedback, tool_call_id=call["id"], name=call["name"], status="error")
