"""The HTTP service: one process speaks HTTP, and a pool of others does the work.

A request goes through `gate`, `pool` and `worker` in the first, and through `worker_main`,
`routes` and `answers` in one of the others.

Its modules import the `server` extra, so this one imports none of them.
"""
