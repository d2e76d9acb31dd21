"""Checking records and events that come from a file or a database, before any rule trusts them."""
