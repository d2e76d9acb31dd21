"""People who can sign in: their accounts, sessions and one-use links, and the admin site."""
