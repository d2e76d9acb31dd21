"""Who is in a campaign: invitations, roles, and codes that sign a player back in."""
