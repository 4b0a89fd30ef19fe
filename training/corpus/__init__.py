"""Word2Vec and LDA, from a corpus."""
