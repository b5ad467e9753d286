"""What the games add up to."""
