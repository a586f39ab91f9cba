from shipway.mage.blocks import audit_rows

if "data_exporter" not in globals():
    from mage_ai.data_preparation.decorators import data_exporter


@data_exporter
def export(run, *built, **kwargs):
    """Check the built rows against expectations.yaml, unseen by readers."""
    return audit_rows(run)
