"""One digest of several reports on a story.

reports -> what is stale or denied -> candidates -> agreement -> choice; `digest_of` goes the way.
"""

from summarizer.digesting.result import Digest, DigestSentence, digest_of

__all__ = ["Digest", "DigestSentence", "digest_of"]
