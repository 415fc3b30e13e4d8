"""Steps 2 to 5: the graph of words, its PageRank, its link weights and its important triples."""

from collections import defaultdict
from collections.abc import Mapping

from semkg.graph.database import Database
from semkg.graph.ranking import rank_edges
from semkg.methods.vanderwende.triples import Node, Triple

DAMPING = 0.85
IMPORTANT = 0.4  # the share of nodes whose rank passes the threshold


def page_rank(database: Database, counts: Mapping[Triple, int]) -> dict[Node, float]:
    """Each distinct triple is one two-way link, whatever its count. The mean rank is 1."""
    nodes = sorted({node for triple in counts for node in (triple.head, triple.dependent)})
    number = {node: i for i, node in enumerate(nodes)}
    links = [(number[t.head], number[t.dependent], 1.0) for t in sorted(counts)]
    ranks = rank_edges(database, len(nodes), links, DAMPING)
    return {node: rank * len(nodes) for node, rank in zip(nodes, ranks, strict=True)}


def link_weights(
    counts: Mapping[Triple, int], ranks: Mapping[Node, float]
) -> dict[Node, dict[Triple, float]]:
    """For each node n, LW(i→n) = N(i,rel,n)·PR(i) / Σ N(j,rel,n)·PR(j) of each triple at it."""
    incoming: dict[Node, dict[Triple, float]] = defaultdict(dict)
    for triple, count in sorted(counts.items()):
        incoming[triple.head][triple] = count * ranks[triple.dependent]
        incoming[triple.dependent][triple] = count * ranks[triple.head]
    totals = {node: sum(links.values()) for node, links in incoming.items()}
    return {
        node: {triple: weight / totals[node] for triple, weight in links.items()}
        for node, links in incoming.items()
    }


def important(counts: Mapping[Triple, int], ranks: Mapping[Node, float]) -> dict[Triple, float]:
    """The triple of the heaviest link of each node that passes the threshold, the best first.

    It scores N·PR(node), which is what the node passes along that link.
    """
    if not ranks:
        return {}
    threshold = sorted(ranks.values(), reverse=True)[int(IMPORTANT * len(ranks))]
    scores: dict[Triple, float] = defaultdict(float)
    for node, links in link_weights(counts, ranks).items():
        if ranks[node] >= threshold:
            heaviest = max(links, key=links.__getitem__)
            scores[heaviest] += counts[heaviest] * ranks[node]
    return dict(sorted(scores.items(), key=lambda item: -item[1]))
