"""Shipped weights with their cards, and the format that they are stored in."""
