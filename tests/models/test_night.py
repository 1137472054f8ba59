import torch

from coopera.models.meta import Lessons, Rule, misfit, night, nights_together


def test_a_night_whose_steps_overshoot_still_learns():
    dice = torch.Generator().manual_seed(0)
    features, labels = 3 * torch.randn(40, 4, generator=dice), (torch.rand(40, 6, generator=dice) < 0.3).float()
    rule = Rule(torch.zeros(4, 6), 10 * torch.eye(6)[None], torch.ones(5), torch.tensor(0.1))
    lessons = Lessons(torch.zeros(40, 6), labels, torch.ones(40, 6))
    alone = features[None], Lessons(*(part[None] for part in lessons))
    before, unguarded = (misfit(night(rule, *alone)[step], *alone) for step in (0, -1))
    ((_, losses),) = nights_together(rule, [(features, lessons)])
    assert losses[-1] < before < unguarded
