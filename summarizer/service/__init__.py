"""The HTTP service. Its modules import FastAPI, so this one imports none of them."""
