"""What a genome makes, and how it is passed on."""

from fortress.compiling.jit import compiled, inlined
from fortress.compiling.records import Record, Table
from fortress.compiling.stream import below
from fortress.lab.kernel.anatomy import (
    FIRST_LAYER,
    FIRST_OUTPUT,
    FIRST_SHARE,
    GENES,
    INPUTS,
    LARGEST,
    NEURON_GENES,
    NEURONS,
    OUTPUTS,
    SIZE,
    SMALLEST,
    SOURCES,
)
from fortress.lab.kernel.maths import happens

_ALLELES = 256
_NUDGE = 32


@compiled
def develop(me: Record, layered: bool) -> None:
    """Build its network and its body from its genes."""
    genes = me.genes
    for neuron in range(NEURONS):
        first = neuron * NEURON_GENES
        choices = INPUTS + NEURONS
        if layered:
            choices = INPUTS if neuron < FIRST_LAYER else INPUTS + FIRST_LAYER
        steepness = scaled(genes[first + 2 * SOURCES + 1], 0.5, 4.0)
        me.thresholds[neuron] = steepness * scaled(genes[first + 2 * SOURCES], -1.0, 1.0)
        for way in range(SOURCES):
            me.sources[neuron * SOURCES + way] = genes[first + way] % choices
            weight = scaled(genes[first + SOURCES + way], -4.0, 4.0)
            me.weights[neuron * SOURCES + way] = steepness * weight
    skipped = FIRST_LAYER if layered else 0
    for output in range(OUTPUTS):
        me.outputs[output] = INPUTS + skipped + genes[FIRST_OUTPUT + output] % (NEURONS - skipped)
    me.size = scaled(genes[SIZE], SMALLEST, LARGEST)
    me.reach = 1.5 * _talent(genes, 0)
    me.sight = 14.0 * _talent(genes, 1)
    me.top_speed = 0.7 * _talent(genes, 2)


@inlined
def scaled(gene: int, least: float, most: float) -> float:
    return least + (most - least) * gene / (_ALLELES - 1)


@compiled
def draw_genes(state: Record, genes: Table) -> None:
    for place in range(GENES):
        genes[place] = below(state, _ALLELES)


@compiled
def inherit(state: Record, mother: Table, father: Table, mutation: float, genes: Table) -> None:
    """The cut falls between neurons, so that none is broken."""
    cut = NEURON_GENES * (1 + below(state, NEURONS))
    for place in range(GENES):
        gene = int(mother[place] if place < cut else father[place])
        if happens(state, mutation):
            nudged = min(max(gene + below(state, 2 * _NUDGE + 1) - _NUDGE, 0), _ALLELES - 1)
            gene = nudged if below(state, 2) else below(state, _ALLELES)
        genes[place] = gene


@inlined
def _talent(genes: Table, trait: int) -> float:
    """Reach, sight and speed share one budget."""
    whole = 3.0 + genes[FIRST_SHARE] + genes[FIRST_SHARE + 1] + genes[FIRST_SHARE + 2]
    return float(0.5 + 1.5 * (1.0 + genes[FIRST_SHARE + trait]) / whole)
