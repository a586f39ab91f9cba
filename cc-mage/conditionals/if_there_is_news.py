if "condition" not in globals():
    from mage_ai.data_preparation.decorators import condition


@condition
def there_is_news(fetched, *others, **kwargs):
    """Skip the rest of the run when what is loaded is already the newest file."""
    return fetched["news"]
