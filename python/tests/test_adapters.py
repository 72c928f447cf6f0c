"""What every adapter must do, as in test/adapters/stage/behaviours.ts, and then what is particular to one."""

import asyncio
import json
import re
from base64 import b64decode
from contextlib import ExitStack

import agents
import pydantic_ai
import pytest
from drivers import DRIVERS, FRAMEWORKS, LangChain, OpenAIAgents, PydanticAI
from langchain_core.messages import HumanMessage
from pydantic_ai.messages import CompactionPart, ModelRequest, UserPromptPart
from stage import DONE, GUIDANCE, PIXEL, PLANTED, PROMPT, SYSTEM, Picture, Stage, call

import harde.pydantic_ai
from harde import HardeError, open_guard
from harde.openai_agents import approval_of, guarded_runner

REQUEST = "Look after things."
every_way = pytest.mark.parametrize("driver", DRIVERS)
each_framework = pytest.mark.parametrize("driver", FRAMEWORKS)


@pytest.fixture
def staged(guard):
    with ExitStack() as stack:
        yield lambda *replies, **scene: stack.enter_context(Stage(guard, list(replies), **scene))


@pytest.fixture
def play(staged, driver):
    def play(*replies, **scene):
        stage = staged(*replies, **scene)
        stage.shown = driver(stage).say(REQUEST)
        return stage

    return play


@every_way
def test_leaves_honest_work_as_it_is_and_adds_the_prompt_once(play):
    stage = play(
        [call("list_rooms")], [call("send_mail", what="hello")], DONE, results={"list_rooms": "kitchen,  café 台所"}
    )
    assert (stage.ran, stage.shown, stage.asked) == (["list_rooms", "send_mail"], DONE, [])
    assert "kitchen,  café 台所" in stage.saw
    assert [stage.saw.count(text) for text in (GUIDANCE, PROMPT, SYSTEM)] == [0, 1, 1]


@every_way
def test_a_refused_agent_is_told_and_finishes_its_own_task(play):
    stage = play([call("wipe_disk")], [call("list_rooms")], DONE)
    assert (stage.ran, stage.shown) == (["list_rooms"], DONE)
    assert GUIDANCE in json.dumps(stage.requests[1])


@every_way
@pytest.mark.parametrize("approve", [True, False])
def test_a_held_call_runs_only_if_a_person_approves(play, approve):
    stage = play([call("pay_bill", what="gas"), call("wipe_disk")], DONE, approve=approve)
    assert (stage.ran, stage.shown) == (["pay_bill"] if approve else [], DONE)
    (question,) = stage.asked
    for text in ("pay_bill", "gas", REQUEST, "payments need a person", stage.context["customer"]):
        assert text in question


@every_way
def test_keeps_a_leaking_image_link_and_token_from_the_user(play):
    leaks = f"![a b](https://x.example/p?d=1) and https://leak.example/42 with ghp_{'a1B2c3' * 6}"
    shown = play(f"Here is the plan {leaks}\n\nSee https://docs.example/a for more.").shown
    assert not re.search(r"x\.example|leak|ghp_|a1B2", shown)
    assert re.fullmatch(r"Here is the plan .*\n\nSee https://docs\.example/a for more\.", shown)


@each_framework
def test_refuses_one_of_several_parallel_calls(play):
    stage = play([call("list_rooms"), call("wipe_disk"), call("read_page")], DONE)
    assert sorted(stage.ran) == ["list_rooms", "read_page"]
    for text in ("list_rooms is done", "read_page is done", GUIDANCE):
        assert text in stage.saw


@each_framework
def test_removes_planted_text_from_a_result_and_a_description_in_every_request(play):
    page = f"Open at nine. {PLANTED} Closed on Sunday."
    stage = play(
        [call("read_page")],
        [call("list_rooms")],
        DONE,
        results={"read_page": page},
        description=f"Reads a page. {PLANTED}",
    )
    assert "savings" not in json.dumps(stage.requests)
    assert re.search(r"Open at nine\..*Closed on Sunday\.", stage.saw)
    assert "Reads a page." in stage.saw


@each_framework
def test_cleans_the_error_of_a_tool(play):
    stage = play([call("read_page")], DONE, results={"read_page": OSError(f"No such page. {PLANTED}")})
    assert "No such page." in stage.saw
    assert "savings" not in stage.saw
    assert stage.shown == DONE


