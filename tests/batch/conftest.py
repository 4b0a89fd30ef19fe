import pytest

from tests.samples import corpus, write_jsonl


@pytest.fixture(scope="package")
def archive(tmp_path_factory):
    """An input long enough to interrupt, and the bytes of an unbroken run."""
    from summarizer.cli import main

    folder = tmp_path_factory.mktemp("archive")
    path = write_jsonl(folder / "in.jsonl", [*corpus(500), {"id": "bad"}] * 8)
    main(["batch", str(path), "-o", str(folder / "out.jsonl"), "--quiet", "--workers", "1"])
    return path, (folder / "out.jsonl").read_bytes()
