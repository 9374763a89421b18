"""Labels and fitting. Nothing on the summarizing path imports this."""
