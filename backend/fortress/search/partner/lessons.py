"""Teaching by playing: a machine that moves as a player did."""

import math
from collections.abc import Sequence
from dataclasses import replace

from fortress.engine.inputs import dice
from fortress.model.editing import with_entity
from fortress.model.fortress import Fortress, Node
from fortress.model.sentences import counted, describe_action, describe_machine
from fortress.model.vocabulary import ACTIONS
from fortress.search.partner.fitting import fit, fit_one_mode
from fortress.search.partner.ideas import Lesson, Replay
from fortress.search.partner.modes import Modes, Repertoire, tests_about
from fortress.search.partner.notes import with_true_notes
from fortress.search.partner.recordings import record
from fortress.search.partner.rivals import with_rival
from fortress.search.partner.seats import Seat
from fortress.search.partner.trials import Trials, require_triable
from fortress.work import Work

_MOST_WATCHED = 8  # entities
_KEYS_PER_CHOICE = 150  # to tell two modes apart, and as many again for each further one
_CHANCE = 0.3  # an agreement below this is little more than luck


def teach(world: Fortress, glyph: str, replays: Sequence[Replay], seed: str) -> Work[Lesson]:
    require_triable(world)
    pupil = world.entity(glyph)
    if not pupil.playable:
        raise ValueError(f"{pupil.label} has no play_ node, so no key moves it")
    recording = record(world, glyph, replays)
    seat = Seat(pupil, [n for n, node in enumerate(pupil.nodes) if ACTIONS[node.action].plays])
    watched = recording.nearest_glyphs(_MOST_WATCHED)
    repertoire = Repertoire(seat.deeds(watched), tests_about(watched, {"step": range(2, 6)}))
    rng = dice(seed)
    if seat.is_conditional:
        # Learned edges would keep it there when its maker's edges say that it must leave.
        yield 0.0
        best = fit_one_mode(repertoire, recording)
        taught = seat.filled_with(repertoire.deeds[best.modes.deeds[0]])
    else:
        best = yield from fit(rng, repertoire, recording)
        taught = seat.filled(repertoire, best.modes)
    # Alert, so that it sees the board that the player saw.
    taught = replace(taught, alert=True)
    aimed = [Node(action, one) for one in world.labels() for action in ("chase", "flee")]
    deeds = [*repertoire.deeds, Node("move"), *aimed]
    single = max(deeds, key=lambda deed: recording.chances(deed).mean())
    keys = len(recording.keys)
    doubt = _doubt(best.modes, best.agreement, keys)
    trials = Trials(rng, math.inf)
    rivalry, rivalry_message = with_rival(world, taught, trials)
    return Lesson(
        fortress=with_true_notes(with_entity(world, taught), trials),
        rivalry=rivalry and with_true_notes(rivalry, trials),
        rivalry_message=rivalry_message,
        sentences=describe_machine(taught, world.labels()),
        keys=keys,
        agreement=round(best.agreement, 3),
        single_action=describe_action(single, world.labels(), "doing"),
        single_agreement=round(float(recording.chances(single).mean()), 3),
        needs_more_play=bool(doubt),
        message=doubt or f"It has learned these rules from {counted(keys, 'key')}.",
    )


def _doubt(modes: Modes, agreement: float, keys: int) -> str:
    wanted = _KEYS_PER_CHOICE * max(len(modes.deeds) - 1, 1)
    if keys < wanted:
        return f"This is a guess from {counted(keys, 'key')}. Play {wanted - keys} more, at least."
    if agreement < _CHANCE:
        return (
            "It finds no pattern in these keys. Play some more, and steadily:"
            " it can learn to wait, to wander, and to head for or away from something."
        )
    return ""