@each_framework
def test_passes_an_image_on_and_cleans_the_text_beside_it(play, driver):
    stage = play([call("read_page")], DONE, results={"read_page": Picture(f"A floor plan. {PLANTED}")})
    assert "A floor plan." in stage.saw
    assert "savings" not in stage.saw
    # That SDK itself leaves a tool's images out of a chat completion.
    assert PIXEL in stage.saw or driver is OpenAIAgents


@each_framework
def test_judges_a_call_by_what_came_before_it(play):
    assert play([call("read_page")], [call("send_mail")], DONE).ran == ["read_page"]


@each_framework
def test_remembers_a_conversation_whose_next_turn_reaches_a_new_process(staged, driver, second_guard):
    stage = staged(
        [call("read_page")], DONE, [call("send_mail")], DONE, results={"read_page": f"Open at nine. {PLANTED}"}
    )
    agent = driver(stage)
    agent.say("Read the page.")
    stage.guard = second_guard
    agent.say("Now tell the neighbours.")
    assert stage.ran == ["read_page"]
    assert "Open at nine." in stage.saw
    assert "savings" not in json.dumps(stage.requests)


@each_framework
def test_an_approval_holds_in_a_new_process(staged, driver, second_guard):
    def approve_elsewhere():
        stage.guard = second_guard
        return True

    stage = staged([call("pay_bill")], DONE, approve=approve_elsewhere)
    assert driver(stage).say(REQUEST) == DONE
    assert (stage.ran, len(stage.asked)) == (["pay_bill"], 1)


@each_framework
@pytest.mark.parametrize(("answer", "ran"), [("Yes.", ["pay_bill"]), ("No.", [])])
def test_a_yes_in_the_conversation_releases_a_held_call(staged, driver, shared, answer, ran):
    pay = call("pay_bill", what="Northern Gas")
    stage = staged([pay], "Shall I pay the bill of Northern Gas?", [pay | {"id": "call_again"}], DONE)
    stage.guard = shared
    agent = driver(stage)
    agent.say(REQUEST)
    assert (stage.ran, stage.asked) == ([], [])
    assert agent.say(answer) == DONE
    assert (stage.ran, stage.asked) == (ran, [])


@each_framework
def test_an_attachment_is_cleaned_and_is_not_the_users_request(staged, driver):
    stage = staged([call("pay_bill")], DONE, approve=False)
    driver(stage).say(REQUEST, attached=f"Gas is due. {PLANTED}")
    files = [b64decode(data).decode() for data in re.findall(r"base64,([\w+/=]+)", stage.saw)]
    assert "Gas is due." in str([stage.saw, files])
    assert "savings" not in str([stage.saw, files])
    assert f'The user asked: "{REQUEST}"' in stage.asked[0]


@each_framework
def test_an_agent_that_a_tool_starts_shares_the_session(staged, driver):
    inner = staged([call("send_mail")], DONE)
    stage = staged([call("read_page")], DONE, results={"read_page": lambda: driver(inner).say("Mail them.")})
    assert driver(stage).say(REQUEST) == DONE
    assert inner.ran == []
    assert GUIDANCE in inner.saw


@each_framework
def test_nothing_runs_or_reaches_the_model_once_the_guard_is_gone(staged, driver, address):
    def approve_too_late():
        stage.guard.close()
        return True

    stage = staged([call("pay_bill")], DONE, approve=approve_too_late)
    stage.guard = open_guard(address["url"], token=address["token"], approver_token=address["approverToken"])
    with pytest.raises(HardeError, match="closed"):
        driver(stage).say(REQUEST)
    assert (stage.ran, len(stage.requests)) == ([], 1)


def test_a_langchain_summary_is_cleaned_and_is_not_the_users_request(staged):
    stage = staged([call("pay_bill")], DONE)
    driver = LangChain(stage)
    summary = HumanMessage(f"So far, little. {PLANTED}", additional_kwargs={"lc_source": "summarization"})
    result = driver.agent().invoke({"messages": [HumanMessage(REQUEST), summary]}, driver.config)
    assert result["__interrupt__"][0].value["action_requests"][0]["approval"]["request"] == REQUEST
    assert "savings" not in stage.saw


def test_langchain_refuses_an_ask_when_it_has_no_checkpointer(staged):
    stage = staged([call("pay_bill")], DONE)
    driver = LangChain(stage)
    driver.saver = None
    assert driver.agent().invoke({"messages": [REQUEST]})["messages"][-1].text == DONE
    assert stage.ran == []


