"""`semkg evaluate`."""

from pathlib import Path
from typing import Annotated

import typer
lazy import pandas as pd

import semkg
from semkg.cli import output
from semkg.cli.options import Format
from semkg.evaluation.score import Measure, Score
lazy from semkg.evaluation import chart, significance

app = typer.Typer()

PICTURES = (".png", ".svg", ".pdf")

Set = Annotated[
    Path,
    typer.Argument(
        metavar="SET", help="A JSON Lines file, a folder of clusters, or a folder of .pan files."
    ),
]
Methods = Annotated[
    list[str] | None,
    typer.Option(
        "--method",
        "-m",
        metavar="METHOD,...",
        help="Such as graph,khan:threshold=0,vanderwende:verbatim,references. The others are "
        "tested against the first.  [default: graph]",
    ),
]
Systems = Annotated[
    list[str] | None,
    typer.Option(
        "--system",
        metavar="NAME=PATH",
        help="Another system's summaries: a JSON object by cluster id, or a folder of ID.txt.",
    ),
]


@app.command()
def evaluate(
    path: Set,
    methods: Methods = None,
    systems: Systems = None,
    words: Annotated[int | None, typer.Option(min=1, help="The length.  [default: 100]")] = None,
    bytes: Annotated[int | None, typer.Option(min=1, help="The length in bytes.")] = None,
    cut: Annotated[bool, typer.Option(help="Cut summaries and references at the length.")] = True,
    queries: Annotated[
        bool, typer.Option("--queries", help="Pass each cluster's query as --about.")
    ] = False,
    first: Annotated[int | None, typer.Option(min=1, help="Only the first N clusters.")] = None,
    per_cluster: Annotated[
        bool, typer.Option("--per-cluster", help="Each cluster's scores, in place of the means.")
    ] = False,
    measure: Annotated[
        Measure, typer.Option(help="What the chart and the table's interval and test are of.")
    ] = "recall",
    plot: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Save a bar chart: .png, .svg or .pdf.")
    ] = None,
    form: Format = "table",
) -> None:
    """Score methods against reference summaries, with ROUGE and Pyramid."""
    if words and bytes:
        raise typer.BadParameter("Give the length in words or in bytes, not both.")
    if plot and (plot.suffix.lower() not in PICTURES or not plot.parent.is_dir()):
        raise typer.BadParameter(
            f"Cannot save {plot}. Give a .png, .svg or .pdf in a folder that exists."
        )
    table = semkg.evaluate(
        path,
        methods or (),
        systems=_named(systems or []),
        words=words,
        bytes=bytes,
        cut=cut,
        queries=queries,
        first=first,
        per_cluster=per_cluster,
    )
    output.table(_readable(table, measure) if form == "table" else table, form)
    if "pyramid-estimate" in set(table["metric"]):
        output.warn("pyramid-estimate matches SCUs by their words. It is no annotator's score.")
    for problem in table.attrs["problems"]:
        output.warn(problem)
    if plot:
        chart.draw(significance.compare(table) if per_cluster else table, plot, measure)
    if table.attrs["problems"]:
        raise typer.Exit(1)


def _named(systems: list[str]) -> dict[str, str]:
    named = {name: path for name, _, path in (system.partition("=") for system in systems)}
    if len(named) < len(systems) or not all([*named, *named.values()]):
        raise typer.BadParameter(
            "Give each system a name of its own, like --system mine=mine.json."
        )
    return named


def _readable(table: pd.DataFrame, measure: Measure) -> pd.DataFrame:
    """Rounded, and with one measure's interval and test, so that it fits a screen."""
    others = tuple(f"{other}_" for other in Score._fields if other != measure)
    kept = table[[c for c in table if not str(c).startswith((*others, "summary", "problem"))]]
    shown = {
        str(column): values.map("{:.4f}".format, na_action="ignore")
        for column, values in kept.select_dtypes(float).items()
    }
    return kept.assign(**shown).rename(columns=lambda c: c.removeprefix(f"{measure}_"))
