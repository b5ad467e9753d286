"""Everything that the coach says."""
