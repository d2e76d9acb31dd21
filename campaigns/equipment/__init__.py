"""The equipment tables: the shared ones in the admin, each campaign's own, and their files."""
