import json
import shutil
from dataclasses import replace

import pytest

from summarizer import Summarizer, SummarizerError
from summarizer.model import load_model, save_model, storage
from tests.samples import ARTICLE, FIXTURES, SAMPLES, corpus

# Saved by that release's `corpus` and `weights`. Never regenerate them.
RELEASE_0_2 = FIXTURES / "release-0.2"


@pytest.fixture
def folder(small_model, tmp_path):
    return shutil.copytree(small_model, tmp_path / "model")


def edit_manifest(folder, **changes):
    path = folder / "manifest.json"
    path.write_text(json.dumps(json.loads(path.read_bytes()) | changes))


def test_a_model_of_format_1_opens_with_the_same_results(all_prose):
    """Never regenerate this fixture: it stands for the models that users have saved."""
    summarizer = Summarizer(FIXTURES / "model-format-1")
    expected = json.loads((FIXTURES / "model-format-1.json").read_bytes())
    assert summarizer.model().fingerprint == expected["fingerprint"]
    assert summarizer.model().tokenizer.user_dict == {"地铁公交"}
    for case in expected["cases"]:
        summary = summarizer.extract(case["text"], method="word2vec-lda")
        assert summary.text == case["summary"]
        assert [sentence.score for sentence in summary.sentences] == pytest.approx(
            case["scores"], abs=1e-4
        )
        assert summarizer.keywords(case["text"], method="lda") == case["keywords"]
        assert summarizer.extract(case["text"]).sentences[0].factors["correction"] != 1


@pytest.mark.parametrize(
    ("code", "fingerprint"), [("zh", "d630525ba80b5291"), ("en", "90615e60b7f82fb0")]
)
def test_a_copy_of_a_bundled_correction_gives_way_to_the_reader(code, fingerprint):
    manifest = json.loads((RELEASE_0_2 / code / "manifest.json").read_bytes())
    summarizer = Summarizer(RELEASE_0_2 / code)
    model = summarizer.model()
    assert "correction" in manifest["weights"] and model.weights == {}
    assert (model.fingerprint, model.settings) == (fingerprint, manifest["settings"])
    factors = summarizer.extract(SAMPLES[code]).sentences[0].factors
    assert "news" in factors and "correction" not in factors


def test_a_correction_that_a_user_fitted_still_takes_effect(all_prose, tmp_path):
    """It was fitted on articles whose summary is their fourth sentence."""
    model = load_model(RELEASE_0_2 / "zh-fitted")
    plain = replace(model, weights={"word2vec-lda": model.weights["word2vec-lda"]})
    for record in corpus(5, seed=5):
        found, before = (Summarizer(m).extract(record["text"]).candidates for m in (model, plain))
        assert max(found, key=lambda sentence: sentence.factors["correction"]) is found[3]
        assert found[3].score > 2 * before[3].score
        assert found[0].factors["position"] == 0.9  # The choice of its grid search.
    assert save_model(model, tmp_path) == "7ce8bead79656677"


def test_saving_what_was_loaded_changes_nothing(folder, tmp_path):
    model = load_model(folder)
    assert save_model(model, tmp_path / "copy") == model.fingerprint


@pytest.mark.parametrize("name", ["manifest", "vectors", "words", "topic_log_counts"])
@pytest.mark.parametrize("damage", ["missing", "cut"])
def test_damage_names_the_file(folder, name, damage):
    (path,) = folder.glob(f"{name}*")
    path.unlink() if damage == "missing" else path.write_bytes(path.read_bytes()[:100])
    with pytest.raises(SummarizerError, match=path.name):
        Summarizer(folder)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"format_version": 2}, "format version 2.*upgrade"),
        ({"files": {"words": "../../secret.json"}}, "not the name of a model file"),
        ({"language": "xx"}, "manifest.json is damaged"),
        ({"corpus": {}}, "'articles' is missing"),
        ({"weights": {"correction": {"pair_count": ["a"]}}}, "manifest.json is damaged"),
        ({"weights": {"correction": {"from_the_future": [1]}}}, "from_the_future.*upgrade"),
    ],
)
def test_a_wrong_manifest_is_refused(folder, changes, message):
    edit_manifest(folder, **changes)
    with pytest.raises(SummarizerError, match=message):
        Summarizer(folder).summarize(ARTICLE)


def test_replacing_takes_a_flag_and_spares_other_files(folder):
    model = load_model(folder)
    (folder / "notes.txt").write_text("mine")
    with pytest.raises(SummarizerError, match="--overwrite"):
        save_model(model, folder)
    save_model(replace(model, vectors=model.vectors * 2), folder, overwrite=True)
    assert len(list(folder.glob("vectors*"))) == 1
    assert (folder / "notes.txt").read_text() == "mine"


def test_a_folder_that_is_not_a_model_is_never_touched(folder, tmp_path):
    (site := tmp_path / "site").mkdir()
    (site / "manifest.json").write_text('{"name": "topic"}')
    with pytest.raises(SummarizerError, match="is not a model"):
        save_model(load_model(folder), site, overwrite=True)
    assert [path.name for path in site.iterdir()] == ["manifest.json"]


@pytest.mark.parametrize("writes", range(6))
def test_a_crash_at_any_write_leaves_the_old_model(folder, monkeypatch, writes):
    old, write, left = load_model(folder), storage.write_whole, iter(range(writes))

    def crashing(*arguments):
        if next(left, None) is None:
            raise OSError(28, "No space left on device")
        write(*arguments)

    monkeypatch.setattr(storage, "write_whole", crashing)
    with pytest.raises(SummarizerError, match="No space left"):
        save_model(replace(old, vectors=old.vectors * 2), folder, overwrite=True)
    assert load_model(folder).fingerprint == old.fingerprint


def test_a_reader_overtaken_by_a_writer_gets_the_new_model(folder, monkeypatch):
    old, parse, saved = load_model(folder), storage._parse, []

    def overtaken(path, data):
        if not saved:
            saved.append(save_model(replace(old, vectors=old.vectors * 2), folder, overwrite=True))
        return parse(path, data)

    monkeypatch.setattr(storage, "_parse", overtaken)
    assert load_model(folder).fingerprint == saved[0]


def test_a_part_from_a_later_release_is_saved_again(folder, tmp_path):
    name = f"novelty-{storage._digest(b'[1]')}.json"
    (folder / name).write_bytes(b"[1]")
    files = json.loads((folder / "manifest.json").read_bytes())["files"]
    edit_manifest(folder, files=files | {"novelty": name})
    save_model(load_model(folder), tmp_path / "copy")
    assert load_model(tmp_path / "copy").unknown_parts == {"novelty": (name, b"[1]")}


def test_site_tags_outlast_a_release_that_forgets_their_file(tmp_path):
    folder = shutil.copytree(FIXTURES / "model-format-1-tags", tmp_path / "model")
    files = json.loads((folder / "manifest.json").read_bytes())["files"]
    name = files.pop("site_tags")
    edit_manifest(folder, files=files)
    assert len(load_model(folder).site_tags.tags) == 4
    (folder / name).write_bytes(b"cut")
    with pytest.raises(SummarizerError, match=name):
        load_model(folder)
