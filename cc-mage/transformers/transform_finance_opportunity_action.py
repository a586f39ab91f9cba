import json

import pandas as pd

from shipway.mage.transform import into, shape

if "transformer" not in globals():
    from mage_ai.data_preparation.decorators import test, transformer

FROM_THE_PARENT = ["_load_id", "release_id", "source_row", "opportunity_id"]


@transformer
def transform(lookup, *sources, **kwargs):
    """A row for each action that an opportunity's sectors lead to. Connect a new source's transformer here too."""
    actions = shape(lookup)[["sector", "action_id", "action_name"]]
    opportunities = pd.concat([rows[[*FROM_THE_PARENT, "sectors"]] for rows in sources], ignore_index=True)
    opportunities["sector"] = opportunities.pop("sectors").map(json.loads)
    # A left join: a sector that the lookup lacks leaves action_id empty, which the audit refuses.
    rows = opportunities.explode("sector").merge(actions, on="sector", how="left")
    return into(rows, "modelled.finance_opportunity_action")


@test
def has_a_row_for_each_action_once(rows):
    repeated = rows[rows.duplicated(["release_id", "opportunity_id", "action_id"]) & rows["action_id"].notna()]
    assert repeated.empty, f"The lookup leads twice to {sorted(set(repeated['action_id']))}"
