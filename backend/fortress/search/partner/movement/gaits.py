"""Splits a node's list into its gait, which steps and turns, and the rest, its chores."""

from dataclasses import replace
from itertools import takewhile

from fortress.model.phrases import Action
from fortress.model.rules import Node
from fortress.model.vocabulary import Effect


def gait_of(node: Node) -> Node:
    """With a random direction in place of the player's key."""
    return Node.of([automatic(one) for one in node.actions if _is_gait(one)] or [Action("idle")])


def chores_of(node: Node) -> list[Action]:
    return [one for one in node.actions if not _is_gait(one) and not one.word.inert]


def with_gait(node: Node, gait: Node) -> Node:
    """A new node with that one's chores, and this gait where its own began."""
    if gait == gait_of(node):
        return Node.of(map(automatic, node.actions))
    chores = chores_of(node)
    before = sum(
        not one.word.inert for one in takewhile(lambda one: not _is_gait(one), node.actions)
    )
    steps = () if gait.inert and chores else gait.actions
    return Node.of([*chores[:before], *steps, *chores[before:]])


def automatic(action: Action) -> Action:
    follows_key = action.has(Effect.MOVES) and action.place == "key"
    return replace(action, place=None) if follows_key else action.automatic


def _is_gait(action: Action) -> bool:
    return action.has(Effect.MOVES) or action.has(Effect.TURNS)
