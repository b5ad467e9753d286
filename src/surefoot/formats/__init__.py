"""Positions, boards, replays and links, as text and bytes."""
