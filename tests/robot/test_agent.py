"""The policy `agent`, against a mock server that refuses what real ones do."""

import itertools
import json
import random
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from coopera.env.spaces import read_reply
from coopera.errors import CooperaError, InputError
from coopera.models.chat import ToolCall, parts_of, reply_from_text, text_of
from coopera.models.roles import Models
from coopera.models.served.server import Server
from coopera.records.results import read_result
from coopera.records.run_folder import RunFolder
from coopera.robot.agent.memory import Retrieval
from coopera.robot.agent.policy import Agent
from coopera.robot.agent.tools import DESCRIPTIONS, OBSERVE, BadCall, Finish, Rules, read_call, tools_for
from coopera.robot.policy import Episode, HomeView, Observation, Offer, Question
from coopera.robot.skills import Bring, GoTo, Look
from tests.conftest import coopera
from tests.mock_server import serving

AGENT = ("--policy", "agent", "--model", "agent=openai/lab/m", "--no-frames", "--judge", "none")
TWO_DAYS = (*AGENT, "--edition", 1, "--days", 2, "--hours", "9-10")
SEEN = Observation(1, 9, (), "", "ada", HomeView((), (), ("mug", "tea")), (b"a", b"b", b"c"), due=220, questions_left=1)
FINISH = [("finish", {"activity": "tea", "items": ["mug"]})]
OWN_MEMORY = """
from coopera import Memory

class Counting(Memory):
    def __init__(self):
        self.nights = 0

    def recall(self, situation):
        return f"{self.nights} nights"

    def sleep(self, ask):
        self.nights += 1
"""


