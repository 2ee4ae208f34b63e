"""An encounter as an open book: the scene and the party on the left, the choices and the ending on the right."""

from collections import Counter
from collections.abc import Iterator

from boardgames_qt.core.messages import Message, Wording, msg, percent
from boardgames_qt.games.above_and_below import stories
from boardgames_qt.games.above_and_below.aid import captions
from boardgames_qt.games.above_and_below.book import FAILED, RECRUIT, Approach, Reward
from boardgames_qt.games.above_and_below.exploring import Pick, prospects, stands
from boardgames_qt.games.above_and_below.lanterns import lanterns
from boardgames_qt.games.above_and_below.pack import HAMMER, QUILL
from boardgames_qt.games.above_and_below.printed_book import Entering, Outcome, Transcribe
from boardgames_qt.games.above_and_below.state import Page, Valley
from boardgames_qt.tabletop import theme
from boardgames_qt.tabletop.board import Piece, Table
from boardgames_qt.tabletop.cards import fan
from boardgames_qt.tabletop.figures import Die
from boardgames_qt.tabletop.language import language
from boardgames_qt.tabletop.looks import Caption, Chip
from boardgames_qt.tabletop.paint import LEFT
from boardgames_qt.tabletop.shapes import MARKS
from boardgames_qt.views.above_and_below import keypads, keys
from boardgames_qt.views.above_and_below.glyphs import BROWN, Label, Token
from boardgames_qt.views.above_and_below.pages import (
    FADED,
    GREEN,
    MARGIN,
    MIDDLE,
    RED,
    Opening,
    Option,
    Passage,
    Seal,
    Spread,
    Z,
)
from boardgames_qt.views.above_and_below.portraits import TILE, Tile
from boardgames_qt.views.above_and_below.refusals import STANDS


def book(table: Table[Valley], page: Page) -> Iterator[Piece]:
    s, words = table.view, table.words
    yield Piece(keys.BOOK, Spread(), 650, 254, Z, tip=(msg("{seat}'s encounter", seat=page.seat),))
    owner = Chip(
        words.tr("{seat}'s encounter", seat=page.seat),
        table.players[page.seat].colour,
        theme.INK,
        MARKS[page.seat],
        points=14,
    )
    yield Piece("book:owner", owner, 68 + owner.with_text(table.text_scale).size[0] / 2, 36, Z + 1)
    yield from _party(table, page)
    if page.printed:
        yield from keypads.paragraph(table, page, page.printed)
        if isinstance(s.step, Entering):
            yield from keypads.keypad(table, page, page.printed)
        if isinstance(s.step, Transcribe) and page.printed.thresholds:
            yield _option(table, page, 1, s.approach(page), 250)
        elif isinstance(s.step, Outcome) and page.reward:
            yield from _spoils(table, page, page.reward, 402)
        elif page.choice and not isinstance(s.step, Entering):
            yield from _attempt(table, page, "")
        return
    encounter = s.pack.encounter[page.encounter]
    story = stories.story(encounter, language())
    opening = Opening(encounter.id, encounter.setting, words.name(encounter.id), story.scene)
    yield Piece("book:opening", opening, 344, 202, Z + 0.5, name=f"{opening.title}\n{opening.scene}")
    if not page.choice:
        y = 68.0
        yield _line("book:ask", words.tr("What does {seat}'s party do?", seat=page.seat), 46, 16, FADED)
        for number, choice in enumerate(encounter.choices, 1):
            piece = _option(table, page, number, choice, y)
            y += piece.look.size[1] + 16
            yield piece
    else:
        yield from _attempt(table, page, story.ending(page.choice, failed=page.reached == FAILED))


def _attempt(table: Table[Valley], page: Page, ending: str) -> Iterator[Piece]:
    s, words = table.view, table.words
    chosen = _option(table, page, page.choice, s.approach(page), 36)
    yield chosen
    y = chosen.look.size[1] + 62
    if page.dice:
        total = Label("lantern", words.tr("%n lantern(s) in all", n=s.total(page)), 22, BROWN)
        yield Piece("book:total", total, MARGIN + total.with_text(table.text_scale).size[0] / 2, y, Z + 1)
        y += 36
    if page.reward is None:
        if page.rerolls:
            yield _line("book:rerolls", words.tr("Rerolls left: {count}", count=page.rerolls), y, 15, FADED)
        return
    failed = page.reached == FAILED
    yield _line("book:verdict", words.tr("Failure") if failed else words.tr("Success"), y, 20, RED if failed else GREEN)
    yield Piece(keys.SEAL, Seal(failed), 1190, y - 14, Z + 2)
    yield Piece("book:ending", Passage(ending, 104), MIDDLE, y + 74, Z + 1, name=ending)
    yield from _spoils(table, page, page.reward, y + 146)


def _line(key: str, words: str, y: float, points: float, ink: str) -> Piece:
    return Piece(key, Caption(words, 530, points, ink, LEFT, True), MIDDLE, y, Z + 1)


