from shipway.mage.blocks import serve_releases

if "data_exporter" not in globals():
    from mage_ai.data_preparation.decorators import data_exporter


@data_exporter
def export(run, *published, **kwargs):
    """Point the _latest_v views at the newest approved, loaded release."""
    return serve_releases(run)
