"""Pages → PDF and PNG."""
