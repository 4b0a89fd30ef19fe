import pytest

from summarizer.languages.zh.script import fold


@pytest.mark.parametrize(
    ("text", "folded"),
    [
        ("\u2f08\u2f2f智能", "人工智能"),
        ("\u2ed3\u2ecb\u2f3e\u2fba\uf9dd", "长车户马利"),
        ("隨著油價上漲，這意味著", "随着油价上涨,这意味着"),
        ("衞生署説麻痺", "卫生署说麻痹"),
        ("著名作家的著作成效顯著", "著名作家的著作成效显著"),
        ("他著有专著，原著是什么", "他著有专著,原著是什么"),
    ],
)
def test_spellings_of_one_word_fold_alike(text, folded):
    assert fold(text) == folded
