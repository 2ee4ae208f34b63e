"""What is on offer in the sky, the village on the meadow, and the caves and tracks below."""

from collections import Counter
from collections.abc import Iterator

from boardgames_qt.core.messages import Message, Wording, msg
from boardgames_qt.games.above_and_below import resting, scoring
from boardgames_qt.games.above_and_below.aid import captions
from boardgames_qt.games.above_and_below.book import RECRUIT
from boardgames_qt.games.above_and_below.pack import CIDER, HOUSE, KEY, OUTPOST, POTION, STAR, Building
from boardgames_qt.games.above_and_below.state import Valley
from boardgames_qt.tabletop import theme
from boardgames_qt.tabletop.board import Piece, Table
from boardgames_qt.tabletop.cards import CardBack, fan
from boardgames_qt.tabletop.figures import Pawn
from boardgames_qt.tabletop.layout import seat_key
from boardgames_qt.tabletop.looks import Caption, Plate
from boardgames_qt.tabletop.shapes import Point, row
from boardgames_qt.views.above_and_below import keys
from boardgames_qt.views.above_and_below.architecture import CARD, FRAMES, BuildingCard, Cavern, Standing
from boardgames_qt.views.above_and_below.glyphs import FLAME, PARCHMENT, Figure, Label, Token
from boardgames_qt.views.above_and_below.landscape import Shaft, Signpost, Stall, Woodpile
from boardgames_qt.views.above_and_below.portraits import TILE, Tile

ROWS = {STAR: (0, 68), KEY: (6, 68), HOUSE: (1, 198), OUTPOST: (6, 198)}
"""Each row's first column, and its height."""


def _column(index: int) -> float:
    return 69.5 + 129 * index


def _label(table: Table[Valley], key: str, look: Label, left: float, y: float) -> Piece:
    return Piece(f"{key}:label", look, left + look.with_text(table.text_scale).size[0] / 2, y, 6, part_of=key)


def _tile(table: Table[Valley], name: str, mood: str, x: float, y: float, z: float, *more: Message) -> Piece:
    pack = table.view.pack
    tip = (*captions.villager_tip(pack, name), *more)
    return Piece(name, Tile(pack.villager[name], mood, table.words.name(name)), x, y, z, tip=tip)


def card_of(table: Table[Valley], name: str) -> BuildingCard:
    pack = table.view.pack
    return printed(pack.building[name], pack.kind[name], table.words)


def printed(card: Building, kind: str, words: Wording) -> BuildingCard:
    lines = tuple((names, words.say(short)) for names, short, _ in captions.effects(card))
    return BuildingCard(card.id, kind, captions.sign(card), words.name(card.id), card.cost, lines)


def space_at(s: Valley, space: int) -> Point:
    """The middle of a space of the reputation track."""
    return 600 + min(60, 720 / len(s.pack.tracks.reputation_points)) * space, 760


def offers(table: Table[Valley]) -> Iterator[Piece]:
    s, words = table.view, table.words
    for kind, (first, y) in ROWS.items():
        for place, name in enumerate(s.rows[kind]):
            x = _column(first + place)
            yield Piece(f"place:{kind}:{place}", Plate(*CARD, "white", 0.1), x, y, -2)
            yield Piece(keys.vacated(kind, place), Plate(2, 2), x + 36, y - 48, -2)
            if name:
                tip, away = captions.building_tip(s.pack, name), (keys.under(kind), seat_key(s.active))
                yield Piece(name, card_of(table, name), x, y, 1, tip=tip, comes_from=(keys.deck(kind),), goes_to=away)
    for kind, symbol, title in ((HOUSE, "house", msg("Houses")), (OUTPOST, "mountain", msg("Outposts"))):
        x, y, key = _column(ROWS[kind][0] - 1), ROWS[kind][1], keys.deck(kind)
        hint = msg("Click to replace this row for %n coin(s).", n=s.pack.figures.refresh_cost)
        yield Piece(key, CardBack(FRAMES[kind], symbol, s.decks[kind].size, 78, 92), x, y - 13, tip=(title, hint))
        if not any(s.rows[kind]) and s.decks[kind].layers:
            yield Piece(keys.under(kind), Plate(78, 92, "black", 0.2), x, y - 13, -2, part_of=key)
        yield Piece(f"{key}:name", Label(kind, words.say(title)), x, y + 52, part_of=key)
    hire = Label("quill", words.tr("Train"), 13)
    yield _label(table, "recruits", hire, 968 - hire.with_text(table.text_scale).size[0], 372)
    for place, (name, cost) in enumerate(zip(s.recruits, s.pack.tracks.training_costs, strict=True)):
        x, price = 988 + 68 * place, msg("A villager with a quill can train this recruit for %n coin(s).", n=cost)
        yield Piece(f"place:recruit:{place}", Plate(*TILE, "black", 0.14), x, 315, -2)
        yield Piece(keys.vacated(RECRUIT, place), Plate(2, 2), x + 5, 320, -2)
        yield Piece(f"price:{place}", Figure("coins", cost), x, 372, 3, part_of=name, tip=(price,))
        if name:
            yield _tile(table, name, "ready", x, 315, 2, price)._replace(goes_to=(seat_key(s.active),))


