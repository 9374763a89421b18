"""Many topics, on many processes or machines."""
