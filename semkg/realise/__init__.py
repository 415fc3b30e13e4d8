"""From chosen events to sentences.

A *claim* is one sentence of one report. A *wording* is one way to print it, with some parts cut,
and with *slots* whose words depend on what the reader knows: a full or a short name, a date. Each
*flaw* of a wording has a price. What the reader knows is a set of strings, the *keys*, such as
"name ana ruiz", "noun memo" and "year 2026". A wording *gives* keys, and a flaw that *needs* one
goes once that has been given.

The default method and the timeline start from `wordings`, and the published methods from `clauses`.
"""
