"""The public names, where tiles are `(row, column)` and long jobs simply run."""
