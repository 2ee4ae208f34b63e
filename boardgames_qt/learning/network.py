"""A small network over a table and groups of like things, such as seats, with its gradients.

The members of a group pass through the same units, with the table's signs as their setting, and are summed. One more
layer gives the log of the odds of winning. All the weights are one flat array, in the order that the file has them.
"""

from itertools import accumulate, pairwise
from math import prod
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]

LIFT = 12.0
"""The bias that keeps a unit of the first guess switched on."""


class Group(NamedTuple):
    members: int
    signs: int
    units: int


class Shape(NamedTuple):
    table: Group
    groups: tuple[Group, ...]
    top: int

    @property
    def units(self) -> int:
        return self.table.units + sum(group.units for group in self.groups)

    @property
    def matrices(self) -> list[tuple[int, ...]]:
        own = [(group.signs, group.units) for group in self.groups]
        top = [(self.units, self.top), (self.top,), (self.top,), (1,)]
        return [(self.table.signs, self.units), *own, (self.units,), *top]

    def spans(self) -> list[tuple[slice, slice]]:
        """For each group, where its signs lie among a position's, and its units among the first layer's."""
        signs = accumulate((group.members * group.signs for group in self.groups), initial=self.table.signs)
        units = accumulate((group.units for group in self.groups), initial=self.table.units)
        return [(slice(*one), slice(*other)) for one, other in zip(pairwise(signs), pairwise(units), strict=True)]


class Network:
    def __init__(self, shape: Shape, flat: Floats | None = None) -> None:
        ends = list(accumulate(map(prod, shape.matrices), initial=0))
        self.shape = shape
        self.flat = np.zeros(ends[-1], np.float32) if flat is None else flat
        parts = [self.flat[a:b].reshape(size) for (a, b), size in zip(pairwise(ends), shape.matrices, strict=True)]
        self.table, *self.groups, self.bias, self.top, self.top_bias, self.out, self.out_bias = parts

    @classmethod
    def starting_from(cls, shape: Shape, guess: Floats, level: float, rng: np.random.Generator) -> "Network":
        """Small random weights, but for the first unit of each kind, which carries the guess to the output."""
        net = cls(shape)
        for matrix in (net.table, *net.groups, net.top):
            matrix[:] = rng.normal(0, 0.6 / len(matrix) ** 0.5, matrix.shape)
        net.out[:] = rng.normal(0, 0.01, net.out.shape)
        net.top[:, 0], net.out[0] = 0, 1
        net.table[:, 0] = guess[: shape.table.signs]
        firsts = [0]
        for group, matrix, (signs, units) in zip(shape.groups, net.groups, shape.spans(), strict=True):
            net.table[:, units.start], matrix[:, 0] = 0, guess[signs][: group.signs]
            firsts.append(units.start)
        net.bias[firsts], net.top[firsts] = [LIFT, *[1] * len(shape.groups)], 0
        net.top[firsts, 0] = 1
        net.out_bias[0] = -LIFT - sum(group.members for group in shape.groups) + level
        return net

    def log_odds(self, signs: Floats) -> Floats:
        return self._forward(signs)[-1]

    def _forward(self, signs: Floats) -> list[Floats]:
        """Each group's members' units, then the first layer, the second and the output."""
        shape = self.shape
        units = signs[:, : shape.table.signs] @ self.table + self.bias
        members = []
        for group, matrix, (own, share) in zip(shape.groups, self.groups, shape.spans(), strict=True):
            each = _by_member(signs[:, own], group) @ matrix
            each += units[:, share]
            members.append(np.maximum(each, 0, out=each))
            units[:, share] = each.sum(axis=0)
        np.maximum(units, 0, out=units)
        top = np.maximum(units @ self.top + self.top_bias, 0)
        return [*members, units, top, top @ self.out + self.out_bias]

    def gradient(self, signs: Floats, chances: Floats, contrast: float) -> tuple[Floats, Floats]:
        """The gradient and the errors for `Taught` lessons. Errors in a lesson's differences count `contrast` times."""
        shape, slope, signs = self.shape, Network(self.shape), signs.reshape(chances.size, -1)
        *members, units, top, out = self._forward(signs)
        errors = 1 / (1 + np.exp(-out.clip(-30, 30).reshape(chances.shape))) - chances
        level = errors.mean(axis=1, keepdims=True)
        blame = (level + contrast * (errors - level)).reshape(-1) / chances.size
        slope.out[:], slope.out_bias[:] = blame @ top, blame.sum()
        top_blame = np.outer(blame, self.out) * (top > 0)
        slope.top[:], slope.top_bias[:] = units.T @ top_blame, top_blame.sum(axis=0)
        unit_blame = top_blame @ self.top.T
        unit_blame *= units > 0
        for group, matrix, each, (own, share) in zip(shape.groups, slope.groups, members, shape.spans(), strict=True):
            shares = unit_blame[:, share] * (each > 0)
            matrix[:] = (_by_member(signs[:, own], group).transpose(0, 2, 1) @ shares).sum(axis=0)
            unit_blame[:, share] = shares.sum(axis=0)
        slope.table[:], slope.bias[:] = signs[:, : shape.table.signs].T @ unit_blame, unit_blame.sum(axis=0)
        return slope.flat, errors


def _by_member(signs: Floats, group: Group) -> Floats:
    return signs.reshape(-1, group.members, group.signs).transpose(1, 0, 2)
