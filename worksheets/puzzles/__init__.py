"""The deep families, which search for their problems. Each folder is one."""
