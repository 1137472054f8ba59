import contextlib
import email.utils
import socket
import time

import numpy as np
import pytest

from coopera.errors import CooperaError, InputError
from coopera.models.base import GeneratedLine, Picture
from coopera.models.prompting import Ranker
from coopera.models.roles import Models
from coopera.models.served.server import OPENAI, Abilities, Server
from tests.mock_server import LIKE, SGLANG, logprob, serving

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
        (SGLANG, "likelihoods", "next tokens"),
        ({**SGLANG, "continues": "never"}, "likelihoods", "weighted ratings"),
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


def test_no_score_is_made_up_when_every_reply_runs_on(connect):
    server, _, model = connect(CHAT_ONLY)
    server.script = [(" " * 99, "length")] * 6
    assert write(model) == [GeneratedLine("", complete=False)]
    with pytest.raises(CooperaError, match="no usable ratings in 5 attempts"):
        model.score(PROMPT, [STEM], OPTIONS)


def test_a_role_stops_once_most_of_its_replies_are_unusable(connect):
    server, _, model = connect(CHAT_ONLY, concurrency=1)
    server.script = [None, None, ("", "stop")] * 10
    assert sum(reply.complete for reply in write(model, [STEM] * 30)) == 20
    server.script = [None, *[("", "stop")] * 3] * 10
    with pytest.raises(CooperaError, match=r"nothing usable in 21 of its last 40 replies"):
        write(model, [STEM] * 40)


def test_a_server_that_wraps_raw_text_in_its_template_is_asked_as_a_chat(connect):
    _, models, model = connect({**LIKE["weighted ratings"], "plans": ["mug."]})
    assert not models.abilities["vision"].continues_text
    assert write(model, ['He said "no" (twice). Dr. Who will bring the']) == [GeneratedLine("mug.", complete=True)]


@pytest.mark.parametrize("status", [200, 401, 404])
def test_ollama_goes_on_with_raw_text_by_its_own_route_where_that_is_open(connect, status):
    server, models, model = connect({**LIKE["weighted ratings"], "ollama": status, "plans": ["mug"]}, "human")
    assert write(model) == [GeneratedLine("mug", complete=True)]
    found, sent = models.abilities["human"], server.requests[-1]
    assert (found.continues_text, found.raw_route, "raw" in sent) == (status == 200,) * 3
    if status == 200:
        assert (sent["prompt"], sent["options"]["num_predict"]) == ("".join(PROMPT) + STEM, 9)
        assert models.take_usage()["human"].tokens_in > 0


@pytest.mark.parametrize(
    ("traits", "role"),
    [
        ({**LIKE["weighted ratings"], "ollama": 200}, "judge"),
        (CHAT_ONLY, "human"),
        ({}, "vision"),  # it has likelihoods, but not after an image
    ],
)
def test_a_server_with_no_good_way_of_scoring_is_refused_with_advice(connect, traits, role):
    with pytest.raises(InputError, match=rf"cannot score.*vLLM, SGLang or llama.cpp.*--model {role}=hf/"):
        connect({**traits, "json": False}, role)


@pytest.mark.parametrize("way", ["samples", "top tokens"])
def test_a_removed_way_of_scoring_cannot_be_chosen_or_resumed(way):
    with pytest.raises(ValueError, match="scoring must be one of: likelihoods, next tokens"):
        Server(scoring=way)
    with serving() as server:
        models = Models({"judge": "openai/small"}, servers={"judge": Server(url=server.url)})
        models.pin({}, {"judge": Abilities(text_scoring=way)})
        with pytest.raises(InputError, match=f"scored by {way}.*Start a new run"):
            write(models.judge)


def test_options_of_one_token_are_not_echoed_where_the_server_lists_them(connect):
    server, _, model = connect(SGLANG, "judge")
    server.requests.clear()
    expected = [sum(logprob(f" {word}") for word in option.split()) for option in [*OPTIONS, " yacht"]]
    assert model.score(PROMPT, [STEM], [*OPTIONS, " yacht"])[0] == pytest.approx(expected)
    echoed = [prompt for request in server.requests if request.get("echo") for prompt in request["prompt"]]
    assert [prompt.partition(STEM)[2] for prompt in echoed] == ["", " dish soap", " yacht"]


@pytest.mark.parametrize("traits", [{}, CHAT_ONLY, {**LIKE["weighted ratings"], "ollama": 200}])
def test_every_server_is_told_to_sample_as_a_local_model_does(connect, traits):
    server, _, model = connect(traits, "human")
    write(model)
    sent = server.requests[-1].get("options", server.requests[-1])
    plain = {"top_k": 40, "top_p": 1, "min_p": 0, "repeat_penalty": 1, "frequency_penalty": 0, "presence_penalty": 0}
    assert plain.items() <= sent.items()


@pytest.mark.parametrize("chat", [{}, {"messages": 400}])
def test_only_the_sampling_fields_that_a_server_refuses_are_left_out(connect, chat):
    server, models, model = connect({"refuses": {"top_k": 400, "repeat_penalty": 422, **chat}}, "human")
    assert write(model)[0].complete
    assert models.abilities["human"].refuses == ("top_k", "repeat_penalty")
    assert (server.requests[-1]["top_p"], server.requests[-1]["temperature"]) == (1, 0.7)


