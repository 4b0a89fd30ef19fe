"""The HTTP service: one process speaks HTTP, and a pool of others does the work.

    server -> app, gate -> pool -> worker  |  worker_main -> routes -> answers, desk

Its modules import the `server` extra, so this one imports none of them.
"""
