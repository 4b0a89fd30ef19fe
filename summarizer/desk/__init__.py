"""The reader: one small network that marks junk, rates clauses and finds tags, as an editor would.

units -> inputs -> network -> junk -> clauses; `reader.read` goes the whole way.
"""
