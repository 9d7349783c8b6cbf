"""Who might be found where, and how they may behave. Each name is an example's or a sprite's."""

import json
from pathlib import Path

from fortress.search.partner.results import Role

_TABLE = json.loads(Path(__file__).with_suffix(".json").read_bytes())
PLACES: dict[str, dict[Role, list[str]]] = _TABLE["places"]
NAMES = {name for roles in PLACES.values() for names in roles.values() for name in names}
# The behaviours that one of a role may have toward another, so that no rabbit hunts a wolf.
MANNERS: dict[Role, dict[str, list[str]]] = _TABLE["manners"]
