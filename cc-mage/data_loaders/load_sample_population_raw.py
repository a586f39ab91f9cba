from shipway.mage.blocks import read_source

if "data_loader" not in globals():
    from mage_ai.data_preparation.decorators import data_loader


@data_loader
def load(run, **kwargs):
    """The tidy copy in raw_data/, as text under the publisher's own headers."""
    return read_source(run, "sample-population")
