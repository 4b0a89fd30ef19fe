import os

import pytest

from summarizer import SummarizerError
from summarizer.parallel import map_records
from summarizer.records import Failure, Record


def dies_of_poison(records):
    if any(record.text == "poison" for record in records):
        os._exit(1)
    return [record.id for record in records]


def always_dies(records):
    os._exit(1)


def test_a_record_that_kills_its_worker_fails_alone():
    records = [Record(f"line {n}", n, "poison" if n == 20 else "") for n in range(300)]
    results = [result for _, result in map_records(dies_of_poison, records, 2)]
    assert results.pop(20) == Failure(20, "line 20: this record keeps killing its worker")
    assert results == [n for n in range(300) if n != 20]


def test_workers_that_always_die_end_the_run():
    with pytest.raises(SummarizerError, match="keep dying"):
        list(map_records(always_dies, [Record("line 1", 1)], 2))


@pytest.mark.parametrize("workers", [0, 2])
def test_a_pause_brings_the_results_so_far(workers):
    def records():
        yield from (Record(f"line {n}", n) for n in range(5))
        yield None
        raise AssertionError("read past the pause")

    results = map_records(dies_of_poison, records(), workers)
    assert [next(results)[1] for _ in range(5)] == [0, 1, 2, 3, 4]
    results.close()
