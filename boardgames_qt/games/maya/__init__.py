"""MAYA, with rules reconstructed from reviews."""

from typing import Any

from boardgames_qt.core.game import Game
from boardgames_qt.core.messages import msg

MAYA: Game[Any, Any] = Game(
    id="maya",
    title=msg("MAYA"),
    blurb=msg("Surround jungle cities with your crops."),
    players=range(2, 5),
    engine_module=f"{__name__}.engine",
    secrets=True,
    notice=msg(
        "These are reconstructed rules, pieced together from reviews. Our own are: the random first player and the "
        "others' head start; planting in a chain that scores once; keeping cities apart; expanding with an empty "
        "rack or no room; city awards and ties; finishing the last round; half value for open cities; and a "
        "shared win on equal scores."
    ),
)
