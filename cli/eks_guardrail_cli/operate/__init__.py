"""The commands that change tags, or work with the deployed stack."""
