"""The reader, from articles that are labelled as an editor would."""
