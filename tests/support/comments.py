import re
from dataclasses import replace

import fortress
from fortress.model.lines import Comment


def commented(world):
    """With a comment of its own on every node and edge."""

    def marked(parts, kind, glyph):
        return tuple(
            replace(part, comment=Comment(beside=f"// {kind}-{ord(glyph)}-{number}."))
            for number, part in enumerate(parts)
        )

    cast = (
        replace(e, nodes=marked(e.nodes, "node", e.glyph), edges=marked(e.edges, "edge", e.glyph))
        for e in world.entities
    )
    return replace(world, entities=tuple(cast))


def marks_in_text(world):
    return set(re.findall(r"// (?:node|edge)-\d+-\d+\.", fortress.dumps(world)))
