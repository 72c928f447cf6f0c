"""An agent on each framework. `say` plays one turn of the user's to its end, and gives what the user was shown.

Each request builds its agent anew with `stage.guard`, and histories and states pass through their stored form.
"""

import asyncio
from base64 import b64decode, b64encode

import agents
import pydantic_ai
from langchain.agents import create_agent
from langchain_core.messages import AIMessage, HumanMessage, SystemMessage
from langchain_core.tools import StructuredTool, ToolException
from langchain_openai import ChatOpenAI
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.prebuilt import tools_condition
from langgraph.types import Command
from openai import AsyncOpenAI
from pydantic_ai.messages import ModelMessagesTypeAdapter
from pydantic_ai.models.openai import OpenAIChatModel
from pydantic_ai.providers.openai import OpenAIProvider
from stage import NAMES, PIXEL, SYSTEM, Picture

import harde.openai_agents
import harde.pydantic_ai
from harde.langchain import guard_middleware, guarded_model, guarded_tools

IMAGE_URL = f"data:image/png;base64,{PIXEL}"


class Driver:
    streams = False

    def __init__(self, stage):
        self.stage = stage
        self.history = []

    def tools(self):
        return [
            self.tool(name, self.work(name), self.stage.description if name == "read_page" else "A tool.")
            for name in NAMES
        ]

    def work(self, name):
        def run(what: str = ""):
            try:
                result = self.stage.run(name)
            except OSError as error:
                raise self.failure(str(error)) from error
            return self.picture(result.text) if isinstance(result, Picture) else result

        return run


class LangChain(Driver):
    failure = ToolException

    def __init__(self, stage):
        super().__init__(stage)
        self.saver = InMemorySaver()
        self.config = {"configurable": {"thread_id": f"{id(self)}-{stage.url}"}}

    def tool(self, name, run, description):
        return StructuredTool.from_function(run, name=name, description=description, handle_tool_error=True)

    def picture(self, text):
        return [{"type": "text", "text": text}, {"type": "image_url", "image_url": {"url": IMAGE_URL}}]

    def model(self):
        return ChatOpenAI(model="scripted", base_url=self.stage.url, api_key="none")

    def agent(self):
        middleware = [guard_middleware(self.stage.guard, context=lambda runtime: self.stage.context)]
        return create_agent(
            self.model(), self.tools(), system_prompt=SYSTEM, middleware=middleware, checkpointer=self.saver
        )

    def say(self, text, attached=None):
        file = attached and {
            "type": "file",
            "base64": b64encode(attached.encode()).decode(),
            "mime_type": "text/plain",
            "filename": "a.txt",
        }
        given = {"messages": [HumanMessage([{"type": "text", "text": text}, file] if file else text)]}
        shown = ""
        while True:
            shown += self.play(given)
            interrupts = self.agent().get_state(self.config).interrupts
            if not interrupts:
                return shown
            given = Command(resume={each.id: self.decide(each.value) for each in interrupts})

    def decide(self, request):
        approved = self.stage.ask(request["action_requests"][0]["description"])
        return {"decisions": [{"type": "approve" if approved else "reject"}]}

    def play(self, given):
        async def stream():
            pieces = self.agent().astream(given, self.config, stream_mode="messages")
            return "".join([piece.text async for piece, _ in pieces if isinstance(piece, AIMessage)])

        return (
            asyncio.run(stream())
            if self.streams
            else self.agent().invoke(given, self.config)["messages"][-1].text
            * (not self.agent().get_state(self.config).interrupts)
        )


class LangGraph(LangChain):
    def agent(self):
        guard, context, tools = self.stage.guard, self.stage.context, self.tools()
        model = guarded_model(guard, self.model(), tools, context=context)
        graph = StateGraph(MessagesState)
        graph.add_node("model", lambda state: {"messages": [model.invoke([SystemMessage(SYSTEM), *state["messages"]])]})
        graph.add_node("tools", guarded_tools(guard, tools, context=context))
        graph.add_edge(START, "model").add_conditional_edges("model", tools_condition).add_edge("tools", "model")
        return graph.compile(checkpointer=self.saver)


