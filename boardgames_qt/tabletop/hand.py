"""The player's hand: picking a piece up, carrying it, and finding out what a drop means."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from math import inf

from PySide6.QtCore import QPointF, QRectF

from boardgames_qt.core.messages import Wording
from boardgames_qt.tabletop import theme
from boardgames_qt.tabletop.board import ANYWHERE, Gesture
from boardgames_qt.tabletop.cues import Cues
from boardgames_qt.tabletop.sprites import Sprite
from boardgames_qt.tabletop.stage import Stage, depth

SNAP = 16
"""How near a target a drop still counts, in table units."""
CLEAR = 34
"""How far a piece must go to count as taken off its place."""
LIFT = 1.2
CARRIED = 84
"""Larger pieces shrink to this height in the hand, so that they do not hide where they are going."""
MAX_TAG_LINES = 4


class Hand:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._invitations, self._targets, self._aim, self._carried = (Cues(stage) for _ in range(4))
        self._drags: dict[str, dict[str, list[Gesture]]] = {}
        self._clicks: dict[str, list[Gesture]] = {}
        self._inviting: list[str] = []
        self._ghost: Sprite | None = None
        self._aimed: object = None
        self.words = Wording()
        self.text_scale = 1.0
        self.held: str | None = None
        self.reach = 0.0
        """The pixels by which the pointer may miss: none, unless it is a finger."""

    @property
    def carrying(self) -> bool:
        return self._ghost is not None

    @property
    def targets(self) -> Collection[str]:
        """The held piece's."""
        return self._drags.get(self.held or "", {}).keys()

    def offer(self, gestures: Sequence[Gesture]) -> None:
        self._drags, self._clicks = defaultdict(lambda: defaultdict(list)), defaultdict(list)
        for gesture in gestures:
            for piece in gesture.pieces:
                for target in gesture.targets:
                    self._drags[piece][target].append(gesture)
                if not gesture.targets:
                    self._clicks[piece].append(gesture)
        self._inviting = list(
            {piece: None for g in gestures if g.invites or not (g.targets or g.spare) for piece in g.pieces}
        )
        self.let_go()

    def piece_at(self, point: QPointF) -> str | None:
        """The piece at a point that can be dragged or clicked."""
        stage = self._stage
        under = stage.under(point)
        piece = next(filter(self.can_play, under), None)
        if piece or not self.reach or self.held or any(stage.pieces[key].contents for key in under):
            return piece
        floor = max((depth(stage.pieces[key]) for key in under if stage.pieces[key].solid), default=-inf)
        small = (
            key
            for key in filter(self.can_play, stage.pieces)
            if depth(stage.pieces[key]) > floor and _narrowest(stage.shape(key).boundingRect()) < 2 * self.reach
        )
        return stage.nearest(point, small, self.reach * 2 / 3)

    def can_play(self, piece: str) -> bool:
        return piece in self._drags or piece in self._clicks

    def can_drag(self, piece: str | None) -> bool:
        return piece in self._drags

    def clicks(self, piece: str | None) -> list[Gesture]:
        return self._clicks.get(piece or "", [])

    def drops(self, target: str, *, everything: bool = False) -> list[Gesture]:
        """What putting the held piece on one of its targets can mean."""
        gestures = self._drags[self.held or ""][target]
        return gestures if everything else _worthwhile(gestures)

    def lifting_adds(self, piece: str) -> bool:
        """Whether dragging it can do anything that clicking it cannot."""
        clicked = [(gesture.moves, gesture.draft) for gesture in self.clicks(piece)]
        return any((g.moves, g.draft) not in clicked for each in self._drags.get(piece, {}).values() for g in each)

    def only_drag(self, piece: str) -> list[Gesture]:
        """The piece's one meaning, if it has just one: what a double click does."""
        found = {id(g): g for gestures in self._drags.get(piece, {}).values() for g in gestures}
        return list(found.values()) if len(found) == 1 else []

    def pick_up(self, piece: str) -> None:
        self.let_go()
        self.held = piece
        self.redraw()

    def let_go(self) -> None:
        if self._ghost is not None and self.held in self._stage.pieces:
            self._stage.sprites[self.held].setOpacity(self._stage.pieces[self.held].opacity)
        self.held = self._ghost = None
        self._carried.clear()
        self.redraw()

    def redraw(self) -> None:
        """Light what can be picked up or, with a piece held, where it can go."""
        self._aimed = None
        for cues in (self._invitations, self._targets, self._aim):
            cues.clear()
        if self.held is None:
            for piece in self._inviting:
                self._invitations.ring(piece, theme.ACCENT)
            return
        self._targets.ring(self.held, theme.TEXT)
        for target, gestures in self._drags[self.held].items():
            costly = all(gesture.costly for gesture in _worthwhile(gestures))
            self._targets.ring(target, theme.COSTLY if costly else theme.ACCENT, dashed=costly)
        firsts = (_worthwhile(gestures)[0] for gestures in self._drags[self.held].values())
        for sign in dict.fromkeys(sign for gesture in firsts for sign in gesture.signs):
            self._targets.piece(sign)

    def carry(self, point: QPointF) -> None:
        assert self.held is not None
        if self._ghost is None:
            piece = self._stage.pieces[self.held]
            scale = self._stage.camera.frame(piece._replace(angle=0)).m11() * LIFT
            scale = min(scale, CARRIED * self._stage.camera.unit / piece.look.size[1])
            self._ghost = self._carried.look(piece.look, point, scale)
            self._ghost.setOpacity(0.92)
            self._stage.sprites[self.held].setOpacity(0.35)
        self._ghost.setPos(point)

    def meanings(self, point: QPointF, *, everything: bool = False) -> tuple[str | None, list[Gesture]]:
        """The held piece's target at a point, or with none held the piece there to click, and what it can mean."""
        stage = self._stage
        if self.held is None:
            piece = self.piece_at(point)
            return piece, self.clicks(piece)
        targets, unit = self._drags[self.held], stage.camera.unit
        under = stage.under(point)
        target = next((key for key in under if key in targets), None)
        if target is None and self.held not in under:
            target = stage.nearest(point, targets, max(SNAP * unit, self.reach))
        clear = (stage.centre(self.held) - point).manhattanLength() > CLEAR * unit
        if target is None and ANYWHERE in targets and clear and self._ghost is not None:
            target = ANYWHERE
        return target, self.drops(target, everything=everything) if target else []

    def aim(self, point: QPointF, *, everything: bool = False) -> None:
        """Show what letting go, or clicking, here would do."""
        self.aim_at(*self.meanings(point, everything=everything), point)

    def aim_at(self, target: str | None, gestures: Sequence[Gesture], point: QPointF | None = None) -> None:
        if (target, len(gestures)) == self._aimed:
            return
        self._aimed = target, len(gestures)
        self._aim.clear()
        if target is None or not gestures:
            return
        first = gestures[0]
        colour = theme.COSTLY if first.costly else theme.ACCENT
        self._aim.ring(target, colour, strong=True)
        self._aim.trail(first.trail, colour)
        for piece in first.preview:
            self._aim.piece(piece)
        lines = [self.words.say(gesture.label) for gesture in gestures[:MAX_TAG_LINES]]
        if len(gestures) > MAX_TAG_LINES:
            lines[-1] = self.words.tr("%n more way(s)", n=len(gestures) - MAX_TAG_LINES + 1)
        if target != ANYWHERE:
            place = self._stage.shape(target).boundingRect()
        else:
            place = self._stage.shape(self.held or "").boundingRect() if point is None else QRectF(point, point)
        self._aim.tag(lines, colour, place, self.text_scale)


def _narrowest(rect: QRectF) -> float:
    return min(rect.width(), rect.height())


def _worthwhile(gestures: list[Gesture]) -> list[Gesture]:
    return [gesture for gesture in gestures if not gesture.spare] or gestures
