import numpy as np

from coopera.models.base import GeneratedLine
from coopera.models.prompting import ATTEMPTS, Ranker, write_lines
from tests.fakes import ScriptedModel


def ask(model):
    return write_lines(model, ("",), ["9 am:"], lambda text: "park" not in text, max_tokens=9, temperature=0, seed=0)


def test_an_unusable_reply_is_retried_and_counted():
    assert ask(ScriptedModel("go to the park", GeneratedLine("read a", complete=False), "", "read.")) == (["read"], 3)


def test_no_answer_is_made_up():
    assert ask(ScriptedModel("go to the park")) == ([None], ATTEMPTS)


def test_a_word_that_is_likely_everywhere_does_not_win():
    class Model:
        def score(self, prompt, stems, options):
            likelihood = {" thing": lambda stem: 0.5, " pan": lambda stem: 0.1 if stem == "cook" else 0.001}
            return np.log([[likelihood[option](stem) for option in options] for stem in stems])

    assert Ranker(Model(), (), ["rest", "work"]).best("cook", ["thing", "pan"]) == ["pan", "thing"]
    assert Ranker(Model(), (), ["rest", "work"], discount=0).best("cook", ["thing", "pan"]) == ["thing", "pan"]
