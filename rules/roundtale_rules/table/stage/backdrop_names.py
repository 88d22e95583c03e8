"""The backdrops that the client draws."""

from typing import Literal

BackdropName = Literal[
    "camp",
    "cavern",
    "desert",
    "forest",
    "hall",
    "harbour",
    "library",
    "manor",
    "mountains",
    "river",
    "ruin",
    "starship",
    "street",
    "tavern",
    "train",
]
