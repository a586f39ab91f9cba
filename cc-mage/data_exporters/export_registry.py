from shipway.mage.blocks import register_releases

if "data_exporter" not in globals():
    from mage_ai.data_preparation.decorators import data_exporter


@data_exporter
def export(run, **kwargs):
    """Record each publisher and release in the registry tables."""
    return register_releases(run)
