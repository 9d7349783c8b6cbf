"""Every feature's tables, for the migrations to be checked against."""

from fortress.web.backpack.tables import BackpackItem
from fortress.web.core.database.tables import Base
from fortress.web.dataset.tables import Total
from fortress.web.drafts.tables import Draft
from fortress.web.inbox.tables import Notice
from fortress.web.level_counts.tables import LevelCount
from fortress.web.lineage.tables import Fork
from fortress.web.moderation.tables import Report
from fortress.web.reactions.tables import Like
from fortress.web.scores.tables import Score
from fortress.web.search.tables import SearchEntry
from fortress.web.sprites.tables import StoredGenerator

__all__ = [
    "BackpackItem",
    "Base",
    "Draft",
    "Fork",
    "LevelCount",
    "Like",
    "Notice",
    "Report",
    "Score",
    "SearchEntry",
    "StoredGenerator",
    "Total",
]
