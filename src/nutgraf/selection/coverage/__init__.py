"""Learned coverage, the default method: concepts, their weights, candidates, flow and the search."""
