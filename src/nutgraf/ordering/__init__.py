"""The order in which chosen sentences are told, and their paragraphs."""
