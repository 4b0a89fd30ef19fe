"""The `default` method."""
