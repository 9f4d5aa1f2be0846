"""What works on the answers of any family: answer banks and secret messages."""
