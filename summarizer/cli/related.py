"""`summarizer digest`, `summarizer vector` and `summarizer topics`."""
