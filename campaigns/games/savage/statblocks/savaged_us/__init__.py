"""The character export of savaged.us, an online builder, read as a stat block."""
