"""Reading a stat block as people paste it, and writing one."""
