"""A sweep's rows as a table."""

import numpy as np
import pandas as pd

from fortress.engine.codes import STATUSES
from fortress.experiments.plans import Plan
from fortress.experiments.running import Share, settings_of

_STATUSES = pd.array(STATUSES, dtype="str")


def table_of(plan: Plan, share: Share) -> pd.DataFrame:
    rows = share.rows
    settings = (np.repeat(column, rows.lengths) for column in settings_of(plan, share.runs))
    measured = (
        values if measure.may_be_missing else values.astype(np.int64)
        for measure, values in zip(plan.measures.values(), rows.values, strict=True)
    )
    columns = *settings, rows.ticks, _STATUSES.take(rows.statuses), *measured
    return pd.DataFrame(dict(zip(plan.columns, columns, strict=True)), copy=False)
