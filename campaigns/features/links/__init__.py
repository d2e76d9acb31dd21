"""Links written as [[Name]], and the texts that mention a thing."""