@pytest.mark.parametrize("thinks", ["hidden", None])  # a model may not think about a greeting at all
def test_a_temperature_is_kept_where_it_is_allowed_once_thinking_is_off(connect, thinks):
    traits = {"thinks": thinks, "switch": {"reasoning_effort": "none"}, "thinking_refuses": {"temperature", "top_p"}}
    server, models, model = connect({**CHAT_ONLY, **traits})
    write(model)
    assert (models.abilities["vision"].refuses, server.requests[-1]["temperature"]) == ((), 0.7)


@pytest.mark.parametrize("refuses", [{"temperature": 400}, {}])
def test_a_server_whose_answers_do_not_repeat_is_known_by_the_name_that_it_reports(refuses):
    with serving(**CHAT_ONLY, random=True, refuses=refuses) as server:
        identities = []
        for server.name in ("large-january", "large-january", "large-june"):
            identities.append(
                Models({"human": "openai/x"}, servers={"human": Server(url=server.url)}).identity("human")
            )
    assert identities[0] == identities[1] != identities[2]


def test_retries_outlast_a_quota_of_a_minute(connect, monkeypatch):
    server, _, model = connect(role="human")
    waits = []
    monkeypatch.setattr(time, "sleep", waits.append)
    server.script = [(429, {}, "slow down")] * Server().retries
    assert write(model)[0].complete
    assert sum(waits) > 90


def test_a_wrong_address_is_found_without_waiting_for_all_the_retries(monkeypatch):
    waits = []
    monkeypatch.setattr(time, "sleep", waits.append)
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))  # it never listens
        server = Server(url=f"http://127.0.0.1:{closed.getsockname()[1]}/v1")
        with pytest.raises(InputError, match=r"cannot be reached\. Check the address"):
            write(Models({"human": "openai/x"}, servers={"human": server}).human)
    assert sum(waits) < 3


def test_a_lasting_server_error_never_lowers_the_way_of_scoring(connect):
    traits = {"refuses": {"echo": 500}, "most_logprobs": 10**6}
    with pytest.raises(CooperaError, match=r"(?s)status 500.*set servers.judge.scoring to next tokens"):
        connect(traits, "judge", retries=0)
    assert connect(traits, "judge", retries=0, scoring="next tokens")[1].abilities["judge"].scoring() == "next tokens"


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


def test_a_base_model_that_never_ends_a_chat_answer_is_asked_for_a_long_one_only_once(connect):
    server, models, _ = connect({"script": [("and so on " * 9, "length")] * 3}, role="human")
    assert models.abilities["human"].scoring() == "likelihoods"
    assert sum("messages" in request for request in server.requests) == 3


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
    with pytest.raises(InputError, match="Set scoring to next tokens"):
        connect(LIKE["next tokens"], scoring="likelihoods")


@pytest.mark.parametrize(
    ("status", "said", "blames_address"), [(404, "no such", True), (400, "no such", False), (403, "needs a key", False)]
)
def test_the_address_is_blamed_only_when_it_may_be_at_fault(connect, status, said, blames_address):
    with pytest.raises(InputError, match=said) as refused:
        connect({"script": [(status, {}, "no such thing")] * 40})
    assert ("Check the address" in str(refused.value)) == blames_address


def test_logprobs_that_stop_are_noticed(connect):
    server, _, model = connect()
    server.echo = server.logprobs = False
    with pytest.raises(CooperaError, match="stopped giving logprobs"):
        model.score(PROMPT, [STEM], OPTIONS)
    with pytest.raises(CooperaError, match="no usable weighted ratings"):
        model.score((PICTURE,), [STEM], OPTIONS)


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
    server.script = [(f"{STEM} {age} adapter", "stop") for age in ("old", "new")]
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


@pytest.mark.parametrize(("key", "sent"), [("mine", "Bearer mine"), (None, "Bearer none")])
def test_the_client_sends_none_of_the_keys_that_it_finds_by_itself(connect, monkeypatch, key, sent):
    for name in ("OPENAI_API_KEY", "OPENAI_ADMIN_KEY"):
        monkeypatch.setenv(name, "for-openai")
    server, _, _ = connect(role="judge", key=key)
    assert {request["key"] for request in server.requests} == {sent}


def test_retries_on_ollamas_route_are_counted(connect):
    server, models, model = connect({**LIKE["weighted ratings"], "ollama": 200}, "human")
    server.script = [(503, {}, "loading")]
    assert write(model)[0].complete
    assert (models.usage["human"].requests, models.usage["human"].failures) == (2, 1)


@pytest.mark.parametrize(
    "given", [{}, {"url": "localhost:80"}, {"url": "http://me:secret@a/v1"}, {"url": "http://a", "key": "se\ncret"}]
)
def test_a_bad_address_or_key_is_refused_without_being_quoted(given):
    with pytest.raises(InputError) as refused:
        Server(**given).completed("judge")
    assert "cret" not in str(refused.value)
