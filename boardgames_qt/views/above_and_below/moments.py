"""The big moments: a story and its end, a star or key house, a sale, and the night and dawn between rounds."""

from boardgames_qt.core.log import Event, Kind
from boardgames_qt.core.messages import msg
from boardgames_qt.games.above_and_below import scoring
from boardgames_qt.games.above_and_below.advice.talk import Bargain, bargain
from boardgames_qt.games.above_and_below.book import FAILED
from boardgames_qt.games.above_and_below.pack import KEY, STAR
from boardgames_qt.games.above_and_below.state import Page, Valley
from boardgames_qt.tabletop import theme
from boardgames_qt.tabletop.board import Table
from boardgames_qt.tabletop.layout import seat_key
from boardgames_qt.tabletop.looks import Chip
from boardgames_qt.tabletop.moments import MIDDLE, Moment, Pose, Prop, banner, scattered, shown, waves
from boardgames_qt.views.above_and_below import keys
from boardgames_qt.views.above_and_below.glyphs import BROWN, FLAME, GOLD, Token
from boardgames_qt.views.above_and_below.pages import Seal
from boardgames_qt.views.above_and_below.props import Leaf, Monument, Puff, Rays, Rounds, Stars, Sun, Symbol
from boardgames_qt.views.above_and_below.village_pieces import card_of

SOUNDS = {
    "footprints": "steps",
    "hammer": "hammer",
    "axe": "chop",
    "wheat": "harvest",
    "feather": "quill",
    "coins": "coins",
    "flask-conical": "drink",
    "bed": "",
}
"""By a line's icon."""
MOONLIGHT = "#c9d4f5"
COIN = Symbol("coins", 26)


def moment(table: Table[Valley], event: Event) -> Moment | None:
    s, built = table.view, str(dict(event.message.args).get("card"))
    match event.icon, event.seat:
        case "book-open", _ if event.kind is Kind.DRAW:
            return _page_turns()
        case "sparkles" | "triangle-alert", _ if (
            s.page and s.reading and not (s.page.printed and table.players[s.page.seat].bot)
        ):
            return _story_ends(table, s.page)
        case "hammer", int(seat) if s.pack.kind.get(built) == STAR:
            return _star_house(table, seat, built)
        case "hammer", int(seat) if s.pack.kind.get(built) == KEY:
            return _key_house(table, seat, built)
        case "moon", _ if event.kind is Kind.PHASE:
            return _night(table, event)
        case "sun", _:
            return _dawn(table, event)
    return _sale(sale) if (sale := bargain(event)) else None


def _page_turns() -> Moment:
    """The left page stays blank until the turning one has landed on it."""
    lying = Pose(0.65, keys.BOOK, -315)
    gone = lying._replace(at=0.9, opacity=0)
    blank = Prop(Leaf(), (lying._replace(at=0, opacity=0), lying._replace(at=0.08), lying, gone))
    turning = Prop(Leaf(), (Pose(0, keys.BOOK, 315), Pose(0.38, keys.BOOK, turn=0), lying, gone))
    return Moment([blank, turning], "story", 800, still=1)


def _story_ends(table: Table[Valley], page: Page) -> Moment:
    """The scene, the choice and the ending all lie open now, so a bot's story waits here, once."""
    failed = page.reached == FAILED
    if failed:
        props = scattered(Puff(), keys.SEAL, 0.22, 0.95, 80, 9)
    else:
        props = [*waves(keys.SEAL, FLAME, 0.22, 0.9), *scattered(Symbol("lantern", 24), keys.SEAL, 0.22, 0.95, 130, 10)]
    props.append(Prop(Seal(failed), (Pose(0, keys.SEAL, -40, -20, 3, 0, -30), Pose(0.22, keys.SEAL))))
    waits = msg("Turn the page") if table.players[page.seat].bot else None
    return Moment(props, "failure" if failed else "success", 1300, still=1, waits=waits)


