"""Add a column of summaries to a data frame, on every core."""

from pathlib import Path

import pandas

from summarizer import Summary, extract_many

if __name__ == "__main__":
    article = Path(__file__).with_name("article.txt").read_text(encoding="utf-8")
    frame = pandas.DataFrame({"title": ["地铁四号线开通", "缺少正文"], "text": [article, None]})
    results = extract_many(frame.to_dict("records"), sentences=1)
    frame["summary"] = [r.text if isinstance(r, Summary) else None for r in results]
    print(frame[["title", "summary"]].to_csv(index=False))
