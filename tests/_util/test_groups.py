import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from summarizer._util.groups import Groups, is_among


@given(st.lists(st.integers(-5, 5), max_size=50))
def test_groups_against_numpy(values):
    hashes = np.array(values, dtype=np.int64) << 40
    groups = Groups.of(hashes)
    _, first, ids, size = np.unique(
        hashes, return_index=True, return_inverse=True, return_counts=True
    )
    assert [groups.first.tolist(), groups.id.tolist(), groups.size.tolist()] == [
        first.tolist(),
        ids.tolist(),
        size.tolist(),
    ]
    assert is_among(hashes, np.array([3, -2]) << 40).tolist() == [v in (3, -2) for v in values]
