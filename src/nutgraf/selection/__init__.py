"""Which sentences go in: one module a method, and the pickers that they share."""
