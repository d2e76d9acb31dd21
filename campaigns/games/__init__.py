"""One folder for each game system: its sheet, its rolls and harm, and what a new campaign starts with."""
