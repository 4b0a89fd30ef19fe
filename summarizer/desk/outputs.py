"""What the reader says of each unit and of each piece. All are log odds."""

# Junk starts or stops at a switch.
MARKS = ("junk", "tag_start", "tag_end", "tag_inside", "switch")
RATINGS = (
    "news",  # It is part of the main news.
    "summary",  # It belongs in a summary.
    "opening",  # A summary may open with it.
    "ending",  # A sentence may stop after it.
    "follows_gap",  # Were it in a summary, the piece before it would not be.
    "overturned",  # The article denies, corrects or updates it.
    "runs_on",  # It has no closing mark, and its sentence goes on.
    "paper",  # The text is a paper or its abstract, not news.
)
LONGEST_TAG = 16  # Units.