def village(table: Table[Valley]) -> Iterator[Piece]:
    s, seat = table.view, table.focus
    houses = [name for name in s.buildings[seat] if s.pack.kind[name] != OUTPOST]
    outposts = [name for name in s.buildings[seat] if s.pack.kind[name] == OUTPOST]
    post = Signpost(table.players[seat].colour, seat, table.words.tr("{seat}'s village", seat=seat))
    yield Piece("village:sign", post, 50, 322, 1)
    xs = fan(len(houses), 96, 855, 94, 4)
    for name, x in zip(houses, xs, strict=True):
        yield from _standing(table, name, x, 322, _fitted(xs, 94))
    xs = fan(s.caves[seat], 274, 1018, 122, 4)
    empty = (msg("An empty cave"), msg("An outpost can be built here."))
    found = (keys.CAVE,) * s.reading  # and not when the table only turns to another village
    for index, x in enumerate(xs):
        scale = _fitted(xs, 122)
        yield Piece(f"cave:{index}", Cavern(index), x, 660, -1, scale=scale, tip=empty, comes_from=found)
        if index < len(outposts):
            yield from _standing(table, outposts[index], x, 660, scale)
    if not xs:
        hint = table.words.tr("Each successful exploration opens a cave here, with room for an outpost.")
        yield Piece("cave:none", Caption(hint, 900, 16, "#a596b5"), 780, 660)


def _fitted(xs: list[float], width: float) -> float:
    return min(1, (xs[1] - xs[0]) / width + 0.05) if len(xs) > 1 else 1


def _standing(table: Table[Valley], name: str, x: float, y: float, scale: float) -> Iterator[Piece]:
    s, key = table.view, name
    card = s.pack.building[name]
    symbols = ("bed",) * max(0, card.beds - 1) + tuple(
        names[0] for names, _, _ in captions.effects(card) if names and names != ("points",)
    )
    tip, bonus = captions.building_tip(s.pack, name), scoring.bonus(s, table.focus, name)
    if card.each:
        tip += (msg("Its bonus is now %n point(s).", n=bonus),)
    look = Standing(name, s.pack.kind[name], captions.sign(card), symbols, table.words.name(name), 1 + bonus)
    yield Piece(key, look, x, y, 1, scale=scale, tip=tip, close_up=card_of(table, name))
    for index in range(s.stock.get(name, 0)):
        good, place = str(card.good), (x + (32 - 20 * index) * scale, y - scale)
        yield Piece(
            f"crop:{name}:{index}", Token(good), *place, 3, False, 0.75 * scale, part_of=key, goes_to=(keys.held(good),)
        )


