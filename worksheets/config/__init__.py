"""What users write, read into a Request."""
