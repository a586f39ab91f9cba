from shipway.mage.blocks import record_failure

if "callback" not in globals():
    from mage_ai.data_preparation.decorators import callback


@callback("failure")
def on_failure(*outputs, **kwargs):
    """Write the error to the load ledger, and drop the staging tables of this run."""
    record_failure(kwargs)
