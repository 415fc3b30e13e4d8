"""Write the list of jars, with their SHA-256, that makes up one Neo4j server with GDS.

For maintainers; it needs Maven. The lists in this repository come from:

    python scripts/resolve_jars.py 2026.01.4 2.26.0 semkg/runtime/jars.txt
    python scripts/resolve_jars.py 5.26.30 2.13.9 tests/older-jars.txt
"""

import argparse
import hashlib
import os
import subprocess
import tempfile
from pathlib import Path

POM = """<project><modelVersion>4.0.0</modelVersion>
<groupId>semkg</groupId><artifactId>server</artifactId><version>0</version>
<dependencies>{}</dependencies></project>"""
DEPENDENCY = (
    "<dependency><groupId>{}</groupId><artifactId>{}</artifactId><version>{}</version></dependency>"
)


def roots(neo4j: str, gds: str) -> list[tuple[str, str, str]]:
    """The artifacts from which all others follow."""
    parts = ["proc", "proc-sysinfo", "opengds-extension", "open-model-catalog"]
    if gds.startswith("2.13."):
        parts.append("open-write-services")
    return [("org.neo4j", "neo4j", neo4j), *(("org.neo4j.gds", part, gds) for part in parts)]


def resolve(artifacts: list[tuple[str, str, str]], repository: Path) -> list[Path]:
    """The class path that Maven chooses, as files of the local `repository`."""
    with tempfile.TemporaryDirectory() as folder:
        pom, output = Path(folder, "pom.xml"), Path(folder, "classpath")
        pom.write_text(POM.format("".join(DEPENDENCY.format(*each) for each in artifacts)))
        options = [f"-Dmdep.outputFile={output}", f"-Dmaven.repo.local={repository}"]
        goal = ["dependency:build-classpath", "-DincludeScope=runtime"]
        subprocess.run(
            ["mvn", "-q", "-B", "--strict-checksums", "-f", pom, *goal, *options], check=True
        )
        entries = output.read_text().split(os.pathsep)
    jars = [Path(entry) for entry in entries if entry.endswith(".jar")]
    # openCypher's jars repeat some of Neo4j's own classes, which must be found first.
    return sorted(jars, key=lambda jar: "opencypher" in jar.parts)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("neo4j", help="version of Neo4j")
    parser.add_argument("gds", help="version of GDS")
    parser.add_argument("output", type=Path)
    parser.add_argument("--repository", type=Path, default=Path.home() / ".m2" / "repository")
    arguments = parser.parse_args()
    repository = arguments.repository.resolve()
    lines = [
        f"{jar.relative_to(repository).as_posix()} {hashlib.sha256(jar.read_bytes()).hexdigest()}\n"
        for jar in resolve(roots(arguments.neo4j, arguments.gds), repository)
    ]
    arguments.output.write_text("".join(lines))


if __name__ == "__main__":
    main()
