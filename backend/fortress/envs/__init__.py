"""Any playable fortress as an environment to learn in. Importing this registers `Fortress-v0`."""

from fortress.extras import require_research

require_research("gymnasium", "pettingzoo")

import gymnasium  # noqa: E402

from fortress.envs.parallel import FortressParallelEnv  # noqa: E402
from fortress.envs.single import FortressEnv  # noqa: E402
from fortress.envs.vector import FortressVectorEnv  # noqa: E402

__all__ = ["FortressEnv", "FortressParallelEnv", "FortressVectorEnv"]

gymnasium.register(
    "Fortress-v0",
    entry_point="fortress.envs:FortressEnv",
    vector_entry_point="fortress.envs:FortressVectorEnv",
)
