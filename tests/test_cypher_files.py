import re
from pathlib import Path

import pytest

import semkg
from semkg.graph.statements import FOLDER, statement

NAMES = sorted(path.relative_to(FOLDER).with_suffix("").as_posix() for path in FOLDER.glob("*/*"))


def parts(name):
    """The names that a header lists as parameters and as columns, and the statement's code."""
    lines = statement(name).splitlines()
    comments = " ".join(line[2:] for line in lines if line.startswith("//"))
    header = re.fullmatch(r"\s*\S.*?Parameters:(.*?)Columns:(.*)", comments)
    assert lines[0].startswith("//") and header, "give its purpose, Parameters: and Columns:"
    listed = []
    for text in header.groups():
        while "(" in text:
            text = re.sub(r"\([^()]*\)", "", text)
        listed.append({item.split()[0] for item in text.split(";")[0].split(",")} - {"none"})
    return *listed, "\n".join(line.split("//")[0] for line in lines)


@pytest.mark.parametrize("name", NAMES)
def test_a_header_lists_exactly_the_parameters_and_only_columns_that_exist(name):
    parameters, columns, code = parts(name)
    assert parameters == set(re.findall(r"\$(\w+)", code))
    assert columns <= set(re.findall(r"\w+", code.rpartition("RETURN")[2]))


def test_every_statement_is_used():
    source = "".join(p.read_text("utf-8") for p in Path(semkg.__file__).parent.rglob("*.py"))
    by_name = [name for name in NAMES if not name.startswith("database/index_")]
    assert [name for name in by_name if f'"{name}"' not in source] == []


def test_every_statement_that_matches_nodes_is_scoped_by_a_collection():
    codes = {name: parts(name)[2] for name in NAMES}
    unscoped = [n for n, code in codes.items() if "MATCH" in code and "$collection" not in code]
    assert unscoped == ["collections/list", "collections/scratch", "ranking/evict"]
