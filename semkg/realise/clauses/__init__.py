"""Sentences from semantic roles, as the published methods write them.

`scope` finds the words that an event needs, `forms` makes a clause of them, `naming` words its
references and `paragraph` joins clauses within a budget. `whole` gives sentences uncut.
"""