def _party(table: Table[Valley], page: Page) -> Iterator[Piece]:
    s = table.view
    xs = fan(len(page.party), 78, 500, TILE[0], 48)
    for index, (name, x) in enumerate(zip(page.party, xs, strict=True)):
        villager, z = s.pack.villager[name], Z + 2 + 2 * index
        tile = Tile(villager, "injured" if name in (*page.exerted, page.unlucky) else "ready", table.words.name(name))
        yield Piece(name, tile, x, 432, z, tip=captions.villager_tip(s.pack, name))
        if page.dice and page.dice[index]:
            count = lanterns(villager.faces, page.dice[index]) + (name in page.exerted)
            tip = (msg("%n lantern(s)", n=count), *[STANDS] * stands(s, page, name))
            place = x + 42, 408, Z + 60 + index
            yield Piece(
                keys.die(name), Die(page.dice[index]), *place, False, 0.85, 8, tip=tip, comes_from=("book:total",)
            )
            yield Piece(f"lamps:{name}", Label("lantern", str(count), 16, BROWN), x + 53, 450, z + 1, tip=tip)


def _note(s: Valley, page: Page, choice: Approach) -> Iterator[Message]:
    bonus = page.bonus if page.choice else s.bonus(page, choice)
    if choice.fee:
        yield msg("Costs %n coin(s).", n=choice.fee)
    if page.printed and bonus:
        yield msg("This party gets +{bonus}.", bonus=bonus)
    elif choice.helped_by == HAMMER:
        yield msg("Each hammer adds a lantern. This party gets +{bonus}.", bonus=bonus)
    elif choice.helped_by == QUILL:
        yield msg("Each quill adds a lantern. This party gets +{bonus}.", bonus=bonus)
    elif choice.helped_by:
        yield msg("Owning {item} adds 2 lanterns. This party gets +{bonus}.", item=choice.helped_by, bonus=bonus)


def _option(table: Table[Valley], page: Page, number: int, choice: Approach, top: float) -> Piece:
    s, words = table.view, table.words
    title = msg("Your choice") if page.printed else msg("{name}", name=choice.id)
    lines, tip = [], [title, msg("The rewards stay hidden until they are earned.")]
    for needs in choice.thresholds:
        if not needs:
            lines.append((0, 1.0, "", words.tr("No roll is needed.")))
        elif page.choice:
            short = needs - s.total(page)
            remark = words.tr("{count} short", count=short) if short > 0 else words.tr("Reached")
            lines.append((needs, min(1, s.total(page) / needs), remark, ""))
        else:
            plain, strained = prospects(s, page, choice, needs)
            remark = words.tr("{odds} if all exert", odds=percent(strained, 1)) if plain < strained else ""
            lines.append((needs, float(plain), percent(plain, 1), remark))
            tip.append(msg("%n lantern(s), counting rerolls: exactly {odds}", n=needs, odds=str(plain)))
    look = Option(words.say(title), " ".join(map(words.say, _note(s, page, choice))), tuple(lines))
    return Piece(keys.choice(number), look, MIDDLE, top + look.size[1] / 2, Z + 1, tip=tuple(tip))


def spoils(words: Wording, page: Page, reward: Reward) -> list[tuple[str, str]]:
    """What the story gave or took, as glyphs and their words."""
    found = [
        (item, words.name(item) if count == 1 else words.tr("{item} ×{count}", item=item, count=count))
        for item, count in Counter(reward.items).items()
    ]
    found += [(item, words.tr("Lose {item}", item=item)) for item in (page.printed.lost if page.printed else ())]
    if reward.coins:
        found.append(("coins", words.tr("Coins {change}", change=f"{reward.coins:+}")))
    if reward.reputation:
        found.append(("torch", words.tr("Reputation {change}", change=f"{reward.reputation:+}")))
    if caves := reward.caves + page.cave:
        found.append(("cave", words.tr("%n cave(s)", n=caves)))
    if reward.villager:
        found.append(("villager", words.tr("A recruit") if reward.villager == RECRUIT else words.name(reward.villager)))
    if reward.injury:
        found.append(("injured", words.tr("An injury")))
    if reward.then:
        found.append(("lantern", words.tr("The story goes on")))
    return found


def _spoils(table: Table[Valley], page: Page, reward: Reward, y: float) -> Iterator[Piece]:
    s, x = table.view, float(MARGIN)
    for index, (symbol, what) in enumerate(spoils(table.words, page, reward)):
        label = Label(symbol, what, 18, BROWN)
        wide = label.with_text(table.text_scale).size[0]
        if x + wide > MARGIN + 536:
            x, y = MARGIN, y + 34
        yield Piece(f"spoils:{index}", label, x + wide / 2, y, Z + 1)
        x += wide + 20
    if isinstance(s.step, Pick):
        for index, item in enumerate(dict.fromkeys(reward.either)):
            tip, x = (msg("{name}", name=item),), MARGIN + 30 + 70 * index
            yield Piece(
                keys.prize(item),
                Token(item),
                x,
                min(460, y + 50),
                Z + 2,
                scale=1.3,
                tip=tip,
                goes_to=(keys.held(item),),
            )
