"""The pieces that mean something, and the words for them: what the keys and a screen reader go through."""

from collections.abc import Sequence

from boardgames_qt.tabletop.board import ANYWHERE, Gesture, Piece
from boardgames_qt.tabletop.hand import MAX_TAG_LINES, Hand
from boardgames_qt.tabletop.looks import Plate
from boardgames_qt.tabletop.stage import Stage, depth

AWAY = "side"
"""The side column stands for `ANYWHERE`, which has no place of its own."""
FURNITURE = ("side", "tray")


class Landmarks:
    def __init__(self, stage: Stage, hand: Hand) -> None:
        self._stage, self._hand = stage, hand

    def playable(self) -> list[str]:
        """The piece in hand and its targets, or else all that can be played, or opened to play from."""
        hand, pieces = self._hand, self._stage.pieces
        if hand.held:
            keys = {hand.held, *(AWAY if target == ANYWHERE else target for target in hand.targets)}
            return [key for key in pieces if key in keys]
        return [
            key
            for key, piece in pieces.items()
            if hand.can_play(key) or any(hand.can_play(card.key) and card.key not in pieces for card in piece.contents)
        ]

    def every(self) -> list[str]:
        """Those too that have something to say, unless a sheet hides them or they only repeat another's tooltip."""
        stage, playable = self._stage, set(self.playable())
        sheets = [piece for key, piece in stage.pieces.items() if piece.solid and key not in FURNITURE]
        found, first = [], dict[object, Piece]()
        for key, piece in stage.pieces.items():
            if (piece.tip or piece.name) and not any(self._lies_under(piece, sheet) for sheet in sheets):
                original = first.setdefault(_identity(piece), piece)
                twin = type(piece.look) is type(original.look) and not isinstance(piece.look, Plate)
                if key in playable or piece is original or twin or piece.contents or self._hand.can_play(key):
                    found.append(key)
            elif key in playable:
                found.append(key)
        return found

    def target(self, key: str) -> str | None:
        """What putting the held piece on this one would be putting it on."""
        keys = (ANYWHERE,) if key == AWAY else (key, self._stage.pieces[key].part_of)
        return next((each for each in keys if each in self._hand.targets), None)

    def names(self, keys: Sequence[str]) -> dict[str, str]:
        """Each one's own, with any figure on it, and that of the uppermost of the others that it lies on."""
        stage, words = self._stage, self._hand.words
        shapes = {key: stage.shape(key) for key, piece in stage.pieces.items() if piece.tip}
        pieces = sorted((stage.pieces[key] for key in shapes), key=depth, reverse=True)
        names = {}
        for piece in (stage.pieces[key] for key in keys):
            name, figure, centre = self._heading(piece), piece.look.reads(), stage.centre(piece.key)
            name = name if figure in name else f"{name} {figure}"
            layer = (each for each in pieces if each.fixed == piece.fixed and each.z < piece.z)
            below = (each for each in layer if shapes[each.key].contains(centre))
            place = stage.pieces.get(piece.part_of) or next(below, None)
            where = self._heading(place) if place else ""
            names[piece.key] = name if where in name else words.tr("{piece} ({place})", piece=name, place=where)
        return {**names, AWAY: words.tr("Away from its place")}

    def description(self, key: str) -> str:
        """What can be done with it, and then the rest of its tooltip."""
        hand, piece, tr = self._hand, self._stage.pieces[key], self._hand.words.tr
        lines = [tr("Lifted.")] if key == hand.held else []
        if target := self.target(key):
            lines.append(tr("Target: {moves}", moves=self._labels(hand.drops(target))))
        elif key != hand.held:
            lines += [tr("Can be lifted.")] * hand.can_drag(key)
            lines += [tr("Can be played: {moves}", moves=self._labels(hand.clicks(key)))] * bool(hand.clicks(key))
            lines += [tr("Can be looked through.")] * bool(piece.contents)
        return "\n".join([*lines, *map(self._hand.words.line, piece.tip if piece.name else piece.tip[1:])])

    def _labels(self, gestures: Sequence[Gesture]) -> str:
        more = len(gestures) - MAX_TAG_LINES
        labels = [self._hand.words.line(gesture.label) for gesture in gestures[:MAX_TAG_LINES]]
        return " / ".join(labels + [self._hand.words.tr("%n more way(s)", n=more)] * (more > 0))

    def _lies_under(self, piece: Piece, sheet: Piece) -> bool:
        return depth(piece) < depth(sheet) and self._stage.shape(sheet.key).contains(self._stage.centre(piece.key))

    def _heading(self, piece: Piece) -> str:
        return self._hand.words.line(piece.name or next(iter(piece.tip), ""))


def _identity(piece: Piece) -> object:
    """What is in the tray or a panel is never the same thing as what is on the board."""
    return piece.fixed, repr(piece.tip or piece.key)
