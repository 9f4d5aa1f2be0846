"""Figures as data, and the parts that families share."""
