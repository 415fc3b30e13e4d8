"""From chosen events to sentences."""
