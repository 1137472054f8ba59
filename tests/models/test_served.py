import contextlib
import email.utils
import re
import time

import numpy as np
import pytest

from coopera.errors import CooperaError, InputError
from coopera.models.base import GeneratedLine, Picture
from coopera.models.prompting import Ranker
from coopera.models.roles import Models
from coopera.models.served.server import OPENAI, Server
from tests.mock_server import LIKE, logprob, serving

PROMPT, STEM, OPTIONS = ("Things at home.\n",), "Bring the", [" mug", " dish soap", " Friday"]
PICTURE = Picture(np.zeros((32, 32, 3), np.uint8), "What is this?")
CHAT_ONLY = LIKE["ratings"]


@pytest.fixture
def connect():
    with contextlib.ExitStack() as stack:

        def connect(traits=None, role="vision", **settings):
            server = stack.enter_context(serving(**traits or {}))
            models = Models({role: "openai/some/model"}, servers={role: Server(url=server.url, **settings)})
            model = getattr(models, role)
            models.take_usage()
            return server, models, model

        yield connect


def write(model, stems=(STEM,), prompt=PROMPT):
    return model.generate(prompt, stems, max_tokens=9, temperature=0.7, seed=1)


@pytest.mark.parametrize(
    ("traits", "text", "pictures"),
    [
        ({}, "likelihoods", "weighted ratings"),
        (LIKE["next tokens"], "next tokens", "next tokens"),
        (LIKE["weighted ratings"], "weighted ratings", "weighted ratings"),
        (CHAT_ONLY, "ratings", "ratings"),
        ({"completions": False, "limit_key": "max_completion_tokens"}, "weighted ratings", "weighted ratings"),
        ({"echo": False, "schema": False}, "weighted ratings", "weighted ratings"),
        ({"echo": False, "json": False}, "samples", "samples"),
        ({"refuses": {"logprobs": 403}}, "ratings", "ratings"),
        ({"refuses": {"temperature": 400, "seed": 422}, "least_tokens": 50}, "likelihoods", "weighted ratings"),
        ({**CHAT_ONLY, "limit_key": "max_completion_tokens", "refuses": {"seed": 403}}, "ratings", "ratings"),
    ],
)
def test_the_probe_finds_the_best_way_to_score(connect, traits, text, pictures):
    _, models, model = connect(traits)
    found = models.abilities["vision"]
    assert (found.scoring(), found.scoring(picture=True), found.sees_images) == (text, pictures, True)
    assert model.score(("Monday, ",), ["Thursday,"], OPTIONS).argmax() == 2
    assert all(
        reply.complete and reply.text for prompt in (PROMPT, (PICTURE,)) for reply in write(model, prompt=prompt)
    )
    assert (models.usage["vision"].failures, models.usage["vision"].fallbacks) == (0, 0)


def test_a_likelihood_sums_the_options_own_tokens_over_any_number_of_requests(connect):
    options = [*OPTIONS, *(f" thing{n}" for n in range(70))]
    expected = [sum(logprob(f" {word}") for word in option.split()) for option in options]
    assert connect()[2].score(PROMPT, [STEM, "Or a"], options) == pytest.approx(np.array([expected] * 2))


def test_next_tokens_give_the_same_likelihoods_and_a_rare_word_gets_a_floor(connect):
    server, _, model = connect(LIKE["next tokens"])
    expected = [sum(logprob(f" {word}") for word in option.split()) for option in OPTIONS]
    for prompt in (PROMPT, (PICTURE,)):
        assert model.score(prompt, [STEM], [*OPTIONS, " mugwort", " yacht"])[0] == pytest.approx([*expected, -15, -15])
    assert server.requests[-1]["messages"][1] == {"role": "assistant", "content": f"{STEM} mug"}


def test_a_ranker_pays_only_for_the_options_that_come_up_and_for_each_once(connect):
    server, _, model = connect()
    server.requests.clear()
    for _ in range(2):
        ranker = Ranker(model, PROMPT, ["Or the"])
        ranker.prepare([f"thing{n}" for n in range(100)])
        ranker.scores([STEM], ["mug", "spoon"])
    assert sum(len(request["prompt"]) for request in server.requests) == 2 * (1 + 2)


