"""The list of campaigns, starting one, and a campaign's front page."""