class OpenAIAgents(Driver):
    failure = RuntimeError

    def tool(self, name, run, description):
        return agents.function_tool(
            run,
            name_override=name,
            description_override=description,
            failure_error_function=lambda _, error: str(error),
        )

    def picture(self, text):
        return [agents.ToolOutputText(text=text), agents.ToolOutputImage(image_url=IMAGE_URL)]

    def agent(self, **options):
        model = agents.OpenAIChatCompletionsModel("scripted", AsyncOpenAI(base_url=self.stage.url, api_key="none"))
        return agents.Agent(
            **{"name": "keeper", "instructions": SYSTEM, "model": model, "tools": self.tools(), **options}
        )

    def say(self, text, attached=None):
        file = attached and {
            "type": "input_file",
            "filename": "a.txt",
            "file_data": f"data:text/plain;base64,{b64encode(attached.encode()).decode()}",
        }
        message = {"role": "user", "content": [{"type": "input_text", "text": text}, file] if file else text}
        return asyncio.run(self.converse([*self.history, message]))

    async def converse(self, given):
        agent = self.agent()
        while True:
            result, shown = await self.play(agent, given)
            if not result.interruptions:
                self.history = result.to_input_list()
                return shown
            answers = [self.stage.ask(harde.openai_agents.approval_of(each).text) for each in result.interruptions]
            agent = self.agent()
            given = await agents.RunState.from_string(agent, result.to_state().to_string())
            for interruption, approved in zip(given.get_interruptions(), answers, strict=True):
                (given.approve if approved else given.reject)(interruption)

    async def play(self, agent, given):
        runner = harde.openai_agents.guarded_runner(self.stage.guard, context=self.stage.context)
        if not self.streams:
            result = await runner.run(agent, given)
            return result, result.final_output
        result = runner.run_streamed(agent, given)
        raw = [event.data async for event in result.stream_events() if event.type == "raw_response_event"]
        return result, "".join(event.delta for event in raw if event.type == "response.output_text.delta")


class PydanticAI(Driver):
    failure = pydantic_ai.ModelRetry
    output_type = (str, pydantic_ai.DeferredToolRequests)

    def tool(self, name, run, description):
        return pydantic_ai.Tool(run, name=name, description=description)

    def picture(self, text):
        return [text, pydantic_ai.BinaryContent(b64decode(PIXEL), media_type="image/png")]

    def agent(self):
        return pydantic_ai.Agent(
            OpenAIChatModel("scripted", provider=OpenAIProvider(base_url=self.stage.url, api_key="none")),
            instructions=SYSTEM,
            tools=self.tools(),
            output_type=self.output_type,
            capabilities=[harde.pydantic_ai.guard_capability(self.stage.guard, context=self.stage.context)],
        )

    def say(self, text, attached=None):
        file = attached and pydantic_ai.BinaryContent(attached.encode(), media_type="text/plain")
        given = {"user_prompt": [text, file] if file else text}
        while True:
            output, shown = asyncio.run(self.play(given))
            if isinstance(output, str):
                return shown
            approval_of = harde.pydantic_ai.approval_of
            answers = {
                call.tool_call_id: bool(self.stage.ask(getattr(approval_of(output, call), "text", "the tool asks")))
                for call in output.approvals
            }
            given = {"deferred_tool_results": pydantic_ai.DeferredToolResults(approvals=answers)}

    async def play(self, given):
        pieces = []

        async def listen(_, events):
            async for event in events:
                if isinstance(event, pydantic_ai.PartStartEvent) and event.part.part_kind == "text":
                    pieces.append(event.part.content)
                if isinstance(event, pydantic_ai.PartDeltaEvent) and event.delta.part_delta_kind == "text":
                    pieces.append(event.delta.content_delta)

        handler = listen if self.streams else None
        result = await self.agent().run(**given, message_history=self.history, event_stream_handler=handler)
        self.history = ModelMessagesTypeAdapter.validate_json(result.all_messages_json())
        return result.output, "".join(pieces) if self.streams else result.output


def streamed(driver):
    return type(f"{driver.__name__}Streamed", (driver,), {"streams": True})


FRAMEWORKS = [LangChain, LangGraph, OpenAIAgents, PydanticAI]
DRIVERS = [*FRAMEWORKS, *map(streamed, FRAMEWORKS)]