def meadow(table: Table[Valley], elsewhere: tuple[str, ...]) -> Iterator[Piece]:
    """The villagers, but for those who are shown `elsewhere`, and the places where they work."""
    s, seat, words = table.view, table.focus, table.words
    areas = (
        (keys.READY, "ready", "villager", s.ready, msg("Ready"), msg("They can work this round.")),
        (
            keys.EXHAUSTED,
            "exhausted",
            "exhausted",
            s.exhausted,
            msg("Exhausted"),
            msg("A bed or cider makes one ready."),
        ),
        (
            keys.INJURED,
            "injured",
            "injured",
            s.injured,
            msg("Injured"),
            msg("A bed or a potion makes one exhausted."),
        ),
    )
    left, room = 10.0, [max(2.2, len(area[3][seat]) + 0.3) for area in areas]
    plan = _rest_plan(s) if seat == s.active and table.deciding and isinstance(s.step, resting.Rest) else {}
    for (key, mood, symbol, groups, title, hint), share in zip(areas, room, strict=True):
        wide = 792 * share / sum(room)
        shade = {"ready": "#e9f5b0", "exhausted": "#1d2a55", "injured": "#5a1f1c"}[mood]
        yield Piece(key, Plate(wide, 118, shade, 0.3, radius=16), left + wide / 2, 442, -3, tip=(title, hint))
        yield _label(table, key, Label(symbol, words.say(title), 13), left + 8, 394)
        names = [name for name in groups[seat] if name not in elsewhere]
        for index, (name, x) in enumerate(zip(names, fan(len(names), left + 7, wide - 14, TILE[0], 5), strict=True)):
            yield _tile(table, name, mood, x, 451, 10 + index)._replace(part_of=key)
            for line, aid in enumerate(plan.get(name, ())):
                yield Piece(f"plan:{name}:{line}", Token(aid), x + 20, 416 + 24 * line, 40, scale=0.68, part_of=name)
        left += wide + 8

    hint = msg("Each villager earns 1 coin. The first to labour in a round also takes the cider.")
    yield Piece(keys.LABOUR, Woodpile(), 890, 444, tip=(msg("Labour"), hint))
    yield _label(table, keys.LABOUR, Label("coins", words.tr("Labour"), 13), 832, 394)
    if s.cider:
        yield Piece(
            "labour:cider", Token(CIDER), 912, 428, 2, scale=0.8, part_of=keys.LABOUR, goes_to=(seat_key(s.active),)
        )

    lowest = s.pack.figures.lowest_bid
    hint = msg("One item may be on sale here. Others click it to bid %n coin(s) or more.", n=lowest)
    for owner, (player, item) in enumerate(zip(table.players, s.on_sale, strict=True)):
        x, title = 1126 + 83 * (owner - (s.players - 1) / 2), msg("{seat}'s stall", seat=owner)
        yield Piece(keys.stall(owner), Stall(player.colour, player.name), x, 452, tip=(title, hint))
        if item:
            tip = (*captions.item_tip(item), hint)
            yield Piece(
                keys.ware(owner),
                Token(item),
                x,
                452,
                2,
                tip=tip,
                part_of=keys.stall(owner),
                comes_from=(keys.held(item),),
            )

    hint = msg("Send two or more villagers to meet an encounter. %n cave(s) left to find.", n=s.cave_deck)
    yield Piece(keys.CAVE, Shaft(), 136, 616, tip=(msg("Explore"), hint))
    yield _label(table, keys.CAVE, Label("lantern", words.tr("Explore"), 17), 104, 562)
    party = [name for name in s.party if name not in elsewhere]
    for index, (name, x) in enumerate(zip(party, fan(len(party), 36, 204, TILE[0], 4), strict=True)):
        yield _tile(table, name, "ready", x, 640, 10 + index)._replace(part_of=keys.CAVE)


def _rest_plan(s: Valley) -> dict[str, list[str]]:
    """What each villager gets if the player takes the suggested rest."""
    plan: dict[str, list[str]] = {}
    after = s.copy()
    for move in resting.helpful_drinks(s):
        plan.setdefault(move.piece, []).append(POTION if move.verb == "heal" else CIDER)
        resting.recover(after, move.piece)
    for name in resting.sleepers(after):
        plan.setdefault(name, []).append("bed")
    return plan


