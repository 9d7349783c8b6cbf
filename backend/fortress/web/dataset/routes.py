from fastapi import APIRouter
from fastapi.responses import StreamingResponse

from fortress.web.core.database.transactions import Database, Transactions
from fortress.web.core.http.responses import attachment
from fortress.web.core.rate_limits.limiter import Rate, limited
from fortress.web.dataset import stats
from fortress.web.dataset.export import export_lines

router = APIRouter(tags=["data set"])


class JsonLines(StreamingResponse):
    media_type = "application/jsonl"


@router.get("/export", response_class=JsonLines, dependencies=limited(Rate.EXPORTING))
def export(begin: Transactions) -> JsonLines:
    """The listed fortresses, their entities, named sprites and lineage, a record to a line."""
    return JsonLines(export_lines(begin), headers=attachment("amorphous fortress", "jsonl"))


@router.get("/stats")
def get_stats(database: Database) -> stats.Stats:
    return stats.gather(database)
