"""The coach: hints, review, lessons and progress."""
