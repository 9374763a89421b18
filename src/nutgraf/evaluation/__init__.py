"""Scores for any system's summaries: ROUGE, Pyramid, reading faults and significance."""
