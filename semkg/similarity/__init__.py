"""How alike words, events and documents are. Each measure is a pure function of its pair."""
