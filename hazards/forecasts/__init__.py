"""Who survives: the real rules, played on copies of the campaign."""
