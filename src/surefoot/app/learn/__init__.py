"""The next step, practice and the first lesson."""
