"""How a machine of modes would have played what a player saw, compiled."""

from fortress.compiling.jit import entry_point
from fortress.compiling.records import Table


@entry_point
def imitate(holds: Table, afresh: Table, rules: Table, scores: Table, actions: Table) -> int:
    """The sum of its actions' scores. `holds` is [move, condition]; `scores`, [move, action]."""
    total = mode = 0
    for move in range(len(scores)):
        if afresh[move]:
            mode = 0
        else:
            for rule in range(0, len(rules), 3):
                if rules[rule] == mode and holds[move, rules[rule + 2]]:
                    mode = rules[rule + 1]
                    break
        total += scores[move, actions[mode]]
    return total
