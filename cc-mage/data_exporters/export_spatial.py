from shipway.spatial.blocks import map_and_refresh

if "data_exporter" not in globals():
    from mage_ai.data_preparation.decorators import data_exporter


@data_exporter
def export(run, *published, **kwargs):
    """Bring the `mapping` and `views` of dataset.yaml up to date. Unchanged ones are left alone."""
    map_and_refresh(run)
