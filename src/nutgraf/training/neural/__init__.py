"""Fitting the neural extractor."""
