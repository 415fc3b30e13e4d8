import re
import shlex
from pathlib import Path

import semkg

ROOT = Path(__file__).parent.parent
README = (ROOT / "README.md").read_text(encoding="utf-8")


def test_its_commands_work_and_its_sample_is_what_they_print(run, collection):
    shell = "".join(re.findall("```sh\n(.*?)```", README, re.S))
    commands = [shlex.split(line, comments=True) for line in re.findall("^semkg (.*)", shell, re.M)]
    assert len(commands) > 3
    for command in commands:
        one_off = command[:2] == ["summarize", "examples/flood"]
        done = run(*command, *([] if one_off else ["-c", collection.name]), cwd=ROOT)
        assert done.returncode == 0 and done.stdout, (command, done.stderr)
    sample = " ".join(re.findall("^> (.*)", README, re.M)).removesuffix(" ...")
    assert collection.summarize().text.startswith(sample)


def test_its_python_runs(collection, monkeypatch, capsys):
    (code,) = re.findall("```python\n(.*?)```", README, re.S)
    monkeypatch.chdir(ROOT)
    exec(code.replace('Collection("flood")', f"Collection({collection.name!r})"), {"semkg": semkg})
    assert "2026-03-0" in capsys.readouterr().out


def test_it_links_every_page_and_no_link_is_broken():
    pages = sorted((ROOT / "docs").glob("*.md"))
    assert all(f"(docs/{page.name})" in README for page in pages)
    for page in (ROOT / "README.md", *pages):
        prose = re.sub("```.*?```|`[^`]*`", "", page.read_text(encoding="utf-8"), flags=re.S)
        for target in re.findall(r"\]\(([^):#]+)[)#]", prose):
            assert (page.parent / target).exists(), (page.name, target)
