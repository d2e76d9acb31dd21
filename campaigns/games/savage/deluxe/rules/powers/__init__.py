"""Powers in Deluxe: each background's drawback, and what only its powers and Edges do."""
