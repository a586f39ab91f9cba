from shipway.spatial.blocks import enrich_rows

if "data_exporter" not in globals():
    from mage_ai.data_preparation.decorators import data_exporter


@data_exporter
def export(run, **kwargs):
    """Apply the operators under `enrich` in dataset.yaml to the staged rows."""
    enrich_rows(run)
