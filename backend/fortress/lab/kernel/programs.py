"""Tag's language. A program is its words in prefix order, as in Lisp without the brackets."""

from enum import IntEnum, auto

from fortress.compiling.jit import compiled, entry_point, inlined
from fortress.compiling.records import Record, Table, record
from fortress.compiling.stream import below

MOST_WORDS = 40
_WILDEST_TURN = 1e9


class Word(IntEnum):
    X = 0
    Y = auto()
    NUMBER = auto()
    PLUS = auto()
    MINUS = auto()
    TIMES = auto()
    OVER = auto()
    IF_LESS = auto()


ARGUMENTS = 0, 0, 0, 2, 2, 2, 2, 4  # for each word
_LEAVES = Word.PLUS.value
_WORDS = len(Word)

PROGRAM = record(size="i8", words=f"({MOST_WORDS},)u1", numbers=f"({MOST_WORDS},)f8")


@inlined
def evaluate(program: Record, x: float, y: float, stack: Table) -> float:
    """The turn in radians. It reads from the last word, so a first argument is on top."""
    top = MOST_WORDS
    for place in range(program.size - 1, -1, -1):
        word = program.words[place]
        if word < _LEAVES:
            top -= 1
            stack[top] = x if word == Word.X else y if word == Word.Y else program.numbers[place]
        elif word == Word.IF_LESS:
            stack[top + 3] = stack[top + 2] if stack[top] < stack[top + 1] else stack[top + 3]
            top += 3
        else:
            stack[top + 1] = _arithmetic(word, stack[top], stack[top + 1])
            top += 1
    turn = float(stack[top])
    return turn if abs(turn) <= _WILDEST_TURN else 0.0


@entry_point
def steer_at(program: Record, places: Table, stack: Table, turns: Table) -> None:
    for number in range(len(places)):
        turns[number] = evaluate(program, places[number, 0], places[number, 1], stack)


@compiled
def draw_program(state: Record, program: Record) -> None:
    program.size = 3 + 2 * below(state, 7)
    _draw_subtree(state, program, 0, program.size)


@compiled
def mutate(state: Record, program: Record) -> None:
    """A subtree gives way to a new one of 1, 3, 5 or 7 words, if the whole then fits."""
    start = below(state, program.size)
    end = start
    wanted = 1
    while wanted:
        wanted += ARGUMENTS[program.words[end]] - 1
        end += 1
    size = 1 + 2 * below(state, 4)
    growth = size - (end - start)
    tail = program.size - end
    if program.size + growth > MOST_WORDS:
        return
    for moved in range(tail):
        place = end + (tail - 1 - moved if growth > 0 else moved)  # so as to overwrite none unread
        program.words[place + growth] = program.words[place]
        program.numbers[place + growth] = program.numbers[place]
    program.size += growth
    _draw_subtree(state, program, start, size)


@inlined
def _arithmetic(word: int, a: float, b: float) -> float:
    if word == Word.PLUS:
        return a + b
    if word == Word.MINUS:
        return a - b
    if word == Word.TIMES:
        return a * b
    return a / b if b else 1.0


@inlined
def _draw_subtree(state: Record, program: Record, start: int, size: int) -> None:
    """Of just this size, which is odd, as every tree's is."""
    wanted = 1
    for place in range(start, start + size):
        left = start + size - place
        spare = left - wanted
        if spare and (wanted == 1 or below(state, left) < spare):
            operators = _WORDS - _LEAVES
            if spare < 4:  # no room for the arguments of IF_LESS, which is the last word
                operators -= 1
            word = _LEAVES + below(state, operators)
        else:
            word = below(state, _LEAVES)
        program.words[place] = word
        program.numbers[place] = below(state, 101) / 100  # so that the written program is exact
        wanted += ARGUMENTS[word] - 1
