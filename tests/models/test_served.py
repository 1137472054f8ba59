import contextlib
import email.utils
import time

import numpy as np
import pytest

from coopera.errors import CooperaError, InputError
from coopera.models.base import Picture, Reply
from coopera.models.roles import Models
from coopera.models.served.server import OPENAI, Server
from tests.mock_server import logprob, serving

PROMPT, STEM, OPTIONS = ("Things at home.\n",), "Bring the", [" mug", " dish soap", " Friday"]
PICTURE = Picture(np.zeros((32, 32, 3), np.uint8), "What is this?")
LIKE_LLAMA_CPP, LIKE_OLLAMA = {"echo": False}, {"completions": False, "logprobs": False}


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
        (LIKE_LLAMA_CPP, "weighted ratings", "weighted ratings"),
        (LIKE_OLLAMA, "ratings", "ratings"),
        ({"completions": False, "limit_key": "max_completion_tokens"}, "weighted ratings", "weighted ratings"),
        ({"echo": False, "schema": False}, "weighted ratings", "weighted ratings"),
        ({"echo": False, "json": False}, "samples", "samples"),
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


def test_logprobs_weight_a_rating(connect):
    said = '{"ratings": [{"option": "Mug", "rating": 5}, {"option": "dish soap", "rating": 3}]}'
    for traits, ratings in ((LIKE_OLLAMA, [5, 3, 0]), (LIKE_LLAMA_CPP, [4, 2.5, 0])):
        server, _, model = connect(traits)
        server.script = [(said, "stop")]
        assert model.score(PROMPT, [STEM], OPTIONS)[0] == pytest.approx(-9 + 1.3 * np.array(ratings), abs=0.01)


@pytest.mark.parametrize(
    "said",
    [
        ("Sure! The mug is best.", "stop"),
        ('{"ratings": [{"option": "mug", "rating": 5}]}' + " \n" * 200, "length"),
        ('{"ratings": [{"option": "yacht", "rating": 5}]}', "stop"),
        ('{"ratings": [{"option": "mug", "rating": 11}]}', "stop"),
        ("", "stop"),
    ],
)
def test_a_reply_that_breaks_the_schema_is_a_failure_and_is_asked_again(connect, said):
    server, models, model = connect(LIKE_OLLAMA)
    server.script = [said]
    assert model.score(PROMPT, [STEM], OPTIONS).argmax() == 2
    assert (models.usage["vision"].requests, models.usage["vision"].failures) == (2, 1)
    assert all("max_tokens" in request for request in server.requests)


def test_no_score_is_made_up_when_every_reply_runs_on(connect):
    server, _, model = connect(LIKE_OLLAMA)
    server.script = [(" " * 99, "length")] * 7
    assert write(model) == [Reply("", complete=False)]
    with pytest.raises(CooperaError, match="stopped giving usable replies"):
        model.score(PROMPT, [STEM], OPTIONS)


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
    server, models, _ = connect(LIKE_OLLAMA)
    server.script = [('{"ending": "old adapter"}', "stop"), ('{"ending": "new adapter"}', "stop")]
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
