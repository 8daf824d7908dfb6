"""The only code that changes anything in the account: tags."""
