"""Turns a fortress's rules into flat code, in which a part that fails jumps to the next rule."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from operator import attrgetter
from typing import Any

import numpy as np

from fortress.compiling.records import NOBODY, Table, table_of
from fortress.engine.kernel import layout
from fortress.engine.kernel.layout import STOP, TO_EDGES, Place, function_name
from fortress.model.characters import FLOOR, WALL
from fortress.model.entity import Entity
from fortress.model.fortress import Fortress
from fortress.model.phrases import (
    PLACEHOLDER,
    SAYABLE,
    Action,
    Condition,
    Expression,
    GoalTerm,
    Phrase,
    Value,
    split_place,
)
from fortress.model.rules import Conditional, Edge, Number
from fortress.model.vocabulary import LIMITS, Reads, Slot

# A node or an edge, as its entity's glyph and its number within that entity.
Name = tuple[str, int]
Row = tuple[int, ...]

_FUNCTIONS = {
    Action: layout.ACTION_FUNCTIONS,
    Condition: layout.CONDITION_FUNCTIONS,
    GoalTerm: layout.GOAL_FUNCTIONS,
    Expression: layout.VALUE_FUNCTIONS,
}
_SIDES = {"less": layout.LESS, "equal": layout.EQUAL, "greater": layout.GREATER}
_CELL_KINDS = {WALL: layout.A_WALL, FLOOR: layout.AN_EMPTY_CELL}
_LITERAL, _OWN_NUMBER = map(layout.VALUE_FUNCTIONS.index, ("literal", "own_number"))


@dataclass(slots=True)
class Instruction:
    """Field for field, a row of layout.INSTRUCTION."""

    a: int = 0
    b: int = 0
    otherwise: int = STOP
    onward: int = STOP
    edge: int = NOBODY
    op: int = 0
    target: int = 0
    toward: int = 0
    place: int = Place.NONE
    mode: int = 0
    cause: int = NOBODY
    a_is_code: bool = False
    b_is_code: bool = False
    is_action: bool = False
    after_removal: bool = False
    negated: bool = False
    is_last: bool = False


_row_of = attrgetter(*Instruction.__slots__)
# A step of the code is the number of an instruction, and then these, which differ from use to use.
_LINKS = "edge", "cause", "otherwise", "onward", "is_last"
_STEP = 1 + len(_LINKS)
# As plain bytes, which numpy gathers and joins many times faster than records.
INSTRUCTION_BYTES = np.dtype((np.void, layout.INSTRUCTION.itemsize))


def instruction_table(instructions: Iterable[Instruction]) -> Table:
    return table_of(map(_row_of, instructions), layout.INSTRUCTION)


class Assembler:
    """Gathers the rows of a program's tables. A fortress must be valid to come here."""

    def __init__(self, fortress: Fortress, glyphs: Iterable[str]) -> None:
        self._entities = {glyph: number for number, glyph in enumerate(glyphs)}
        self._world_numbers = [number.name for number in fortress.numbers]
        self._own_numbers = {one.glyph: [n.name for n in one.numbers] for one in fortress.entities}
        self._own: list[str] = []  # those of the entity that is being added
        self._first_own = 0  # in the declarations
        self._name_codes: dict[str, int] = {}
        self._instructions = [Instruction()]
        # A large fortress repeats a few plain phrases. Each is kept, so that its id stays its own.
        self._plain: dict[int, tuple[int, Phrase]] = {}
        # Flat, since so many small tuples would keep the garbage collector busy.
        self._steps = [0, NOBODY, NOBODY, STOP, STOP, False] * 2  # STOP and TO_EDGES
        self.operations: list[Row] = []
        self.declarations: list[Row] = []
        self.entities: list[Row] = []
        self.nodes: list[Row] = []
        self.edges: list[Row] = []
        self.node_names: list[Name] = []
        self.edge_names: list[Name] = []
        self.texts: list[str] = []
        self.sought: list[int] = []  # the entities that need a field
        self.longest_turn = 0  # in instructions and operations
        self._declare(fortress.numbers)

    def add_entity(self, entity: Entity) -> None:
        self._own = self._own_numbers[entity.glyph]
        self._first_own = len(self.declarations)
        self._declare(entity.numbers)
        first_node = len(self.nodes)
        self.entities.append(
            (first_node, self._first_own, len(self._own), 0, entity.solid, entity.alert)
        )
        before = self._size()
        whenever = self._add_rules(entity.whenever, TO_EDGES)
        shared_size = self._size() - before
        for number, (tried, listens) in enumerate(
            zip(entity.exits(), entity.listening(), strict=True)
        ):
            before = self._size()
            exits = [entity.edges[edge] for edge in tried]
            edges = self._add_rules(exits, STOP, first_node)
            self.edge_names += [(entity.glyph, edge) for edge in tried]
            react = whenever if entity.whenever else edges
            actions = _doing(entity.nodes[number].actions)
            start = self._add_list(actions, layout.BY_LAST_EDGE, STOP if entity.alert else react)
            self.longest_turn = max(self.longest_turn, shared_size + self._size() - before)
            alarms = (0, False) if actions else _alarms([*entity.whenever, *exits])
            self.nodes.append((start, react, edges, *alarms, listens))
            self.node_names.append((entity.glyph, number))

    def code(self) -> Table:
        numbers, *links = np.array(self._steps, np.int32).reshape(-1, _STEP).T
        instructions = instruction_table(self._instructions).view(INSTRUCTION_BYTES)
        code = instructions.take(numbers).view(layout.INSTRUCTION)
        for field, column in zip(_LINKS, links, strict=True):
            code[field] = column
        return code

    def instruction(self, phrase: Phrase) -> Instruction:
        word = phrase.word
        step = Instruction(op=_FUNCTIONS[type(phrase)].index(function_name(phrase.name, word)))
        step.mode = sum(_SIDES[side] for side in word.holds_if)
        step.negated = bool(phrase.fields.get("negated"))
        if isinstance(phrase, Action):
            step.is_action = True
            step.after_removal = phrase.word.after_removal
            step.place = Place.KEY if phrase.word.plays else Place.NONE
        for slot, value in phrase.arguments:
            self._fill(step, slot, value)
        if isinstance(phrase, Action) and phrase.word.pathfinds and step.target not in self.sought:
            self.sought.append(step.target)
        return step

    def value(self, value: Value) -> tuple[int, bool]:
        """A literal, or else where its operations start; and whether it is the latter."""
        if not isinstance(value, Expression):
            return value, False
        start = len(self.operations)
        self._add_operations(value)
        self.operations[-1] = (*self.operations[-1][:-1], True)
        return start, True

    def _fill(self, step: Instruction, slot: Slot, value: Any) -> None:  # noqa: ANN401
        match slot.type:
            case "glyph" if slot.field == "on":
                step.toward = self._entities[value]
            case "glyph":
                step.mode = _CELL_KINDS.get(value, layout.AN_INSTANCE)
                step.target = self._entities.get(value, 0)
            case "place":
                keyword, glyph = split_place(value)
                step.place = Place[keyword.upper().replace("-", "_")]
                step.toward = self._entities.get(glyph, 0)
            case "name" if value in self._own:
                step.b = self._first_own + self._own.index(value)
                step.mode = 1 + self._own.index(value)
            case "name":
                step.b = self._world_numbers.index(value)
            case "text" | "choice":
                self._fill_text(step, value)
            case _:
                self._fill_value(step, slot, value)

    def _fill_value(self, step: Instruction, slot: Slot, value: Value | float) -> None:
        if slot.decimals:  # so many in `b`
            scale = 10**slot.decimals if isinstance(value, float) else 1
            step.b = slot.most * scale
        if isinstance(value, float):
            value = round(value * 10**slot.decimals)
        if slot.field == "right":
            step.b, step.b_is_code = self.value(value)
        else:
            step.a, step.a_is_code = self.value(value)

    def _fill_text(self, step: Instruction, text: str) -> None:
        names = names_in(text)
        step.a, step.b, step.mode = len(self.operations), len(self.texts), len(names)
        self.texts.append(text)
        for name in names:
            self.value(Expression(name) if name in SAYABLE else Expression("number", number=name))

    def _add_operations(self, value: Value) -> None:
        if not isinstance(value, Expression):
            self.operations.append((value, _LITERAL, 0, layout.PUSHES, False))
            return
        op = layout.VALUE_FUNCTIONS.index(function_name(value.kind, value.word))
        operands = [one for slot, one in value.arguments if slot.type == "value"]
        takes = (layout.PUSHES, layout.TAKES_ONE, layout.TAKES_TWO)[len(operands)]
        argument = 0
        if takes == layout.TAKES_TWO and isinstance(operands[-1], int):
            argument = operands.pop()
            takes = layout.TAKES_ONE_AND_ARGUMENT
        elif value.number and value.target:
            argument = self._own_numbers[value.target].index(value.number)
        elif value.number in self._own:
            op = _OWN_NUMBER
            argument = self._own.index(value.number)
        elif value.number:
            argument = self._world_numbers.index(value.number)
        for operand in operands:
            self._add_operations(operand)
        self.operations.append(
            (argument, op, self._entities.get(value.target or "", 0), takes, False)
        )

    def _declare(self, numbers: Iterable[Number]) -> None:
        for number in numbers:
            start, is_code = self.value(number.start)
            name = self._name_codes.setdefault(number.name, len(self._name_codes))
            self.declarations.append((start, *number.bounds, name, is_code))

    def _add_rules(self, rules: Sequence[Conditional], after_all: int, first_node: int = 0) -> int:
        """Returns where they start."""
        steps = self._steps
        end = self._end()
        start = end if rules else after_all
        for place, rule in enumerate(rules, start=1):
            parts = rule.parts
            actions = rule.then and _doing(rule.then)
            contact = self._contact(parts)
            end += len(parts) + len(actions)
            following = end if place < len(rules) else after_all
            edge, onward = NOBODY, following
            if isinstance(rule, Edge):
                edge, onward = len(self.edges), STOP
                self.edges.append((first_node + rule.destination, contact))
            for part in parts[:-1]:
                steps += self._number_of(part), NOBODY, NOBODY, following, STOP, False
            steps += self._number_of(parts[-1]), edge, NOBODY, following, onward, not actions
            if actions:
                self._add_list(actions, contact, onward)
        return start

    def _add_list(self, actions: Sequence[Action], cause: int, onward: int) -> int:
        """Returns where it starts."""
        for place, action in enumerate(actions, start=1):
            is_last = place == len(actions)
            self._steps += self._number_of(action), NOBODY, cause, STOP, onward, is_last
        return self._end() - len(actions) if actions else onward

    def _number_of(self, phrase: Phrase) -> int:
        """Of its instruction."""
        if known := self._plain.get(id(phrase)):
            return known[0]
        number = len(self._instructions)
        self._instructions.append(self.instruction(phrase))
        if phrase.version == 1:
            self._plain[id(phrase)] = number, phrase
        return number

    def _contact(self, parts: Iterable[Condition]) -> int:
        for part in parts:
            if part.is_contact and part.glyphs:
                return self._entities[part.glyphs[0]]
        return NOBODY

    def _end(self) -> int:
        """Of the code so far."""
        return len(self._steps) // _STEP

    def _size(self) -> int:
        return self._end() + len(self.operations)


def _doing(actions: Iterable[Action]) -> list[Action]:
    return [action for action in actions if not action.word.inert]


def _alarms(rules: Iterable[Conditional]) -> tuple[int, bool]:
    """The least stay at which one can hold with no touch, and whether one asks for a touch."""
    wakes_at, feels = LIMITS.number, False
    for first in (rule.parts[0] for rule in rules):
        if first.is_contact and first.word.reach == 0:
            feels = True
        elif Reads.STAY_UP_TO_N in first.own_reads and not first.negated:
            wakes_at = min(wakes_at, first.fields["n"])
        else:
            return 0, False
    return wakes_at, feels


def names_in(text: str) -> list[str]:
    """Those of its placeholders, each once."""
    return list(dict.fromkeys(PLACEHOLDER.findall(text)))
