"""The families whose answers are worked out directly. Each folder is one."""
