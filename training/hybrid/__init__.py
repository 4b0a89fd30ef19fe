"""The network of the `hybrid` method."""