def test_every_option_is_rated_and_logprobs_weight_a_rating(connect):
    said = 'Here you are:\n```json\n{"Mug": 9, "dish soap": 5, "Friday": 1}\n```'
    for traits, ratings in ((CHAT_ONLY, [9, 5, 1]), (LIKE["weighted ratings"], [7, 4, 1])):
        server, _, model = connect(traits)
        server.script = [(said, "stop")]
        assert model.score(PROMPT, [STEM], OPTIONS)[0] == pytest.approx(-9 + 6.5 / 9 * np.array(ratings))
    many = [f" thing{n}" for n in range(50)]
    assert np.corrcoef(model.score(PROMPT, [STEM], many)[0], list(map(logprob, many)))[0, 1] > 0.95


@pytest.mark.parametrize(
    "said",
    [
        ("Sure! The mug is best.", "stop"),
        ('{"mug": 5, "dish soap": 1, "Friday": 1}' + " \n" * 200, "length"),
        ('{"mug": 5, "dish soap": 1, "yacht": 1}', "stop"),
        ('{"mug": 11, "dish soap": 1, "Friday": 1}', "stop"),
        ('{"mug": 5}', "stop"),
        ("{}", "stop"),
        ("", "stop"),
    ],
)
def test_a_reply_that_breaks_the_schema_is_a_failure_and_is_asked_again(connect, said):
    server, models, model = connect(CHAT_ONLY)
    server.script = [said]
    assert model.score(PROMPT, [STEM], OPTIONS).argmax() == 2
    assert (models.usage["vision"].requests, models.usage["vision"].failures) == (2, 1)
    assert all("max_tokens" in request for request in server.requests)


@pytest.mark.parametrize("way", ["ratings", "samples"])
def test_no_score_is_made_up_when_every_reply_runs_on(connect, way):
    server, _, model = connect(LIKE[way])
    server.script = [(" " * 99, "length")] * 7
    assert write(model) == [GeneratedLine("", complete=False)]
    with pytest.raises(CooperaError, match="stopped giving usable replies"):
        model.score(PROMPT, [STEM], OPTIONS)


def test_a_role_stops_once_most_of_its_replies_are_unusable(connect):
    server, _, model = connect(CHAT_ONLY, concurrency=1)
    server.script = [None, None, ("", "stop")] * 10
    assert sum(reply.complete for reply in write(model, [STEM] * 30)) == 20
    server.script = [None, *[("", "stop")] * 3] * 10
    with pytest.raises(CooperaError, match=r"nothing usable in 21 of its last 40 replies"):
        write(model, [STEM] * 40)


@pytest.mark.parametrize("patterns", [True, False])
def test_a_server_that_wraps_raw_text_in_its_template_is_asked_as_a_chat(connect, patterns):
    server, models, model = connect({**LIKE["weighted ratings"], "patterns": patterns, "plans": ["mug."]})
    assert (models.abilities["vision"].continues_text, models.abilities["vision"].takes_pattern) == (False, patterns)
    assert write(model, ['He said "no" (twice). Dr. Who will bring the']) == [GeneratedLine("mug.", complete=True)]
    if patterns:
        pattern = server.requests[-1]["response_format"]["json_schema"]["schema"]["properties"]["line"]["pattern"]
        lines = ("Dr. Who will bring the mug", "Dr. Who will bring them", "Sure! Dr. Who will bring the mug")
        assert [bool(re.search(pattern, line)) for line in lines] == [True, False, False]
        server.script = [('{"line": "Bring the mug and the', "length")]
        assert write(model) == [GeneratedLine("mug and the", complete=False)]


@pytest.mark.parametrize("status", [200, 401, 404])
def test_ollama_goes_on_with_raw_text_by_its_own_route_where_that_is_open(connect, status):
    server, models, model = connect({**LIKE["weighted ratings"], "ollama": status, "plans": ["mug"]}, "human")
    assert write(model) == [GeneratedLine("mug", complete=True)]
    found, sent = models.abilities["human"], server.requests[-1]
    assert (found.continues_text, found.raw_route, "raw" in sent) == (status == 200,) * 3
    if status == 200:
        assert (sent["prompt"], sent["options"]["num_predict"]) == ("".join(PROMPT) + STEM, 9)
        assert models.take_usage()["human"].tokens_in > 0


