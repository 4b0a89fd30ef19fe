"""`summarize` in a Flask view. From this folder: gunicorn --preload --workers 2 flask_app:app"""

from flask import Flask, request

from summarizer import SummarizerError, summarize

app = Flask(__name__)
app.config["MAX_CONTENT_LENGTH"] = 1_000_000

# With --preload this runs before gunicorn forks, so the workers share one warm model.
summarize("地铁今天开通。")


@app.post("/summary")
def summary() -> dict[str, str] | tuple[dict[str, str], int]:
    try:
        return {"summary": summarize(request.form["text"], max_chars=120)}
    except SummarizerError as error:
        return {"error": str(error)}, 400
