import pytest

from summarizer.readers import Reading, expand, read_records


@pytest.fixture
def notices():
    return []


@pytest.fixture
def read(tmp_path, notices):
    def read(name, content, **options):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return list(
            read_records(expand([tmp_path / name]), Reading(**options, notify=notices.append))
        )

    return read
