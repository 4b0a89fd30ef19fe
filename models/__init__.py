"""The bundled models, one folder for each language."""
