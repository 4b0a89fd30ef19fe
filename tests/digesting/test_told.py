from summarizer import Summarizer
from summarizer.digesting.agreement import Statement, bigrams_of
from summarizer.digesting.candidates import Candidate
from summarizer.digesting.reports import Report
from summarizer.digesting.told import Told
from summarizer.records import Record


def candidate(text):
    report = Report(Record("test", 1, text), Summarizer().read(text), None)
    statement = Statement(report, 0, 1.0, None, frozenset())
    return Candidate(statement, report.cutter.whole(0), text, bigrams_of(text), 1.0, False)


def test_a_retelling_is_less_fresh_than_another_fact():
    told = Told()
    first = candidate("云帆汽车12日宣布其股票自明天起恢复交易。")
    assert told.freshness(first) == 1
    told.add(first)
    other, retold, same_day = (
        told.freshness(candidate(text))
        for text in (
            "工厂的三千名员工已经全部回到各自的岗位。",
            "云帆汽车发布公告称公司股票即将复牌。",
            "云帆汽车12日发布公告称公司股票即将复牌。",
        )
    )
    assert other > 0.95 > 0.7 > retold > same_day
