"""The log's pages and downloads, and the forms for undo, prompts and real dice."""
