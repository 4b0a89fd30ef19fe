"""A site's own tags, from articles that its editors tagged."""
