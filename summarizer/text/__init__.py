"""Text with no language of its own: markup, wrapping, folding, dictionaries, detection."""