@pytest.fixture
def server(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("coopera.cli.runs.write_own_report", lambda folder: folder)
    with serving(agent=lambda body: FINISH if "Now: " in json.dumps(body) else "They like tea.") as server:
        monkeypatch.setenv("OPENAI_BASE_URL", server.url)
        yield server


def started(server, *replies, **arguments):
    """Return an agent whose model gives these replies and then finishes, and its models."""
    script = iter(replies)
    server.agent = lambda body: next(script, FINISH)
    models = Models({"agent": "openai/m"}, servers={"agent": Server(url=server.url, retries=1)})
    agent = Agent(models, **arguments)
    agent.start(Episode(0, 2, 5))
    return agent, models


def openings(server):
    """Return the first message of each hour."""
    firsts = [request["messages"] for request in server.requests if len(request.get("messages", ())) == 2]
    return [text for messages in firsts if "Now: " in (text := text_of(messages[1:]))]


def test_the_agent_drives_fetch_and_each_request_begins_with_the_last(server):
    turns = itertools.cycle([[("go_to", {"place": "person"}), ("ask", {"item": "tea"})], "Hmm.", FINISH])
    server.agent = lambda body: next(turns) if "tools" in body else "They like tea."
    ran = coopera(
        "run", *AGENT, "--edition", 2, "--human", "dev-3", "--days", 1, "--hours", "9-10", "--out", "run", "--json"
    )
    assert ran.status == 0, ran.err
    first, second = RunFolder(Path("run")).hours()
    skills = [event.kind for event in first.timeline.events if event.kind != "say"]
    assert (skills[:2], first.notes.summary) == (["go to", "ask"], "tea")
    conversation = first.notes.details["conversation"]
    roles = ["system", "user", "assistant", "tool", "tool", "assistant", "user", "assistant"]
    assert [turn["role"] for turn in conversation] == roles
    assert conversation[3]["text"].startswith("Fetch is with the person.")
    requests = server.requests[-7:-1]
    for before, after in (*itertools.pairwise(requests[:3]), *itertools.pairwise(requests[3:])):
        assert after["messages"][: len(before["messages"])] == before["messages"]
    assert len({json.dumps([request["tools"], request["messages"][0]]) for request in requests}) == 1
    assert second.intention not in json.dumps(requests)
    used = json.loads(ran.out)["usage"]["agent"]
    assert (used["calls"], used["failures"], "agent m with" in ran.err) == (7, 2, True)


@pytest.mark.parametrize(
    ("traits", "way", "pictures"),
    [
        ({"refuses": {"seed": 400, "top_k": 400}, "limit_key": "max_completion_tokens"}, "required", 2),
        ({"tool_choices": ("auto",), "thinks": "apart", "images": False}, "auto", 0),
        ({"tool_choices": (), "images": "refused"}, "text", 0),
    ],
)
def test_a_server_is_asked_in_the_best_way_that_it_takes(server, traits, way, pictures):
    vars(server).update(traits)
    agent, models = started(server, [("go_to", {"place": "desk"}), ("bring", {"item": "mug"})], frames=2)
    replies = [agent.act(replace(SEEN, outcome="Done.")) for _ in range(3)]
    assert replies == [GoTo("desk"), Bring("mug"), [Offer("mug")]]
    assert (models.abilities["agent"].tool_calls, len(parts_of(server.requests[-1]["messages"][1]))) == (
        way,
        1 + pictures,
    )


def test_a_picture_follows_the_results_and_a_remark_stops_the_calls_that_wait(server):
    agent, _ = started(server, [("look", {}), ("bring", {"item": "mug"}), ("bring", {"item": "tea"})])
    assert agent.act(SEEN) == Look()
    assert agent.act(replace(SEEN, outcome="Taken.", view_jpeg=b"view")) == Bring("mug")
    assert agent.act(replace(SEEN, outcome="Brought.", heard=("No tea today.",))) == [Offer("mug")]
    *_, brought, dropped, picture = server.requests[-1]["messages"]
    assert ('said: "No tea today."' in brought["content"], "was not done" in dropped["content"]) == (True, True)
    assert picture["content"][1]["image_url"]["url"] == "data:image/jpeg;base64,dmlldw=="


def test_the_deadline_stops_the_calls_that_wait(server):
    agent, _ = started(server, [("bring", {"item": "tea"}), ("bring", {"item": "mug"})], [("finish", {})])
    assert agent.act(SEEN) == Bring("tea")
    assert agent.act(replace(SEEN, outcome="Cut short.", seconds=220, due=None)) == []
    assert server.requests[-1]["messages"][-1]["content"] == "This was not done, since the needs have fallen due."


def test_the_tool_that_delivers_lists_the_homes_items(server):
    def schemas(seen):
        started(server)[0].act(seen)
        functions = (tool["function"] for tool in server.requests[-1]["tools"])
        return {one["name"]: one["parameters"]["properties"] for one in functions if "parameters" in one}

    assert schemas(SEEN)["bring"]["item"]["enum"] == ["mug", "tea"]
    assert schemas(replace(SEEN, due=None))["finish"]["items"]["items"]["enum"] == ["mug", "tea"]


def test_it_has_only_the_tools_that_are_named_and_is_told_of_no_question_that_it_cannot_ask(server):
    started(server, tools="bring, wait")[0].act(SEEN)
    assert [tool["function"]["name"] for tool in server.requests[-1]["tools"]] == ["bring", "wait", "finish"]
    assert "Questions left" not in server.requests[-1]["messages"][-1]["content"]
    with pytest.raises(InputError, match="brng"):
        started(server, tools="brng")


def test_five_errors_in_one_reply_end_the_hour(server):
    agent, _ = started(server, [*[("bring", {"item": "desk"})] * 5, ("bring", {"item": "tea"})])
    assert agent.act(SEEN) == []


def test_without_a_clock_an_answer_is_told_and_one_question_too_many_is_refused(server):
    agent, _ = started(server, [("ask", {"item": "tea"}), ("ask", {"item": "mug"})])
    untimed = replace(SEEN, due=None)
    assert agent.act(untimed) == Question("tea")
    assert agent.act(replace(untimed, questions_left=0, answers={"tea": False})) == [Offer("mug")]
    results = [message["content"] for message in server.requests[-1]["messages"][-2:]]
    refusal = "Error: No question is left in this hour. Go on with your best guess of what they need."
    assert results == ["They do not need the tea.", refusal]
    assert [tool["function"]["name"] for tool in server.requests[-1]["tools"]] == ["ask", "finish"]


@pytest.mark.parametrize(
    ("reply", "told"),
    [
        ([("fly", {})], "no tool 'fly'"),
        ([("bring", '{"item": "mu')], "one JSON object"),
        ([("bring", {"thing": "mug"})], 'Its form is: {"name": "bring", "arguments": {"item": "..."}}'),
        ([("wait", {"seconds": "soon"})], "seconds of wait is wrong"),
        ([("finish", {"items": [" "]})], "A name must have"),
        ("I will bring the mug.", "no tool call"),
        (('<think>Say {"name": "finish"}', "length"), "cut off"),
    ],
)
def test_a_malformed_reply_is_told_to_the_model_and_counted(server, reply, told):
    agent, models = started(server, reply, reply)
    failures = models.agent and models.usage["agent"].failures
    assert agent.act(SEEN) == [Offer("mug")]
    assert told in server.requests[-1]["messages"][-1]["content"]
    assert models.usage["agent"].failures > failures


def test_five_unusable_replies_end_the_hour_and_mostly_unusable_ones_the_run(server):
    agent, _ = started(server, *["Beep."] * 10)
    assert agent.act(SEEN) == []
    with pytest.raises(CooperaError, match=r"nothing usable in 10 of its last 10 replies. The last was 'Beep.'"):
        agent.act(replace(SEEN, hour=10))


def test_an_hour_has_only_so_many_requests(server):
    agent, _ = started(server, *[[("look", {})]] * 9, requests=2)
    assert [agent.act(SEEN) for _ in range(3)] == [Look(), Look(), []]


def test_a_loop_and_an_item_that_the_home_lacks_cost_no_time_and_soon_end_the_hour(server):
    agent, _ = started(server, [("bring", {"item": "passport"})], *[[("bring", {"item": "a Mug"})]] * 9)
    assert [agent.act(SEEN) for _ in range(3)] == [Bring("a Mug"), Bring("a Mug"), []]
    results = [turn["text"] for turn in agent.explain().details["conversation"] if turn["role"] == "tool"]
    assert ("has no 'passport'" in results[0], "this call twice" in results[-1], len(results)) == (True, True, 7)


def test_a_server_that_cuts_the_conversation_stops_the_run(server):
    server.context = 300
    agent, _ = started(server, [("look", {})])
    agent.act(SEEN)
    with pytest.raises(InputError, match="cuts prompts at about 300 tokens"):
        agent.act(replace(SEEN, outcome="Taken. " * 50))


def test_every_call_is_refused_or_is_an_action_that_the_run_accepts():
    draw = random.Random(0)
    values = ["mug", "", " ", "x" * 400, "\ud800", None, 3, float("nan"), True, [], {}, ["mug", {"item": "tea"}]]
    values += [[{"item": "mug", "target": ""}], [{"item": "mug", "accept": "no"}], [None], ["mug"] * 2000]
    accepted = 0
    for _ in range(1500):
        tools = tools_for(Rules(draw.choice((1, 2)), 5, timed=True, asks=True, sees=True))
        tool = draw.choice(tools)
        arguments = {name: draw.choice(values) for name in tool["parameters"]["required"] if draw.random() < 0.9}
        try:
            action = read_call(ToolCall(tool["name"], arguments), tools)
        except BadCall:
            continue
        read_reply(action.offers() if isinstance(action, Finish) else action, SEEN)
        accepted += 1
    assert 300 < accepted < 1200


def test_calls_are_found_in_text_however_they_are_wrapped():
    text = 'I {think} so.\n```json\n[{"name": "a", "parameters": {"name": "b"}}, {"name": "c"}]\n```{"name": "d", "arg'
    assert reply_from_text(text, cut_off=True).calls == (ToolCall("a", {"name": "b"}), ToolCall("c", {}))


@pytest.mark.parametrize(
    ("memory", "has_notes", "hours"), [("none", False, 0), ("history", False, 3), ("notes", True, 1)]
)
def test_each_memory_gives_what_it_keeps(server, memory, has_notes, hours):
    assert coopera("run", *TWO_DAYS, "--arg", f"memory={memory}", "--out", "run").status == 0
    remembered = openings(server)[-1].partition("Now: ")[0]
    assert ("They like tea." in remembered, remembered.count(":00, with")) == (has_notes, hours)
    assert (RunFolder(Path("run")).hours()[0].intention in remembered) == (memory == "history")


def test_retrieval_gives_the_latest_hours_and_the_most_similar_earlier_ones():
    memory = Retrieval()
    assert memory.recall("Day 1") == ""
    for number in range(60):
        memory.remember(str(number), f"Hour {number} by the {'piano' if number == 5 else 'sofa'}.")
    recalled = memory.recall("They are by the piano.").splitlines()
    assert (len(recalled), "Hour 5 by the piano." in recalled, recalled[-1]) == (21, True, "Hour 59 by the sofa.")


def test_a_budget_stops_a_run_which_goes_on_as_if_it_had_not(server):
    coopera("run", *TWO_DAYS, "--out", "whole")
    whole, asked = RunFolder(Path("whole")), openings(server)
    server.requests.clear()
    stopped = coopera("run", *TWO_DAYS, "--out", "run", "--token-budget", whole.paid_usage().tokens_in * 3 // 5)
    assert (stopped.status, "a larger --token-budget" in stopped.err) == (1, True)
    assert len(RunFolder(Path("run")).hours()) == 3
    assert coopera("resume", "run", "--token-budget", 100).status == 1
    assert coopera("resume", "run").status == 0
    assert (RunFolder(Path("run")).hours(), openings(server)) == (whole.hours(), asked)


def test_a_users_memory_is_kept_hashed_and_never_imported_unasked(server):
    Path("mine.py").write_text(OWN_MEMORY)
    own = ("--arg", "memory=mine.py:Counting")
    stopped = coopera("run", *TWO_DAYS, "--hours", 9, *own, "--out", "run", "--token-budget", 1000)
    assert "coopera resume run --policy mine.py:Counting" in stopped.err
    for named in ((), ("--policy", "agent")):
        assert "name it again" in coopera("resume", "run", *named).err
    Path("mine.py").write_text(OWN_MEMORY.replace('nights"', 'sleeps"'))
    assert "mine.py has changed" in coopera("resume", "run", "--policy", "mine.py:Counting").err
    assert "1 sleeps" in openings(server)[-1]


@pytest.mark.parametrize(
    ("argument", "message"),
    [("memory=note", "Did you mean 'notes'"), ("frames=9", "It takes: memory"), ("memory=no.py:A", "no.py cannot be")],
)
def test_a_bad_argument_is_refused_before_anything_is_written(server, argument, message):
    refused = coopera("run", *TWO_DAYS, "--arg", argument, "--out", "run")
    assert (refused.status, message in refused.err, Path("run").exists()) == (2, True, False), refused.err


def test_a_sweep_compares_memories(server, runs_in_this_process):
    settings = "policy: agent\nmodels: {agent: openai/m}\nhumans: [mei]\ndays: 1\nhours: 9-10\nframes: false\n"
    Path("sweep.yaml").write_text(settings + "grid: {memory: [none, history]}")
    swept = coopera("sweep", "sweep.yaml", "--out", "out")
    assert ("agent m(memory=none)" in swept.out, "agent m(memory=history)" in swept.out) == (True, True), swept.err
    assert sum("What you remember" in opening for opening in openings(server)) == 1


def test_an_evaluation_holds_its_tokens_keeps_to_the_servers_limit_and_is_estimated(server):
    Path("small.yaml").write_text("edition: 1\nhumans: [jonas, mei, olga, tomas]\ndays: 1\nhours: 9-12\nframes: false")
    Path("limit.yaml").write_text("servers: {agent: {concurrency: 3}}")
    command = ("evaluate", "agent", "--suite", "small.yaml", "--model", "agent=openai/m", "--config", "limit.yaml")
    estimate = json.loads(coopera(*command, "--dry-run", "--json").out)["usage"]["agent"]
    assert not server.requests
    server.delay = 0.05
    evaluated = coopera(*command, "--json")
    assert evaluated.status == 0, evaluated.err
    used = read_result(Path(json.loads(evaluated.out)["result"])).usage
    assert (used.calls, estimate["calls"]) == (20, 20)
    assert 0.5 < estimate["tokens_in"] / used.tokens_in < 2
    assert 1 < server.busiest <= 3


def test_a_local_model_gives_the_same_replies_with_its_cache_as_without(tiny_llama, tmp_path):
    folder = shutil.copytree(tiny_llama, tmp_path / "chat")
    with pytest.raises(InputError, match="no chat template"):
        Models({"agent": f"hf/{folder}"}).agent.sees()
    (folder / "chat_template.jinja").write_text("{% for m in messages %}{{ m.role }}: {{ m.content }}\n{% endfor %}")
    models = Models({"agent": f"hf/{folder}"})
    for question in ("Tea?", "Tea? Or coffee?", "Toast?"):
        messages = [{"role": "system", "content": "Be kind."}, {"role": "user", "content": question}]
        fresh = Models(models.specs).agent.chat(messages, [OBSERVE], max_tokens=6)
        assert (models.agent.chat(messages, [OBSERVE], max_tokens=6), fresh.cut_off) == (fresh, True)
    assert (models.usage["agent"].calls, models.usage["agent"].tokens_out, models.agent.sees()) == (3, 18, False)


def test_the_docs_describe_each_tool_as_the_model_is_told():
    page = (Path(__file__).parents[2] / "docs" / "agents.md").read_text(encoding="utf-8")
    described = DESCRIPTIONS | {OBSERVE["name"]: OBSERVE["description"]}
    assert [name for name, words in described.items() if f"| `{name}(" not in page or words not in page] == []
