"""How a sentence is worded: shorter forms, what it presupposes, names."""
