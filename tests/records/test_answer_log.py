import random

from coopera.records.ratings import Answers, RatingQuestion


def test_undo_walks_back_through_every_earlier_state_on_any_server(tmp_path):
    dice, servers = random.Random(0), [Answers(tmp_path), Answers(tmp_path)]
    questions, states = [RatingQuestion(day=1, hour=9, item=item) for item in ("mug", "pen", "book")], [{}]
    for _ in range(80):
        answers = dice.choice(servers)
        answers.add({"ben": {dice.choice(questions): dice.random() < 0.5}})
        if dice.random() < 0.45:
            assert (answers.undo("ana", questions) is None) == (len(states) == 1)
            states = states[:-1] or [{}]
        elif answers.add({"ana": (click := {dice.choice(questions): dice.random() < 0.5})}):
            states.append(states[-1] | click)
        assert dice.choice(servers).of("ana") == states[-1]
    assert Answers(tmp_path).read() == servers[0].read()
