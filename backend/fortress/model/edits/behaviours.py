"""Ready-made behaviours, grafted onto whatever machine an entity already has.

The rows of behaviours.json are explained where the studio reads them, in edits/behaviours/table.ts.
Classic rules cannot hold most of them, so for the design partner classic_behaviours.json has other
parts, in version 1. There a part may be `only` for one that is "still" or "moving", and a rule may
be `from` "*", which is every node that does not end the entity.
"""

import json
from dataclasses import replace
from itertools import permutations
from pathlib import Path

from fortress.model.edits.grafts.binding import Row, bound
from fortress.model.edits.grafts.grafting import homes, with_graft
from fortress.model.edits.grafts.life_cycle import breeding_on_food
from fortress.model.edits.grafts.meetings import turned_solid, with_fair_meeting
from fortress.model.edits.grafts.supplies import with_helpers, with_numbers
from fortress.model.edits.grafts.weapons import (
    kills_only_by_weapon,
    scoring_by_weapons,
    scoring_once,
)
from fortress.model.edits.machines import with_entity
from fortress.model.entity import Entity
from fortress.model.fortress import Fortress

_TABLE: dict[str, Row] = json.loads(Path(__file__).with_suffix(".json").read_bytes())
# Only a maker decides who is the player.
BEHAVIOURS = {name: row for name, row in _TABLE.items() if name != "be the player"}
_CLASSIC_PARTS: dict[str, list[Row]] = json.loads(
    Path(__file__).with_name("classic_behaviours.json").read_bytes()
)


def add_behaviour(fortress: Fortress, name: str, glyph: str, target: str) -> Fortress:
    row = BEHAVIOURS[name]
    if fortress.rules == "classic" and name in _CLASSIC_PARTS:
        row = {"parts": _CLASSIC_PARTS[name]}
    fortress, helpers = with_helpers(fortress, row, glyph, target)
    fortress, names = with_numbers(fortress, row, glyph)
    glyphs = {"self": glyph, "target": target, **helpers}
    before = fortress.entity(glyph)
    is_armed = (
        row.get("by_weapon")
        and _kind(before) == "played"
        and kills_only_by_weapon(fortress, before, fortress.entity(target))
    )
    for graft in row["parts"]:
        changing = glyphs[graft.get("on", "self")]
        if not _suits(graft, fortress.entity(changing), fortress.entity(target)):
            continue
        if graft.get("solid") and not fortress.entity(changing).solid:
            fortress = turned_solid(fortress, changing)
        grafted = with_graft(fortress, changing, bound(graft, glyphs, names))
        fortress = with_entity(fortress, grafted)
    if row.get("life_cycle"):
        fortress = with_entity(fortress, breeding_on_food(fortress.entity(glyph)))
    for catcher, victim in permutations(dict.fromkeys(glyphs.values()), 2):
        fortress = with_fair_meeting(fortress, catcher, victim)
    if glyph != target:
        fortress = scoring_by_weapons(fortress, glyph, target)
        fortress = scoring_by_weapons(fortress, target, glyph)
    if is_armed:
        fortress = with_entity(fortress, replace(fortress.entity(glyph), whenever=before.whenever))
    for involved in dict.fromkeys(glyphs.values()):
        fortress = with_entity(fortress, scoring_once(fortress.entity(involved)))
    return fortress


def _suits(graft: Row, entity: Entity, target: Entity) -> bool:
    home = entity.nodes[homes(entity.nodes)[0]]
    return (
        graft.get("only") in (None, _kind(entity), "moving" if home.moves else "still")
        and graft.get("against") in (None, _kind(target))
        and home.action not in graft.get("except", ())
    )


def _kind(entity: Entity) -> str:
    return "played" if any(node.listens for node in entity.nodes) else "unplayed"
