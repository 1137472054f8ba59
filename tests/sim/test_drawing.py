import itertools
from dataclasses import replace

import numpy as np
import pytest

from coopera.errors import InputError
from coopera.home.floor import floor_of
from coopera.sim.dressing import Dressing
from coopera.sim.engine import Shot
from coopera.sim.engines import open_engine
from coopera.sim.execution.sightlines import blocked
from coopera.sim.mujoco.culling import behind_walls
from coopera.sim.variation import HourKey, variation
from tests.conftest import begun


@pytest.mark.parametrize("height", [1.2, 2.9])
def test_walls_hide_every_corner_of_what_is_left_undrawn(homes, height):
    import mujoco  # Our package must import it first, or it loads OpenGL.

    rng, home = np.random.default_rng(0), homes["cottage"]
    floor, boxes = floor_of(home), [wall.box for wall in home.walls if wall.box.z == 0]
    places = floor.centres(rng.permutation(np.argwhere(floor.for_human().free))[:300])
    spec = mujoco.MjSpec()
    for x, y in places:
        size, pos = rng.uniform(0.01, 0.3, 3), (x, y, rng.uniform(0.6, 2))
        spec.worldbody.add_geom(type=mujoco.mjtGeom.mjGEOM_BOX, size=size, pos=pos, quat=rng.normal(size=4))
    data = mujoco.MjData(model := spec.compile())
    mujoco.mj_kinematics(model, data)
    signs = np.array(list(itertools.product((-1, 1), repeat=3)))
    corners = data.geom_xpos[:, None] + (signs * model.geom_size[:, None]) @ data.geom_xmat.reshape(-1, 3, 3).mT
    for x, y in places[:10]:
        hidden = behind_walls(model, data, eye := np.array([x, y, height]), np.arange(model.ngeom), boxes)
        assert hidden.sum() > 10
        assert blocked(eye[None], corners[hidden].reshape(-1, 3), boxes).all()


def test_presentation_quality_follows_the_hours_light_and_clothes(studio):
    home = replace(studio, edition=1)
    seat = home.station("sofa")
    shot = Shot((seat.pose.x, seat.pose.y, 0.8), seat.pose.yaw + np.pi, 1.5, 0.3)

    def drawn(hour, shirt):
        light = variation(floor_of(home), HourKey("ada", 1, hour)).light()
        engine.dress(Dressing({"shirt_colour": shirt}, light=light))
        return engine.render(engine.snapshot(), shot, (96, 54), "presentation").astype(int)

    def pixels_of(image, channel):
        return (image[..., channel] > 2 * np.delete(image, channel, axis=2).max(axis=2) + 20).sum()

    with open_engine("mujoco") as engine:
        begun(engine, home, seat)
        noon, night = drawn(12, "#00e000"), drawn(21, "#0000e0")
    assert noon.shape == (54, 96, 3)
    assert noon[..., 2].mean() > 1.15 * night[..., 2].mean()
    assert pixels_of(noon, 1) > pixels_of(night, 1) + 50
    assert pixels_of(night, 2) > pixels_of(noon, 2) + 50


def test_without_vulkan_the_error_says_what_to_install_and_a_draft_is_still_drawn(studio, monkeypatch, tmp_path):
    monkeypatch.setenv("VK_ICD_FILENAMES", str(tmp_path / "no driver.json"))
    monkeypatch.chdir(tmp_path)
    with open_engine("mujoco") as engine:
        begun(engine, studio, studio.station("sofa"))
        with pytest.raises(InputError, match="apt-get install mesa-vulkan-drivers"):
            engine.render(engine.snapshot(), None, (64, 48), "presentation")
        assert engine.render(engine.snapshot(), None, (64, 48)).std() > 5
    assert not list(tmp_path.iterdir())
