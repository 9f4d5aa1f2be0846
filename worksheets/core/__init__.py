"""What every other package shares: errors, chance, numbers, figures and the family interface."""
