"""Cheng and Lapata's sentence extractor: what it reads, the network, and its file."""
