"""Edition 0's activities: where each can be done, and with which items. activities.yaml explains the keys."""

from __future__ import annotations

from collections.abc import Collection
from functools import cache
from typing import Literal

from pydantic import Field

from coopera.editions import EDITIONS
from coopera.files.reading import Schema
from coopera.files.yaml_file import YamlFile
from coopera.home.catalogue import catalogue, normalise
from coopera.home.model import Home, Piece


class Activity(Schema):
    like: tuple[str, ...]
    at: tuple[str, ...]
    or_at: tuple[str, ...] = ()
    items: tuple[str, ...] = Field(alias="with")
    or_with: tuple[str, ...] = ()
    needs: tuple[str, ...] = ()
    never: tuple[str, ...] = ()

    def fitting_items(self, intention: str) -> set[str]:
        """Return the activity's own items and those that the intention names, without those that never fit."""
        return {*self.items, *catalogue(0).named_in(intention)[0]} - set(self.never)

    def places(self, home: Home, intention: str) -> list[Piece]:
        """List the pieces of furniture at which an intention can be carried out.

        If the intention names a piece or a room, only that one is listed.
        """
        usable = [piece for piece in home.pieces.values() if piece.station]
        if self.needs and not set(self.needs) & set(home.item_classes):
            return []
        suitable = [p for p in usable if p.kind in self.at] or [p for p in usable if p.kind in self.or_at]
        named = catalogue(0).named_in(intention)[1]
        # "Read in bed" says where, but "paint a plant" and "wash before bed" do not.
        possible = {*self.at, *self.or_at, *(kind for kind in named if _is_where(kind, intention))}
        if chosen := [piece for piece in usable if piece.kind in named and piece.kind in possible]:
            return chosen
        rooms = [room.name for room in home.rooms if f" {normalise(room.name)} " in f" {normalise(intention)} "]
        return [piece for piece in suitable if piece.room in rooms] if rooms else suitable


class Activities(Schema):
    format: Literal[1]
    alternatives: tuple[tuple[str, ...], ...]
    activities: dict[str, Activity]

    def rivals(self, items: Collection[str]) -> set[str]:
        """Return the alternatives to these items, such as coffee for tea."""
        return {item for group in self.alternatives if set(group) & set(items) for item in group} - set(items)

    def without_alternatives(self, items: list[str]) -> list[str]:
        """Keep only the first item of each group of alternatives, such as tea and coffee."""
        later = {item for group in self.alternatives for item in [item for item in items if item in group][1:]}
        return [item for item in items if item not in later]


@cache
def activities() -> Activities:
    """Return edition 0's activities. Those of later editions are in repertoire.py."""
    return YamlFile(EDITIONS[0].scenes / "activities.yaml").parse(Activities)


def _is_where(kind: str, intention: str) -> bool:
    names = (kind, *catalogue(0).furniture[kind].also)
    return any(f" {word} {name}" in normalise(intention) for word in ("in", "on", "at", "to") for name in names)