def holdings(table: Table[Valley]) -> Iterator[Piece]:
    s, seat, words = table.view, table.focus, table.words
    tracks, slots = s.pack.tracks, s.track[seat]
    hint = msg("Each kind of goods takes the next empty slot, for good. The rightmost filled slot sets your income.")
    yield Piece(
        keys.TRACK, Plate(620, 74, "#24160e", 0.55, radius=14), 586, 555, -3, tip=(msg("Advancement track"), hint)
    )
    yield _label(table, keys.TRACK, Label("points", words.tr("Advancement track"), 13), 284, 514)
    for index, (points, income) in enumerate(zip(tracks.slot_points, tracks.slot_income, strict=True)):
        x, key = 306 + 76.5 * index, f"slot:{index}"
        tip = (
            msg("Advancement track"),
            msg("Each good here scores %n point(s). Income: {income}.", n=points, income=income),
            hint,
        )
        rim = FLAME if index == len(slots) else "#7a5c40"
        yield Piece(key, Plate(44, 44, "black", 0.35, rim, 22), x, 555, -2, part_of=keys.TRACK, tip=tip)
        yield Piece(f"{key}:points", Figure("points", points, 24), x + 34, 542, 2, part_of=keys.TRACK, tip=tip)
        paying = 1 if index >= len(slots) - 1 else 0.4
        yield Piece(
            f"{key}:income", Figure("coins", income, 25), x + 34, 570, 2, opacity=paying, part_of=keys.TRACK, tip=tip
        )
        if index < len(slots):
            good, count = slots[index]
            tip = (msg("{name}", name=good), *tip[1:])
            yield Piece(
                f"placed:{good}",
                Token(good, count),
                x,
                554,
                1,
                part_of=keys.TRACK,
                tip=tip,
                comes_from=(keys.held(good),),
            )

    yield Piece(keys.STORE, Plate(388, 74, "#24160e", 0.55, table.players[seat].colour, 14), 1098, 555, -3)
    title = words.tr("{seat}'s store", seat=seat)
    yield Piece("store:name", Caption(title, 300, 13, PARCHMENT, bold=True), 1128, 530)
    purse = (msg("%n coin(s)", n=s.coins[seat]), msg("Income each round: {income}", income=s.income(seat)))
    yield Piece(keys.PURSE, Figure("coins", s.coins[seat], 54), 940, 555, tip=purse)
    held = Counter(s.items[seat]) - Counter(() if s.reading else [s.on_sale[seat]])  # the book covers the stall
    for index, ((item, count), x) in enumerate(zip(held.items(), fan(len(held), 974, 310, 40, 6), strict=True)):
        yield Piece(
            keys.held(item),
            Token(item, count),
            x,
            563,
            20 - index,
            tip=captions.item_tip(item),
            goes_to=(f"placed:{item}",),
        )


def tracks(table: Table[Valley]) -> Iterator[Piece]:
    s, words = table.view, table.words
    rounds, spaces = s.pack.figures.rounds, s.pack.tracks.reputation_points
    tip = (msg("Round {number} of {rounds}", number=max(1, s.round), rounds=rounds),)
    yield _label(table, "rounds", Label("exhausted", words.tr("Round"), 13), 14, 760)
    xs = fan(rounds, 116, 300, 36, 6)
    for number, x in enumerate(xs, 1):
        rim = FLAME if number == s.round else "#54435e"
        yield Piece(f"round:{number}", Plate(36, 38, "#0b0812", 1, rim, 16), x, 760, -1, tip=tip)
        if number != max(1, s.round):
            yield Piece(f"round:{number}:n", Caption(str(number), 30, 15, "#a596b5", bold=True), x, 760)
    yield Piece("round:marker", Token("lantern"), xs[max(1, s.round) - 1], 759, 2, scale=0.8, tip=tip)

    figures = s.pack.figures
    awards = (figures.two_player_award,) if s.players == 2 else figures.reputation_awards
    about = (
        msg("Reputation"),
        msg("Your space scores what it shows. By rank, the best also score: {awards}.", awards=awards),
    )
    yield _label(table, "reputation", Label("torch", words.tr("Reputation"), 13), 440, 760)._replace(tip=about)
    pitch = space_at(s, 1)[0] - space_at(s, 0)[0]
    for space, points in enumerate(spaces):
        x, rim = space_at(s, space)[0], FLAME if space == s.pack.tracks.torch else "#54435e"
        yield Piece(f"space:{space}", Plate(pitch - 4, 52, "#2b2140", 1, rim, 12), x, 760, -1, tip=about)
        ink = theme.ALERT if points < 0 else PARCHMENT
        yield Piece(f"space:{space}:n", Caption(f"{points:+}" if points else "0", 40, 13, ink, bold=True), x, 776)
        here = [seat for seat in range(s.players) if s.reputation[seat] == space]
        for seat, place in zip(here, row(len(here), x, 20, 52), strict=True):
            yield Piece(
                f"reputation:{seat}", Pawn(table.players[seat].colour, seat), place, 749, 2, scale=0.85, tip=about
            )
