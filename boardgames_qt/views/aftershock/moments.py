"""Which events are staged, and how they sound. The aftershock is in `quake.py`, and the accounts in `sheets.py`."""

from collections.abc import Iterator, Sequence

from boardgames_qt.core.log import Event
from boardgames_qt.games.aftershock.news import News, detail, news_of
from boardgames_qt.games.aftershock.rounds import BANK
from boardgames_qt.games.aftershock.scoring import is_scored, markers_on
from boardgames_qt.tabletop import theme
from boardgames_qt.tabletop.cards import CARD, CardBack
from boardgames_qt.tabletop.layout import seat_key
from boardgames_qt.tabletop.looks import Chip, Look
from boardgames_qt.tabletop.moments import BOARD, Moment, Pose, Prop, Spark, banner, scattered, shown, turned_over
from boardgames_qt.tabletop.shapes import row
from boardgames_qt.views.aftershock import keys, map_pieces, parts, sheets
from boardgames_qt.views.aftershock.art import DUSK, GOLD, Tremor
from boardgames_qt.views.aftershock.parts import Scene
from boardgames_qt.views.aftershock.props import Coin, Cover, Site
from boardgames_qt.views.aftershock.quake import quake
from boardgames_qt.views.aftershock.stalls import BACK

TOP = -268
"""A banner's height: in the sky, clear of every town."""
PLAN_BACK = CardBack("#3f5f8f", "map")


def sound(event: Event) -> str | None:
    """Where the common one for its kind would be wrong."""
    news = news_of(event)
    if news is News.FLED and detail(event, "bill"):
        return "coins"
    return "bridge" if news is News.BRIDGE_BUILT else None


def moment(table: Scene, event: Event) -> Moment | None:
    news, seat, said = news_of(event), event.seat or 0, table.words.say(event.message)
    staged = None
    if news is News.CARDS_PLAYED and isinstance(cards := detail(event, "cards"), tuple):
        staged = _cards(table, seat, table.view.discards[-len(cards) :])
    elif news is News.PLAN_SHOWN:
        staged = _plan(table, seat)
    elif news in (News.QUAKE, News.EMPTY_QUAKE):
        staged = quake(table, seat, detail(event, "n"))
    elif news is News.MARKERS_SHOWN:
        staged = _markers(table, said)
    elif news in (News.WORD_KEPT, News.WORD_BROKEN):
        staged = sheets.words_kept(table)
    elif news is News.SPACE_SCORED:
        staged = _award(table, event.at[0], said)
    elif news is News.ROUND_SCORED:
        staged = sheets.round_summed_up(table)
    elif news is News.BANK_SHARED and detail(event, "share"):
        staged = Moment([*_coins(table), banner(said, "coins", GOLD, TOP)], "coins", 1300, still=0.45)
    elif news is News.FREE_AFTERSHOCK:
        staged = _consolation(table, seat, said)
    return staged


def _laid_out(table: Scene, seat: int, back: Look, faces: Sequence[tuple[Look, str]], title: str) -> list[Prop]:
    """Cards leave a seat, turn over in a row, and then each goes to its place."""
    scale, props = min(1.3, 1200 / len(faces) / (CARD[0] + 10)), []
    for index, ((face, place), x) in enumerate(zip(faces, row(len(faces), 0, (CARD[0] + 10) * scale), strict=True)):
        lag = 0.1 * index / len(faces)
        start, open_ = Pose(lag, seat_key(seat), scale=0.25), Pose(lag + 0.2, x=x, y=10, scale=scale)
        props += turned_over(back, face, start, open_, open_._replace(at=0.8), Pose(0.96, place, scale=0.25))
    heading = Chip(
        title, theme.NIGHT, table.players[seat].colour, rim=table.players[seat].colour, points=24, widest=900
    )
    return [shown(heading, y=-125), *props]


def _cards(table: Scene, seat: int, cards: Sequence[str]) -> Moment:
    s = table.view
    faces = [(map_pieces.card_face(table, card), s.pack.card[card].area or seat_key(seat)) for card in cards]
    props = _laid_out(table, seat, BACK, faces, table.words.tr("{seat}'s cards", seat=seat))
    return Moment(props, "card", 1200 + 110 * len(cards), 0.3)


def _plan(table: Scene, seat: int) -> Moment:
    colour = table.players[seat].colour
    faces = [
        (Site(parts.token(table, "", seat, piece).look, area, table.words.name(area), colour), area)
        for piece, area in table.view.plans[seat]
    ]
    props = _laid_out(table, seat, PLAN_BACK, faces, table.words.tr("{seat}'s plan", seat=seat))
    return Moment(props, "plans", 1600 + 130 * len(faces), 0.45)


def _markers(table: Scene, said: str) -> Moment:
    """The markers lie under covers, which come off in the order of scoring."""
    s, props = table.view, [banner(said, "scan-eye", GOLD, TOP)]
    cover = Cover(min(240, max(130, 36 * max(markers_on(s, space) for space in s.bay.spaces) + 14)))
    for index, space in enumerate(s.bay.spaces):
        at, (x, y) = 0.17 + 0.45 * index / len(s.bay.spaces), map_pieces.place(s, space)
        lying = Pose(0, BOARD, x, map_pieces.foot(s, space, paying=True))
        props.append(Prop(cover, (lying, lying._replace(at=at), lying._replace(at=at + 0.04, turn=0))))
        count, needed = markers_on(s, space), s.pack.threshold[space]
        if is_scored(count, needed):
            verdict = Chip(table.words.tr("Scores"), GOLD, theme.INK, icon="star", points=19)
        else:
            verdict = Chip(table.words.tr("%n marker(s) short", n=needed - count), DUSK, theme.MUTED, points=16)
        props.append(shown(verdict, at + 0.02, BOARD, x, y - 66))
    return Moment(props, "markers", 3600, still=0.85)


def _award(table: Scene, space: str, said: str) -> Moment:
    s, props = table.view, [banner(said, "star", GOLD, TOP)]
    paid = [seat for seat in range(s.players) if s.scored[space][seat]]
    props += scattered(Spark(GOLD), space, 0, 0.55, 140, 10) if paid else ()
    for seat, x in zip(paid, row(len(paid), 0, 84), strict=True):
        chip = Chip(f"+{s.scored[space][seat]}", table.players[seat].colour, theme.INK, rim=theme.NIGHT, points=26)
        start, risen = Pose(0, keys.crowd(space, seat), scale=0.4), Pose(0.18, space, x, -76)
        home = Pose(0.92, f"{seat_key(seat)}:score", scale=0.5)
        props.append(Prop(chip, (start, risen, risen._replace(at=0.62), home)))
    return Moment(props, "award" if paid else "tick", 1400 if paid else 900, still=0.6)


def _coins(table: Scene) -> Iterator[Prop]:
    for seat in range(table.view.players):
        for number in range(4):
            at = 0.07 * number + 0.02 * seat
            home = Pose(at + 0.55, f"chip:{seat}:money")
            yield Prop(Coin(), (Pose(at, BANK), home, home._replace(at=home.at + 0.05, opacity=0)))


def _consolation(table: Scene, seat: int, said: str) -> Moment:
    held = Pose(0.15, y=TOP + 80, scale=2.2)
    poses = held._replace(at=0, scale=0.5), held, held._replace(at=0.62), Pose(0.92, f"chip:{seat}:tremors", scale=0.6)
    colour = table.players[seat].colour
    return Moment([banner(said, "activity", colour, TOP), Prop(Tremor(0, colour, seat), poses)], still=0.5)