def test_a_model_on_ollama_that_cannot_rate_is_scored_by_its_likeliest_tokens(connect):
    server, models, model = connect(LIKE["top tokens"], "judge")
    before = len(server.requests)
    scores = model.score(PROMPT, [STEM], [" mug", " spoon", " anvil"])[0]
    assert (models.abilities["judge"].scoring(), models.abilities["judge"].scoring(picture=True)) == (
        "top tokens",
        "samples",
    )
    assert scores.tolist() == [logprob(" mug"), logprob(" spoon"), -15]
    assert sum("raw" in request for request in server.requests[before:]) == 1


@pytest.mark.parametrize("thinks", ["apart", "hidden", "inline", "opened"])
@pytest.mark.parametrize("switch", [None, {"reasoning_effort": "none"}])
def test_thinking_is_turned_off_or_given_room_and_is_never_the_answer(connect, thinks, switch):
    server, models, model = connect({**CHAT_ONLY, "thinks": thinks, "switch": switch, "plans": ["towel"]})
    found = models.abilities["vision"]
    assert (found.thinking, found.thinking_tokens > 0) == (("off", False) if switch else ("on", True))
    assert (found.scoring(), found.sees_images, write(model)) == (
        "ratings",
        True,
        [GeneratedLine("towel", complete=True)],
    )
    assert (server.requests[-1]["max_tokens"] > 2000) == (switch is None)


@pytest.mark.parametrize("thinks", ["apart", "hidden", "inline", "opened"])
def test_a_model_that_never_gets_past_its_thinking_is_refused(connect, thinks):
    with pytest.raises(InputError, match=r"answers with no words.*servers.judge.thinking_tokens"):
        connect({**CHAT_ONLY, "thinks": thinks}, role="judge", thinking_tokens=100)


def test_a_base_model_without_a_chat_template_serves_by_its_likelihoods(connect):
    _, models, model = connect({"refuses": {"messages": 400}}, role="human")
    assert (models.abilities["human"].scoring(), write(model)[0].complete) == ("likelihoods", True)
    assert model.score(PROMPT, [STEM], OPTIONS).argmax() == 2


def test_a_model_that_begins_to_think_in_mid_run_is_given_room(connect):
    server, _, model = connect({**CHAT_ONLY, "plans": ["towel"]})
    server.thinks = "inline"
    assert write(model) == [GeneratedLine("towel", complete=True)]


def test_a_users_fields_are_sent_and_win(connect):
    fields = {"reasoning_effort": "high", "top_k": 5, "seed": None}
    server, models, model = connect({"thinks": "apart", "switch": {"reasoning_effort": "none"}}, extra_body=fields)
    write(model)
    assert {(r["reasoning_effort"], r["top_k"], "seed" in r) for r in server.requests} == {("high", 5, False)}
    assert models.abilities["vision"].thinking == "on"
    with pytest.raises(ValueError, match="cannot set stream"):
        Server(extra_body={"stream": True})


def test_a_way_of_scoring_can_be_chosen(connect):
    assert connect(scoring="ratings")[1].abilities["vision"].scoring() == "ratings"
    with pytest.raises(InputError, match=r"cannot score by likelihoods.*Set scoring to ratings"):
        connect(CHAT_ONLY, scoring="likelihoods")


@pytest.mark.parametrize(
    ("status", "said", "blames_address"), [(404, "no such", True), (400, "no such", False), (403, "needs a key", False)]
)
def test_the_address_is_blamed_only_when_it_may_be_at_fault(connect, status, said, blames_address):
    with pytest.raises(InputError, match=said) as refused:
        connect({"script": [(status, {}, "no such thing")] * 30})
    assert ("Check the address" in str(refused.value)) == blames_address


def test_logprobs_that_stop_are_noticed(connect):
    server, models, model = connect()
    server.echo = server.logprobs = False
    with pytest.raises(CooperaError, match="stopped giving logprobs"):
        model.score(PROMPT, [STEM], OPTIONS)
    model.score((PICTURE,), [STEM], OPTIONS)
    assert models.usage["vision"].fallbacks == 1


