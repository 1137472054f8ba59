import gymnasium
import pytest

from coopera import Feedback, FixedSize, Observation, Offer, Question
from coopera.env.spaces import to_observation
from coopera.errors import InputError
from coopera.human.profile import Disposition, human_ids, load_human
from coopera.human.question_cost import question_cost
from coopera.robot.asking import Asker
from coopera.robot.policy import Reaction
from coopera.robot.remote.protocol import Acted, read_message


def make(**settings):
    return gymnasium.make("coopera/Assist-v1", **{"frames": False, "questions": 2, "humans": "olga"} | settings)


def test_the_cost_rises_with_trust_and_falls_with_autonomy():
    def cost(**scores):
        return question_cost(Disposition(**scores))

    assert cost(robot_trust=2) < cost() == 0.4 < cost(robot_trust=6)
    assert cost(autonomy=4) < cost() < cost(autonomy=2)
    assert (cost(robot_trust=1, autonomy=5), cost(robot_trust=7, autonomy=1)) == (0.05, 2)
    assert [question_cost(load_human(name, 1).profile) for name in human_ids(1, "dev")] == [
        0.86,
        0.33,
        1.13,
        0.19,
        0.32,
    ]


def test_answers_are_true_the_hour_stays_and_the_reward_counts_the_cost():
    with make(feedback="hourly") as env:
        first, _ = env.reset(options={"human": "olga"})
        hour = env.unwrapped.planned.plan
        needs = [task.item for task in hour.tasks[1:] if task.item not in env.unwrapped.briefing().at_hand]
        seen, reward, ended, _, info = env.step(Question(needs[0].upper(), "hammer"))
        assert (seen["hour"], seen["questions_left"], reward, ended, info) == (first["hour"], 1, 0, False, {})
        seen = env.step(Question(hour.tasks[0].item))[0]
        assert seen in env.observation_space
        assert to_observation(seen).answers == {needs[0].upper(): True, "hammer": False, hour.tasks[0].item: False}
        with pytest.raises(InputError, match="No question is left"):
            env.step(Question("tea"))
        seen, reward, _, _, info = env.step(list(map(Offer, needs)))
        assert reward == pytest.approx(2 * len(needs) / (2 * len(needs) + 3 * 0.19))
        assert [r.question for r in info["feedback"].reactions] == [
            Question(needs[0].upper(), "hammer"),
            Question(hour.tasks[0].item),
        ]
        assert (seen["questions_left"], to_observation(seen).answers) == (2, {})


def test_a_question_is_read_like_an_offer_and_says_what_was_not_understood():
    with make(feedback="hourly") as env:
        env.reset()
        need = next(
            t.item for t in env.unwrapped.planned.plan.tasks[1:] if t.item not in env.unwrapped.briefing().at_hand
        )
        plain, hedge = f"your favourite {need}", f"{need} or hammer"
        env.step(Question(plain, "go upstairs"))
        shown = env.step(Question(hedge))[0]
        assert shown in env.observation_space
        seen = to_observation(shown)
        assert seen.answers == {plain: True, "go upstairs": False, hedge: False}
        assert list(seen.not_understood) == ["go upstairs", hedge]
        assert "more than one item" in seen.not_understood[hedge]
        assert [asked.cost for asked in env.unwrapped.finish_hour([]).record.questions] == [0.38, 0.19]


@pytest.mark.parametrize(
    "action", [Question(""), Question("tea", 3), Question(None), Question("x" * 301), {"offers": (), "question": "tea"}]
)
def test_a_bad_question_is_refused_and_costs_nothing(action):
    with make() as env:
        env.reset()
        with pytest.raises(InputError, match="question"):
            env.step(action)
        assert env.unwrapped.observation.questions_left == 2


def test_without_questions_none_may_be_asked():
    with make(questions=0) as env:
        assert "questions_left" not in env.reset()[0]
        with pytest.raises(InputError, match="without --questions"):
            env.step(Question("tea"))


def test_any_sampled_action_is_taken_and_fixed_size_works_without_asking():
    with make(days=1, hours="9-10") as env:
        env.reset(seed=0)
        env.action_space.seed(0)
        steps = [env.step(env.action_space.sample()) for _ in range(6)]
        assert [step[2] for step in steps] == [False] * 5 + [True]
        fixed = FixedSize(env)
        fixed.reset()
        assert fixed.step([0] * fixed.action_space.n)[0] in fixed.observation_space


@pytest.mark.parametrize(("human", "cost"), [("olga", 0.19), ("mei", 1.13)])
def test_the_cost_can_be_learnt_from_what_is_minded(human, cost):
    asker, ended = Asker(), False
    with make(humans=human, judge="none") as env:
        env.reset()
        while not ended:
            env.step(Question("tea"))
            env.step(Question("tea", "coffee"))
            _, _, ended, _, info = env.step([])
            if info:
                asker.learn(info["feedback"])
    assert asker.cost(human) == pytest.approx(cost, rel=0.3)


def test_the_asker_asks_what_is_doubtful_until_the_person_has_minded():
    asker, chances = Asker(), {"tea": 0.95, "jam": 0.4, "nuts": 0.55, "soap": 0.02}

    def question(**seen):
        return asker.question(Observation(1, 9, None, "", "ida", None, **seen), chances)

    assert question(questions_left=2) == Question("jam", "nuts")
    assert question(questions_left=1, answers={"jam": True}) == Question("nuts")
    assert question() is None
    asker.learn(Feedback(1, "ida", (), reactions=(Reaction(9, Question("jam"), True),) * 2))
    assert question(questions_left=2) is None
    assert Asker(**vars(asker)).cost("ida") == 1 > asker.cost("someone else")


@pytest.mark.parametrize("reply", [b"{}", b'{"offers": [{"item": "tea"}], "question": {"item": "tea"}}'])
def test_a_reply_has_offers_or_a_question(reply):
    with pytest.raises(ValueError, match="offers"):
        read_message(Acted, reply)
