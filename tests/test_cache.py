import random

from coopera.cache import cached


def test_a_value_is_made_once_and_again_after_any_damage(tmp_path, monkeypatch):
    monkeypatch.setenv("COOPERA_CACHE", str(tmp_path))
    made, dice = [], random.Random(0)

    def make():
        made.append(1)
        return b"a slow answer"

    assert [cached("part", "key", make) for _ in range(2)] == [b"a slow answer"] * 2
    assert len(made) == 1
    (file,) = (tmp_path / "part").iterdir()
    for _ in range(20):
        whole = file.read_bytes()
        place = dice.randrange(len(whole) - 17, len(whole))
        file.write_bytes(dice.choice([whole[:place], whole[:place] + bytes([whole[place] ^ 1]) + whole[place + 1 :]]))
        assert cached("part", "key", make) == b"a slow answer"
    assert len(made) == 21


def test_a_cache_that_cannot_be_made_costs_only_time(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("COOPERA_CACHE", str(tmp_path / "file"))
    assert cached("part", "key", lambda: b"value") == b"value"
