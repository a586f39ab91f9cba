"""The one exception that a user is meant to read."""


class ShipwayError(Exception):
    """A mistake the user can put right. The message gives the cause and the fix."""
