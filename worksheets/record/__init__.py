"""Sheets ⇄ JSON. A record is the user's archive, and must open in every later release."""
