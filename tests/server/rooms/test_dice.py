import os
import random
from collections import Counter

from roundtale_server.rooms import dice


def test_the_servers_dice_are_even_and_skip_the_values_that_would_bias_them(monkeypatch):
    rolled, seeded = dice.RandomDice(dice._SystemRandom()), random.Random(1)
    monkeypatch.setattr(os, "urandom", lambda size: seeded.randbytes(size // 2) + b"\xff" * (size // 2))
    faces = Counter(rolled.roll(10) for _ in range(20_000))
    assert sorted(faces) == list(range(1, 11))
    assert all(1_850 < count < 2_150 for count in faces.values())
