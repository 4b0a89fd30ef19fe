"""A model's weights, from articles with summaries."""
