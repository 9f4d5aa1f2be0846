"""The task `mistake`: a finished drill that is right, or has one error that children really make."""

TASK = "mistake"
