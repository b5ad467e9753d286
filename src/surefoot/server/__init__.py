"""Serves the built site, and keeps the totals of winning times. It never sees a board."""