def test_a_prompt_that_would_be_cut_is_refused(connect):
    _, _, model = connect({"context": 1000})
    assert write(model, prompt=("word " * 400,))
    with pytest.raises(InputError, match=r"cuts prompts at about 1000 tokens.*OLLAMA_CONTEXT_LENGTH"):
        write(model, prompt=("word " * 1200,))


def test_a_server_that_drops_images_is_refused_for_vision_only(connect):
    connect({"images": False}, role="judge")
    with pytest.raises(InputError, match="drops images"):
        connect({"images": False})


def test_a_served_models_answers_are_never_kept(connect):
    server, models, _ = connect(CHAT_ONLY)
    server.script = [(f'{{"line": "{STEM} {age} adapter"}}', "stop") for age in ("old", "new")]
    assert [write(models.cached("vision"))[0].text for _ in range(2)] == ["old adapter", "new adapter"]


def test_no_more_requests_are_open_than_allowed(connect):
    server, models, model = connect(concurrency=3)
    server.delay = 0.05
    assert len(write(model, [STEM] * 12)) == 12
    assert 1 < server.busiest <= 3
    assert (models.usage["vision"].calls, models.usage["vision"].requests) == (1, 12)


@pytest.mark.parametrize("wait", [lambda: "2", lambda: email.utils.formatdate(time.time() + 3, usegmt=True)])
def test_retry_after_is_honoured(connect, wait):
    server, models, model = connect()
    server.script = [(429, {"Retry-After": wait()}, "slow down")]
    assert write(model)[0].complete
    assert server.requests[-1]["at"] - server.requests[-2]["at"] >= 1.5
    assert models.usage["vision"].failures == 1


@pytest.mark.parametrize(
    ("step", "message"),
    [
        ((503, {}, "loading sk-secret"), r"status 503: loading \[key\]"),
        ((429, {"Retry-After": "3600"}, "quota"), "Retry-After: 3600"),
        ((200, {}, "<html>Sign in</html>"), "does not answer as an OpenAI-compatible server does: <html>"),
        ((200, {}, {"choices": []}), "does not answer as"),
    ],
)
def test_a_lasting_fault_is_named(connect, step, message):
    server, _, model = connect(retries=1, key="sk-secret")
    server.script = [step] * 2
    with pytest.raises(CooperaError, match=message):
        write(model)


def test_a_slow_server_times_out(connect):
    server, _, model = connect(timeout=1, retries=0)
    server.delay = 3
    with pytest.raises(CooperaError, match="no answer in 1 seconds"):
        write(model)


@pytest.mark.parametrize(
    ("given", "environment", "url", "key"),
    [
        ({}, {"OPENAI_API_KEY": "k"}, OPENAI, "k"),
        ({}, {"OPENAI_BASE_URL": "http://a/v1", "OPENAI_API_KEY": "k\n"}, "http://a/v1", "k"),
        ({"url": "http://b/v1"}, {"OPENAI_API_KEY": "k"}, "http://b/v1", ""),
        ({}, {"COOPERA_JUDGE_URL": "http://c", "COOPERA_JUDGE_KEY": "j", "OPENAI_API_KEY": "k"}, "http://c", "j"),
        ({"url": "http://b", "key_variable": "MINE"}, {"MINE": "m"}, "http://b", "m"),
        ({"url": "http://b", "key": 123}, {"COOPERA_JUDGE_KEY": "j"}, "http://b", "123"),
    ],
)
def test_a_key_goes_only_to_the_server_that_it_was_given_for(monkeypatch, given, environment, url, key):
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    server = Server(**given).completed("judge")
    assert (server.url, server.key.get_secret_value()) == (url, key)


@pytest.mark.parametrize(
    "given", [{}, {"url": "localhost:80"}, {"url": "http://me:secret@a/v1"}, {"url": "http://a", "key": "se\ncret"}]
)
def test_a_bad_address_or_key_is_refused_without_being_quoted(given):
    with pytest.raises(InputError) as refused:
        Server(**given).completed("judge")
    assert "cret" not in str(refused.value)
