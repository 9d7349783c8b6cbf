"""Each limit of the file format, and a way to make a text of any size against it."""

import fortress
from tests.support.texts import POND, filled_map, with_settings

ANT = "a - Ant\n-- NODES --\n0: idle\n-- EDGES --\n"


def commented(size):
    """As we would write it, since the limit holds for that form too."""
    rest = "\n" + fortress.dumps(fortress.parse(POND))
    return "// ".ljust(size - len(rest), "x") + rest


def entities(count):
    return "".join(f"{chr(0x4E00 + number)}\n-- NODES --\n0: idle\n" for number in range(count))


def stacked(count):
    return f"{ANT}-- INIT ENT POS --\n" + "a-[1, 1]\n" * count


LIMITS = {
    "text": (2**20, commented),
    "width": (64, lambda width: ANT + filled_map("a", width, 3)),
    "height": (64, lambda height: ANT + filled_map("a", 3, height)),
    "instances": (168, stacked),
    "entities": (64, entities),
    "edges": (20_000, lambda count: ANT + "".join(f"0-0: step {n + 1}\n" for n in range(count))),
    "step": (10**6, lambda n: f"{ANT}0-0: step {n}"),
    "within": (10**6, lambda n: f"{ANT}0-0: within a {n}"),
    "chance": (100, lambda n: f"{ANT}0-0: chance {n}"),
    "ticks": (10**6, lambda n: with_settings(POND, f"win: ticks {n}")),
    "inactive_limit": (10**6, lambda n: with_settings(POND, f"inactive_limit: {n}")),
    "goal": (200, lambda count: with_settings(POND, "win: " + " and ".join(["no f"] * count))),
    "name": (80, lambda length: with_settings(POND, "name: " + "🐺" * length)),
    "entity's name": (80, lambda length: POND.replace("Heron", "e\u0301" * length)),
    "notes": (2000, lambda length: with_settings(POND, "notes: " + "\\\\" * length)),
    "seed": (100, lambda length: with_settings(POND, "seed: " + "7" * length)),
}
