"""Every feature's tables, for the migrations to be checked against."""

from fortress.web.backpack.tables import Keepsake
from fortress.web.core.tables import Base
from fortress.web.moderation.tables import Report
from fortress.web.reactions.tables import Like
from fortress.web.scores.tables import Score

__all__ = ["Base", "Keepsake", "Like", "Report", "Score"]
