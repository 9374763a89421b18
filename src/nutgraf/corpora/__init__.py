"""Research collections: topics files, NIST layouts and story folders."""