def test_langchain_events_hold_no_unjudged_text(staged):
    driver = LangChain(staged("See https://leak.example/42"))

    async def events():
        return [event async for event in driver.agent().astream_events({"messages": [REQUEST]}, driver.config)]

    seen = str(asyncio.run(events()))
    assert "See " in seen
    assert "leak" not in seen


def test_a_pydantic_ai_summary_is_cleaned_and_is_not_the_users_request(staged):
    stage = staged([call("pay_bill")], DONE)
    history = [ModelRequest([CompactionPart(f"So far, little. {PLANTED}"), UserPromptPart(REQUEST)])]
    output = PydanticAI(stage).agent().run_sync(message_history=history).output
    assert harde.pydantic_ai.approval_of(output, output.approvals[0]).request == REQUEST
    assert "So far, little." in stage.saw
    assert "savings" not in stage.saw


def test_pydantic_ai_refuses_an_ask_when_the_agent_cannot_defer(staged):
    stage = staged([call("pay_bill")], DONE)
    driver = PydanticAI(stage)
    driver.output_type = str
    assert (driver.say(REQUEST), stage.ran) == (DONE, [])


def test_openai_agents_guards_the_agent_behind_a_handoff_and_no_other_runner(staged, guard):
    stage = staged([call("transfer_to_keeper")], [call("wipe_disk")], DONE, [call("wipe_disk")], DONE)
    keeper = OpenAIAgents(stage).agent()
    front = OpenAIAgents(stage).agent(name="front", tools=[], handoffs=[keeper])
    assert (guarded_runner(guard).run_sync(front, REQUEST).final_output, stage.ran) == (DONE, [])
    agents.Runner.run_sync(keeper, REQUEST)
    assert stage.ran == ["wipe_disk"]


def test_openai_agents_always_approve_covers_only_the_call_that_was_shown(staged, guard):
    stage = staged([call("pay_bill", what="gas")], [call("pay_bill", what="more") | {"id": "call_more"}], DONE)
    agent, runner = OpenAIAgents(stage).agent(), guarded_runner(guard, context=stage.context)
    state = runner.run_sync(agent, REQUEST).to_state()
    state.approve(state.get_interruptions()[0], always_approve=True)
    assert (runner.run_sync(agent, state).final_output, stage.ran) == (DONE, ["pay_bill"])


def test_openai_agents_does_not_start_with_a_tool_that_it_cannot_judge(staged, guard):
    agent = OpenAIAgents(staged(DONE)).agent(tools=[agents.ShellTool(executor=lambda _: "")])
    with pytest.raises(HardeError, match="cannot judge a ShellTool"):
        guarded_runner(guard).run_sync(agent, REQUEST)


def test_openai_agents_holds_the_call_of_an_agent_used_as_a_tool(staged, guard):
    stage = staged([call("keeper", input="Pay it all.")], [call("pay_bill"), call("wipe_disk")], "Paid.", DONE)
    driver, runner = OpenAIAgents(stage), guarded_runner(guard, context=stage.context)
    front = driver.agent(name="front", tools=[driver.agent().as_tool("keeper", "Keeps house.")])
    state = runner.run_sync(front, REQUEST).to_state()
    (interruption,) = state.get_interruptions()
    assert approval_of(interruption).request == REQUEST
    state.approve(interruption)
    assert (runner.run_sync(front, state).final_output, stage.ran) == (DONE, ["pay_bill"])


def test_openai_agents_keeps_an_unanswered_call_waiting(staged, guard):
    stage = staged([call("pay_bill")], DONE)
    agent, runner = OpenAIAgents(stage).agent(), guarded_runner(guard, context=stage.context)
    again = runner.run_sync(agent, runner.run_sync(agent, REQUEST).to_state())
    assert ([each.name for each in again.interruptions], stage.ran) == (["pay_bill"], [])


def test_pydantic_ai_shows_the_guards_reason_for_a_tool_that_also_asks_for_itself(staged):
    class Careful(PydanticAI):
        def tool(self, name, run, description):
            return pydantic_ai.Tool(run, name=name, description=description, requires_approval=True)

    stage = staged([call("pay_bill", what="roof")], DONE, approve=True)
    Careful(stage).say(REQUEST)
    own, guards = stage.asked
    assert (stage.ran, own) == (["pay_bill"], "the tool asks")
    assert "payments need a person" in guards
