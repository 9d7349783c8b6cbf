"""Puts a comment on every line of a fortress, and checks that an offer keeps them."""

from collections import defaultdict
from dataclasses import replace

from fortress.model.lines import VERSION_2_LINES, Comment, LineComment

NEWER_LINES = {*VERSION_2_LINES, "whenever", "numbers"}


def with_comments(world):
    def each(parts, name):
        return tuple(
            replace(part, comment=Comment((f"{name} {n}",))) for n, part in enumerate(parts)
        )

    def named(whole):
        lines = [one for one in whole.lines() if world.version > 1 or one not in NEWER_LINES]
        return tuple(LineComment((line,), line=line) for line in lines)

    cast = tuple(
        replace(
            one,
            nodes=each(one.nodes, f"{one.glyph} node"),
            edges=each(one.edges, f"{one.glyph} edge"),
            whenever=each(one.whenever, f"{one.glyph} rule"),
            numbers=each(one.numbers, f"{one.glyph} number"),
            comments=named(one),
        )
        for one in world.entities
    )
    instances = each(world.instances, "instance")
    levels = [replace(one, comments=named(one)) for one in world.more_levels]
    return replace(
        world,
        entities=cast,
        instances=instances,
        comments=named(world),
        more_levels=levels,
        numbers=each(world.numbers, "number"),
        scatter=each(world.scatter, "scatter"),
    )


def check_comments(offered, world):
    """A line that is still there has its comment. Of several alike, one may have gone."""
    assert offered.comments == world.comments
    for kept in ("more_levels", "numbers", "scatter", "wrap", "turns", "realtime", "view"):
        assert getattr(offered, kept) == getattr(world, kept)
    for old in world.entities:
        new = offered.entity(old.glyph)
        assert new.comments == old.comments
        assert new.numbers[: len(old.numbers)] == old.numbers
        had, has = ([rule.comment for rule in one.whenever if rule.comment] for one in (old, new))
        assert has == [comment for comment in had if comment in has]
        assert len(had) - len(has) <= 1  # a variation may forget a rule
    for glyph in world.labels():  # an instance that is moved takes its comment along
        old, new = (
            [p.comment for p in one.instances if p.glyph == glyph] for one in (world, offered)
        )
        assert len(set(old) & set(new)) == min(len(old), len(new))
    had, has = _lines(world), _lines(offered)
    for line in had.keys() & has.keys():
        kept = {text for comment in has[line] if comment for text in comment.above}
        assert any(comment.above[0] in kept for comment in had[line]), line


def _lines(world):
    """The comments of its nodes, rules and edges, by what each line says."""
    lines = defaultdict(list)
    for one in world.entities:
        for node in one.nodes:
            lines[one.glyph, str(node)].append(node.comment)
        for rule in one.whenever:
            lines[one.glyph, "whenever", str(rule)].append(rule.comment)
        for edge in one.edges:
            ends = str(one.nodes[edge.source]), str(one.nodes[edge.destination])
            lines[one.glyph, *ends, str(edge)].append(edge.comment)
    return lines
