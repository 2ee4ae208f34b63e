"""`boardgames import`."""

import json
import os
from argparse import Namespace
from collections.abc import Iterator, Sequence
from glob import glob
from pathlib import Path
from typing import TypeVar

from boardgames_qt.commands.terminal import progress
from boardgames_qt.core.errors import UserError
from boardgames_qt.core.messages import msg
from boardgames_qt.storage.exchange.dates import DoubtfulDates
from boardgames_qt.storage.exchange.intake import Intake
from boardgames_qt.storage.exchange.receipt import Receipt
from boardgames_qt.storage.files import in_file
from boardgames_qt.storage.index import Index
from boardgames_qt.tabletop.language import wording

T = TypeVar("T")


def run(args: Namespace) -> int:
    if bool(args.files) == args.undo:
        raise UserError(msg("Give either files to import or --undo."))
    index = Index()
    _bring_up_to_date(index)
    try:
        counts = _undo() if args.undo else _import(args, index)
    finally:
        _bring_up_to_date(index)
    counts["plays"] = sum(bool(listing.game) for listing in index.listings)
    if args.json:
        print(json.dumps(counts))
    else:
        done = ", ".join(f"{key} {count}" for key, count in counts.items() if key != "plays")
        print(f"{done.capitalize()}. Plays in the library: {counts['plays']}.")
    return 0


def _import(args: Namespace, index: Index) -> dict[str, int]:
    intake = Intake(index.listings, wording)
    try:
        for path in (match for given in args.files for match in _matching(given)):
            intake.read(path, _pace, args.dates or "")
    except DoubtfulDates as doubt:
        fix = msg("Add --dates and one of {orders}.", orders=tuple(doubt.ways))
        raise UserError(msg("{sentence} {next}", sentence=doubt.message, next=fix)) from None
    try:
        for arrival in _pace(intake.arrivals):
            intake.add(arrival)
    finally:
        intake.receipt.save()
    for listing in intake.added:
        index.add(listing)
    return {"imported": len(intake.added), "skipped": intake.skipped + intake.unfinished}


def _matching(path: Path) -> list[Path]:
    """Windows' shells leave * and ? to the program."""
    if os.path.lexists(path) or not {"*", "?"} & set(str(path)):
        return [path]
    if found := sorted(map(Path, glob(str(path).replace("[", "[[]")))):  # noqa: PTH207
        return found
    raise UserError(in_file(path, msg("There is no such file or folder.")))


def _undo() -> dict[str, int]:
    receipt = Receipt.last()
    if not receipt.files:
        raise UserError(msg("There is no import to undo."))
    try:
        removed = [receipt.take_back(name) for name in _pace(list(receipt.files))]
    finally:
        receipt.settle()
    return {"removed": removed.count(True), "kept": removed.count(False)}


def _bring_up_to_date(index: Index) -> None:
    index.scan()
    if index.problem:
        raise UserError(index.problem)
    for _ in _pace(range(index.waiting)):
        index.read_next()
    index.save()


def _pace(items: Sequence[T]) -> Iterator[T]:
    return progress(items, len(items))
