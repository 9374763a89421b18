"""Files, folders and addresses become Documents: one module a format."""
