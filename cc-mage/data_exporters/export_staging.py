from shipway.mage.blocks import stage_rows

if "data_exporter" not in globals():
    from mage_ai.data_preparation.decorators import data_exporter


@data_exporter
def export(registry, *frames, **kwargs):
    """Bulk-copy the rows to staging tables of this run's own."""
    return stage_rows(frames, kwargs)
