from shipway.territories.block import build_gold

if "data_exporter" not in globals():
    from mage_ai.data_preparation.decorators import data_exporter


@data_exporter
def export(*upstream, **kwargs):
    """Build the Gold table that this block's configuration names: dataset, at, and optionally level."""
    return build_gold(kwargs)
