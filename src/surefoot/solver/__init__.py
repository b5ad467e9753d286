"""The solver: deductions, exact odds and the best guess. It is given a position, never a layout."""
