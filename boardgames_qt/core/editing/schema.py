"""A pack's typed fields, with the labels that its game gives them. Forms and tables are made from these."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass, field, replace
from typing import Any

import msgspec
from msgspec import inspect

from boardgames_qt.core.messages import Message, msg
from boardgames_qt.core.pack_faults import bare, class_of
from boardgames_qt.core.packs import MAX_ITEMS, Pack, Way

LONG_TEXT = 100


@dataclass(frozen=True)
class Label:
    """A game's labels are keyed `Class.field`, or `field` for every class. A list's label serves its entries too."""

    text: Message | None
    """None for a field that is not shown."""
    hint: Message | None = None
    columns: Sequence[Message] = ()
    """For each place of a tuple."""
    words: Mapping[Any, Message] = field(default_factory=dict)
    """The vocabulary that it is chosen from, or a mapping's keys."""
    refers: tuple[str, ...] = ()
    """The tables whose components it is chosen from."""
    owned: bool = False
    """Whether the entry that has this field goes when the component that it names is removed."""
    when: Callable[[Any], bool] | None = None
    """Whether it has a use, given the plain data that it is part of. Without one it is hidden, and cleared."""


Labels = Mapping[str, Label]
HIDDEN = Label(None)
COMMON: Labels = {
    **dict.fromkeys(("format", "game", "confirmed", "map_name", "backdrop", "id", "title", "source", "items"), HIDDEN),
    "name": Label(msg("Name")),
    "text": Label(msg("Text"), msg("Only what the card shows. What it does is chosen in the other fields.")),
    "copies": Label(msg("Copies")),
}


@dataclass(frozen=True, kw_only=True, eq=False)
class Node:
    label: Label
    optional: bool = False
    default: Any = msgspec.NODEFAULT
    """As plain data, for a field that may be left out."""

    def blank(self) -> Any:
        """What a new one holds."""
        return self.filled() if self.default is msgspec.NODEFAULT else deepcopy(self.default)

    def filled(self) -> Any:
        return ""

    def child(self, step: str | int) -> "Node":
        raise LookupError(step)

    def at(self, way: Way) -> "Node":
        return self.child(way[0]).at(way[1:]) if way else self


@dataclass(frozen=True, kw_only=True, eq=False)
class Number(Node):
    low: int
    high: int

    def filled(self) -> int:
        return max(self.low, min(self.high, 0))


@dataclass(frozen=True, kw_only=True, eq=False)
class Text(Node):
    long: bool


@dataclass(frozen=True, kw_only=True, eq=False)
class Flag(Node):
    def filled(self) -> bool:
        return False


@dataclass(frozen=True, kw_only=True, eq=False)
class Pick(Node):
    """One of its label's words or of the components that it refers to."""

    def filled(self) -> Any:
        return "" if self.label.refers else next(iter(self.label.words))


@dataclass(frozen=True, kw_only=True, eq=False)
class Group(Node):
    """Fields by name, or the places of a tuple by number."""

    fields: Mapping[Any, Node]

    def filled(self) -> Any:
        if 0 in self.fields:
            return [each.blank() for each in self.fields.values()]
        return {key: each.blank() for key, each in self.fields.items() if each.default is msgspec.NODEFAULT}

    def child(self, step: str | int) -> Node:
        return self.fields[step]

    def shown(self) -> dict[Any, Node]:
        return {key: each for key, each in self.fields.items() if each.label.text}


@dataclass(frozen=True, kw_only=True, eq=False)
class Several(Node):
    item: Node
    low: int
    high: int

    def filled(self) -> list[Any]:
        return [self.item.blank() for _ in range(self.low)]

    def child(self, step: str | int) -> Node:
        return self.item if isinstance(step, int) else super().child(step)


def schema_of(kind: type[Pack], labels: Labels) -> Group:
    """Raises LookupError for a field or a word that has no label."""
    wanted = inspect.type_info(kind)
    assert isinstance(wanted, inspect.StructType)
    tables = {each.name: HIDDEN for each in wanted.fields if each.name not in Pack.__struct_fields__}
    own = {f"{kind.__name__}.{name}": label for name, label in tables.items()}
    root = _node(wanted, HIDDEN, "", {**COMMON, **own, **labels}, kind.AID_TABLES)
    assert isinstance(root, Group)
    return root


