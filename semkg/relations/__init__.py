"""How the reports of one story relate: they agree, update or contradict each other."""
