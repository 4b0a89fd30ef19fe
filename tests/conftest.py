import pytest
from hypothesis import HealthCheck, settings

from tests.samples import corpus, without_junk
from training import train

settings.register_profile(
    "quick",
    max_examples=60,
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("quick")


@pytest.fixture(scope="session")
def small_model(tmp_path_factory):
    """The folder of a model trained on a hundred invented articles. Do not change it."""
    folder = tmp_path_factory.mktemp("small") / "model"
    with without_junk():
        train(corpus(100), folder, workers=1, topics=4)
    return folder


@pytest.fixture
def all_prose():
    with without_junk():
        yield


@pytest.fixture
def cli(capsys):
    """Runs `summarizer`, or another `main`, in this process: (status, output, messages)."""
    from summarizer.cli import main

    def run(*arguments, main=main):
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as exit:
            status = exit.code
        return (status, *capsys.readouterr())

    return run
