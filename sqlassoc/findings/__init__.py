"""Where and when a rule differs, and what is bought next, in sentences."""
