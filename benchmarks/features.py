"""The main features through each interface, and on the hard case of one large story."""

import json
from functools import partial

import semkg
from benchmarks.bench import Bench
from benchmarks.timing import Task, call, in_turn

STORY_TOPIC = "EgyptAir crash"


def interfaces(bench: Bench) -> None:
    """The command line is a whole process. Python and the service are already loaded."""
    plan, name = bench.plan, "interfaces"
    one = bench.corpus / "one.txt"
    row = {"id": "one", "text": one.read_text(encoding="utf-8")}
    questions = [
        ("summarize", {}),
        ("summarize", {"about": STORY_TOPIC}),
        ("events", {"verb": plan.verb, "limit": 50}),
        ("entities", {"limit": 30}),
        ("stories", {"limit": 20}),
        ("timeline", {"about": STORY_TOPIC, "limit": 20}),
    ]

    def measure(rows: dict[str, list[Task]]) -> None:
        for i, column in enumerate(("Command line", "Python", "HTTP")):
            results = in_turn(*(tasks[i] for tasks in rows.values()), runs=min(3, plan.runs))
            for work, result in zip(rows, results, strict=True):
                bench.report.time(f"{plan.stored[0]} stored", work, column, result)

    with (
        bench.collection(name, bench.head(bench.corpus / "mixed.jsonl", plan.stored[0])),
        bench.service(name) as (client, pid),
        semkg.Collection(name) as collection,
    ):
        rows = {}
        for command, options in questions:
            flags = [text for key, value in options.items() for text in (f"--{key}", str(value))]
            route = "/summary" if command == "summarize" else f"/{command}"
            label = " ".join([command, *(f"--{key}" for key in options if key != "limit")])
            rows[f"`{label}`"] = [
                bench.ask(command, *flags, "-c", name),
                call(partial(getattr(collection, command), **options)),
                call(partial(client.send, "GET", route, params=options), pid),
            ]
        rows["`add` one"] = [
            bench.ask("add", one, "-c", name),
            call(partial(collection.add, semkg.Document(**row))),
            call(partial(client.send, "POST", "/documents", json=[row]), pid),
        ]
        rows["`remove` one"] = [
            bench.ask("remove", one, "-c", name),
            call(partial(collection.remove, "one")),
            call(partial(client.send, "DELETE", "/documents/one"), pid),
        ]
        measure(rows)


def story(bench: Bench) -> None:
    size = bench.plan.story
    lines = (bench.corpus / "story.jsonl").read_text(encoding="utf-8").splitlines()
    one = bench.scratch / "another.txt"
    one.write_text("\n\n".join(json.loads(line)["text"][:1500] for line in lines[:2]), "utf-8")
    rows = {
        "`add` all": ["add", bench.head(bench.corpus / "story.jsonl", size)],
        "`add` one": ["add", one],
        "`remove` one": ["remove", one],
        "`summarize`": ["summarize"],
        "`summarize --about`": ["summarize", "--about", "cockpit voice recorder"],
        "`timeline`": ["timeline"],
        "`stories`": ["stories"],
        "`drop`": ["drop", "--yes"],
    }
    for work, arguments in rows.items():
        run = bench.semkg if arguments[0] in ("add", "remove", "drop") else bench.ask
        result = run(*arguments, "-c", "story")(True)
        bench.report.time(f"{size:,} on one story", work, "Time and memory", result)
        if result.stopped:
            bench.settle()
