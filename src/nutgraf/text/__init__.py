"""Documents become one Cluster of arrays: sentences, terms, copies and stories."""
