"""Puts a comment on every line of a fortress, and checks that an offer keeps them."""

from collections import defaultdict
from dataclasses import replace

from fortress.model.lines import Comment, LineComment


def with_comments(world):
    def each(parts, name):
        return tuple(
            replace(part, comment=Comment((f"{name} {n}",))) for n, part in enumerate(parts)
        )

    def named(whole):
        return tuple(LineComment((line,), line=line) for line in whole.lines())

    cast = tuple(
        replace(
            one,
            nodes=each(one.nodes, f"{one.glyph} node"),
            edges=each(one.edges, f"{one.glyph} edge"),
            comments=named(one),
        )
        for one in world.entities
    )
    instances = each(world.instances, "instance")
    return replace(world, entities=cast, instances=instances, comments=named(world))


def check_comments(offered, world):
    """A line that is still there has its comment. Of several alike, one may have gone."""
    assert offered.comments == world.comments
    for entity in world.entities:
        assert offered.entity(entity.glyph).comments == entity.comments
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
    """The comments of its nodes and edges, by what each line says."""
    lines = defaultdict(list)
    for one in world.entities:
        for node in one.nodes:
            lines[one.glyph, str(node)].append(node.comment)
        for edge in one.edges:
            ends = str(one.nodes[edge.source]), str(one.nodes[edge.destination])
            lines[one.glyph, *ends, str(edge)].append(edge.comment)
    return lines
