from shipway.mage.blocks import open_run

if "data_loader" not in globals():
    from mage_ai.data_preparation.decorators import data_loader


@data_loader
def load(*fetched, **kwargs):
    """Pick each source's release: the latest, or source_release_version."""
    return open_run(kwargs)
