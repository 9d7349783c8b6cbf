"""Teaching by playing: a machine that moves as a player did."""

import math
from collections.abc import Sequence
from dataclasses import replace

from fortress.engine.inputs import Run, seeded_random
from fortress.model.characters import quote
from fortress.model.checks.traps import only_chases
from fortress.model.edits.machines import with_entity
from fortress.model.entity import Entity
from fortress.model.fortress import Fortress
from fortress.model.phrases import Condition
from fortress.model.prose.sentences import counted, describe_machine, describe_node
from fortress.model.rules import Node
from fortress.search.partner.judging.levels import swapped
from fortress.search.partner.judging.notes import with_true_notes
from fortress.search.partner.judging.trials import Trials, require_triable
from fortress.search.partner.movement.modes import Modes, Repertoire, conditions_about
from fortress.search.partner.results import Lesson
from fortress.search.partner.teaching.cues import cue_in
from fortress.search.partner.teaching.fitting import agreement_of, fit, fit_one_mode
from fortress.search.partner.teaching.pupils import Pupil
from fortress.search.partner.teaching.recordings import record
from fortress.search.partner.teaching.rivals import with_rival
from fortress.work import Work

_MOST_WATCHED = 8  # entities
_KEYS_PER_CHOICE = 150  # to tell two modes apart, and as many again for each further one
_CHANCE = 0.3  # an agreement below this is little more than luck


def teach(world: Fortress, glyph: str, replays: Sequence[Run], seed: str) -> Work[Lesson]:
    require_triable(swapped(world, replays[0].level if replays else 1))
    pupil = Pupil(world.entity(glyph))
    if refusal := pupil.refusal():
        raise ValueError(refusal)
    recording = record(world, glyph, replays, facing=pupil.steps_by_rules)
    watched = recording.nearest_glyphs(_MOST_WATCHED)
    conditions = conditions_about(watched, {"step": range(2, 6)})
    cue = cue_in(recording, conditions)
    site = pupil.site(cue)
    gaits = [gait for gait in site.actions(watched) if pupil.can_wait or not gait.inert]
    repertoire = Repertoire(gaits, conditions)
    rng = seeded_random(seed)
    # Learned edges would come before an edge of its maker's that is always followed.
    has_one_mode = site.is_conditional or site.has_standing_order

    def machine(repertoire: Repertoire, modes: Modes) -> Entity:
        first = repertoire.actions[modes.actions[0]]
        filled = site.filled_with(first) if has_one_mode else site.filled(repertoire, modes)
        # Alert, so that it sees the board that the player saw.
        return replace(pupil.finished(filled), alert=True)

    if has_one_mode:
        yield 0.0
        best = fit_one_mode(repertoire, recording)
    else:
        best = yield from fit(rng, repertoire, recording)
    taught = machine(repertoire, best.modes)
    if _gets_stuck(taught, world):
        used = [gaits[number] for number in best.modes.actions]
        seeks = {one: Node("seek", one.target) for one in used if one.action == "chase"}
        repertoire = Repertoire([seeks.get(gait, gait) for gait in gaits], conditions)
        # At nodes that it never reaches, these only have the engine count the ways.
        pathfinder = replace(pupil.entity, nodes=(*pupil.entity.nodes, *seeks.values()))
        recording = record(with_entity(world, pathfinder), glyph, replays)
        best = best._replace(agreement=agreement_of(best.modes, repertoire, recording))
        taught = machine(repertoire, best.modes)
    # To face what is not there is to go straight on, which is no way to say so.
    targets = watched if pupil.steps_by_rules else world.labels()
    aimed = [Node(name, one) for one in targets for name in ("chase", "flee")]
    actions = [*repertoire.actions, Node("move"), *aimed]
    single = max(actions, key=lambda action: recording.chances(action).mean())
    keys = len(recording.keys)
    doubt = _doubt(best.modes, best.agreement, keys)
    verdict = doubt or f"It has learned these rules from {counted(keys, 'key')}."
    trials = Trials(rng, math.inf)
    rivalry, rivalry_message = with_rival(world, taught, rng, [one.level for one in replays])
    return Lesson(
        fortress=with_true_notes(with_entity(world, taught), trials),
        rivalry=rivalry and with_true_notes(rivalry, trials),
        rivalry_message=rivalry_message,
        sentences=describe_machine(taught, world.labels()),
        keys=keys,
        agreement=round(best.agreement, 3),
        single_action=describe_node(pupil.as_mode(single), world.labels(), "doing"),
        single_agreement=round(float(recording.chances(single).mean()), 3),
        needs_more_play=bool(doubt),
        message=" ".join([verdict, *_changes_to_rules(pupil, cue)]),
    )


def _gets_stuck(taught: Entity, world: Fortress) -> bool:
    """Classic rules cannot seek, so nothing can be done about it there."""
    return world.rules == "online" and world.has_inner_walls and only_chases(taught)


def _changes_to_rules(pupil: Pupil, cue: Condition | None) -> list[str]:
    changes = []
    if pupil.reads_direction:
        changes.append("Its rules that went by the key now go by the way that it faces.")
    if pupil.uses_action_key and cue:
        changes.append(f"Where a rule asked for the action key, it asks {quote(str(cue))}.")
    elif pupil.uses_action_key:
        changes.append("You never pressed the action key, so it loses the rules that needed it.")
    return changes


def _doubt(modes: Modes, agreement: float, keys: int) -> str:
    wanted = _KEYS_PER_CHOICE * max(len(modes.actions) - 1, 1)
    if keys < wanted:
        return f"This is a guess from {counted(keys, 'key')}. Play {wanted - keys} more, at least."
    if agreement < _CHANCE:
        return (
            "It finds no pattern in these keys. Play some more, and steadily:"
            " it can learn to wait, to wander, and to head for or away from something."
        )
    return ""
