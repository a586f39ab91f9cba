from shipway.mage.feeds import fetch_feeds

if "data_loader" not in globals():
    from mage_ai.data_preparation.decorators import data_loader


@data_loader
def load(**kwargs):
    """On a scheduled run, ask the publisher for new bytes, and keep them in files/."""
    return fetch_feeds(kwargs)