def _node(wanted: inspect.Type, label: Label, name: str, labels: Labels, skipped: Sequence[str] = ()) -> Node:
    made: Node
    match bare(wanted):
        case inspect.StructType(fields=fields) as struct:
            owners = [name, *(each.__name__ for each in class_of(struct).__mro__)]
            inner = {each.name: _field(each, owners, labels) for each in fields if each.name not in skipped}
            made = Group(label=label, fields=inner)
        case inspect.TupleType(item_types=types):
            made = Group(label=label, fields=_places(dict(enumerate(types)), label, labels))
        case inspect.DictType(key_type=inspect.LiteralType(values=keys), value_type=values):
            each = replace(label, words={}, columns=[label.words[key] for key in keys])
            made = Group(label=label, fields=_places(dict.fromkeys(keys, values), each, labels))
        case inspect.VarTupleType(item_type=item, min_length=low, max_length=high):
            entry = _node(item, replace(label, when=None), "", labels)
            made = Several(label=label, item=entry, low=low or 0, high=high or MAX_ITEMS)
        case leaf:
            made = _leaf(leaf, label)
    return replace(made, optional=bare(wanted) is not wanted)


def _leaf(wanted: inspect.Type, label: Label) -> Node:
    match wanted:
        case inspect.LiteralType(values=values) if label.text and set(values) != set(label.words):
            raise LookupError(f"“{label.text}” needs a word for each of {values}")
        case inspect.BoolType():
            return Flag(label=label)
        case inspect.IntType(ge=low, le=high):
            return Number(label=label, low=low or 0, high=high or 0)
        case _ if label.words or label.refers:
            return Pick(label=label)
        case inspect.StrType(pattern=str(), max_length=most) if label.text and most != 1:
            raise LookupError(f"“{label.text}” holds an id, so it needs `refers` or `words`")
    return Text(label=label, long=(getattr(wanted, "max_length", 0) or 0) > LONG_TEXT)


def _field(field: inspect.Field, owners: Sequence[str], labels: Labels) -> Node:
    keys = [*(f"{owner}.{field.name}" for owner in owners), field.name]
    label = labels[next((key for key in keys if key in labels), keys[1])]
    node = _node(field.type, label, field.name, labels)
    plain = field.default if field.required else msgspec.json.decode(msgspec.json.encode(field.default))
    return replace(node, default=plain)


def _places(types: Mapping[Any, inspect.Type], label: Label, labels: Labels) -> dict[Any, Node]:
    texts = label.columns or [msg("{number}", number=number) for number in range(1, len(types) + 1)]
    return {
        key: _node(each, replace(label, text=label.text and text, hint=None, columns=(), when=None), "", labels)
        for (key, each), text in zip(types.items(), texts, strict=True)
    }


def get(node: Node, value: Any, way: Way) -> Any:
    """What is there, or the default of a field that is left out."""
    for step in way:
        if value is None:
            return None
        node = node.child(step)
        value = value.get(step, node.blank()) if isinstance(value, dict) else value[step]
    return value


def put(node: Node, holder: Any, way: Way, value: Any) -> None:
    """None takes an optional value away."""
    for step in way[:-1]:
        node = node.child(step)
        if isinstance(holder, dict) and holder.get(step) is None:
            holder[step] = node.blank() or node.filled()
        holder = holder[step]
    if value is None:
        holder.pop(way[-1], None)
    else:
        holder[way[-1]] = value


def walk(node: Node, value: Any, way: Way = ()) -> Iterator[tuple[Way, Node, Any]]:
    """Every value that is written, the holder before what it holds."""
    yield way, node, value
    steps = list(value) if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    for step in steps:
        if not isinstance(node, Group) or (step in node.fields and (isinstance(value, list) or step in value)):
            yield from walk(node.child(step), value[step], (*way, step))
