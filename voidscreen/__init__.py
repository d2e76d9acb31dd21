"""The server, its settings and its command line, and the lists that wire the rest together."""