def _star_house(table: Table[Valley], seat: int, name: str) -> Moment:
    words, colour = table.words, table.players[seat].colour
    risen = Pose(0.26, y=-70)
    home = Pose(0.97, name, y=-18, scale=0.31)
    worth = words.tr("Worth %n point(s) now", n=1 + scoring.bonus(table.view, seat, name))
    shining = Pose(0.3, y=-60, angle=10)
    props = [
        Prop(
            Rays(colour),
            (
                Pose(0.1, y=-60, scale=0.3, opacity=0),
                shining,
                shining._replace(at=0.8, angle=36),
                shining._replace(at=0.9, angle=40, opacity=0),
            ),
        ),
        *scattered(Symbol("star", 30), MIDDLE, 0.22, 0.8, 380, 16),
        Prop(Monument(name, STAR), (Pose(0, y=40, scale=0.3, opacity=0), risen, risen._replace(at=0.82), home)),
        banner(words.tr("{seat} built {card}", seat=seat, card=name), "star", colour, 96, 0.2),
        shown(Chip(worth, GOLD, BROWN, points=20, widest=600), 0.36, y=146),
    ]
    return Moment(props, "star_house", 2600, dim=0.7, still=0.55)


def _key_house(table: Table[Valley], seat: int, name: str) -> Moment:
    """A key turns, and the card opens large enough for everyone to read its power."""
    held, key = Pose(0.42, y=-60, scale=2.1), Pose(0.08, y=-60, angle=-45)
    turned = key._replace(at=0.26, angle=45)
    props = [
        Prop(Symbol("key", 110, GOLD), (key._replace(at=0, opacity=0), key, turned, turned._replace(at=0.34, turn=0))),
        Prop(
            card_of(table, name),
            (held._replace(at=0.32, turn=0), held, held._replace(at=0.85), Pose(1, name, scale=0.7)),
        ),
        banner(table.words.tr("{seat} built {card}", seat=seat, card=name), "hammer", table.players[seat].colour, 112),
    ]
    return Moment(props, "key_house", 1900, dim=0.55)


def _night(table: Table[Valley], event: Event) -> Moment:
    s, words = table.view, table.words
    left = s.pack.figures.rounds - s.round
    note = words.tr("%n round(s) to go", n=left) if left else words.tr("The last goods go on the track")
    props = [
        Prop(Stars(), (Pose(0.05, y=-190, opacity=0), Pose(0.5, y=-200))),
        Prop(Symbol("exhausted", 120, MOONLIGHT), (Pose(0, x=-130, y=-30, opacity=0, angle=-25), Pose(0.55, y=-150))),
        banner(words.say(event.message), "moon", MOONLIGHT, 0, 0.1),
        shown(Rounds(s.round, s.pack.figures.rounds), 0.2, y=62),
        shown(Chip(note, theme.NIGHT, FLAME, points=18, widest=600), 0.3, y=116),
    ]
    return Moment(props, "nightfall", 1600, dim=0.78)


def _dawn(table: Table[Valley], event: Event) -> Moment:
    s, words = table.view, table.words
    last = s.round + 1 == s.pack.figures.rounds
    props = [
        Prop(Sun(), (Pose(0, y=-20, scale=0.6, opacity=0), Pose(0.45, y=-150))),
        banner(words.tr("Dawn of the last round") if last else words.say(event.message), "sun", GOLD, 0, 0.05),
    ]
    for seat in range(s.players):
        for coin in range(min(4, s.income(seat))):
            start = 0.2 + 0.05 * coin + 0.02 * seat
            purse = Pose(start + 0.35, seat_key(seat), -185)
            props.append(Prop(COIN, (Pose(start, y=-150), purse, purse._replace(at=purse.at + 0.04, opacity=0))))
        paid = Chip(f"+{s.income(seat)}", GOLD, BROWN, icon="coins", points=20)
        props.append(shown(paid, 0.5, seat_key(seat), -185))
    return Moment(props, "dawn", 1500, dim=0.5, still=0.86)


def _sale(sale: Bargain) -> Moment:
    stall, buyer = keys.stall(sale.seller), seat_key(sale.buyer)
    raised = Pose(0.25, stall, y=-70, scale=1.7)
    props = [Prop(Token(sale.item), (Pose(0, stall), raised, raised._replace(at=0.55), Pose(0.92, buyer)))]
    for coin in range(min(6, sale.price)):
        props.append(Prop(COIN, (Pose(0.04 * coin, buyer), Pose(0.3 + 0.04 * coin, stall, 5 * coin - 12, 2))))
    return Moment(props, "sale", 1000, still=0.54)
