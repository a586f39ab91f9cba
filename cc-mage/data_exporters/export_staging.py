from shipway.mage.blocks import stage_rows

if "data_exporter" not in globals():
    from mage_ai.data_preparation.decorators import data_exporter


@data_exporter
def export(registry, *frames, **kwargs):
    """Bulk-copy the transformed rows to staging tables that belong to this run alone."""
    return stage_rows(frames, kwargs)
