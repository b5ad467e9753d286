"""Dealing: from a level, a first tile and a seed to a layout."""
