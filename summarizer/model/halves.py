"""A model stores float16, which has so few values that a table converts it quickest."""

import numpy as np

from summarizer._util.arrays import Floats

VALUES = np.nan_to_num(np.arange(2**16, dtype=np.uint16).view(np.float16)).astype(np.float32)

_ROWS_AT_ONCE = 512  # Their indices stay in the processor's cache.


def converted(stored: Floats, table: Floats, spare_rows: int) -> Floats:
    """Each value's entry in `table`, a function of `VALUES`; then some rows of zeros."""
    codes = stored.astype(np.float16, copy=False).view(np.uint16)
    result = np.zeros((len(codes) + spare_rows, codes.shape[1]), dtype=np.float32)
    for start in range(0, len(codes), _ROWS_AT_ONCE):
        rows = codes[start : start + _ROWS_AT_ONCE]
        table.take(rows, out=result[start : start + len(rows)], mode="wrap")
    return result
