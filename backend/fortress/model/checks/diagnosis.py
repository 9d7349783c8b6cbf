"""Everything that there is to say about a fortress, in one pass."""

from collections.abc import Iterable

from fortress.model.checks.advice import machine_advice, world_advice
from fortress.model.checks.diagnostics import MOST_ERRORS, Diagnostic, capped
from fortress.model.checks.level_advice import level_advice
from fortress.model.checks.traps import trap_advice
from fortress.model.checks.validation import find_errors
from fortress.model.fortress import Fortress

# After these the search for errors may have stopped early, so no entity is known to be sound.
_FINAL_CODES = {"limit", "newer-version"}


def diagnose(fortress: Fortress, known: Iterable[Diagnostic] = ()) -> list[Diagnostic]:
    """Errors, then advice on the parts that are sound.

    `known` is what reading the fortress has already found. An error there stands for any other
    at the same path.
    """
    found = list(known)
    explained = {earlier.path for earlier in found if earlier.severity == "error"}
    found += capped(fault for fault in find_errors(fortress) if fault.path not in explained)
    errors = [fault for fault in found if fault.severity == "error"]
    if len(errors) >= MOST_ERRORS or any(fault.code in _FINAL_CODES for fault in errors):
        return found
    faulty = {fault.path[:2] for fault in errors}
    for number, entity in enumerate(fortress.entities):
        if ("entities", number) not in faulty:
            found += machine_advice(("entities", number), entity)
    if errors:
        return found
    # Classic rules can run none of the fixes.
    traps = trap_advice(fortress) if fortress.map and fortress.rules == "online" else ()
    levels = level_advice(fortress) if fortress.map else ()
    return [*found, *world_advice(fortress), *levels, *traps]
