from xml.sax.saxutils import escape, quoteattr

import pytest

MODELS = [
    "The dam collapsed on Monday. Police searched the offices. Sirens stayed silent.",
    "A dam burst. The dam failed at dawn. The chief executive resigned.",
    "The dam gave way. Officers raided the offices. Aid was promised.",
]
SCUS = {  # weights 3, 2, 1, 1 and 1: the second model's two wordings count once
    "7": ("The dam collapsed", ["The dam collapsed", "A dam burst", "dam failed", "dam gave way"]),
    "3": ("Police searched the offices", ["Police searched the offices", "Officers raided"]),
    "4": ("Sirens did not sound", ["Sirens stayed silent"]),
    "5": ("The chief executive resigned", ["The chief executive resigned"]),
    "9": ("Aid was promised", ["Aid was promised"]),
}


def _text(text):
    return "<text>" + "".join(f"<line>{escape(x)}</line>" for x in text.split("\n")) + "</text>"


def _unit(tag, uid, label, wordings, text):
    parts = (
        f"<contributor label={quoteattr(w)}><part label={quoteattr(w)} "
        f'start="{text.index(w)}" end="{text.index(w) + len(w)}"/></contributor>'
        for w in wordings
    )
    return f'<{tag} uid="{uid}" label={quoteattr(label)}>{"".join(parts)}</{tag}>'


@pytest.fixture
def pyr():
    """A pyramid as DUCView saves it."""
    text = "".join(f"-----\nflood.{i}\n-----\n{model}\n" for i, model in enumerate(MODELS))
    scus = "".join(_unit("scu", uid, *scu, text) for uid, scu in SCUS.items())
    header = r"<startDocumentRegEx><![CDATA[-+\nflood\.\d\n-+\n]]></startDocumentRegEx>"
    return f"<pyramid>{header}{_text(text)}{scus}</pyramid>"


@pytest.fixture
def pan(pyr):
    """Makes a .pan file's text from a summary, and the words marked for each uid."""

    def annotate(text, marks, pyramid=pyr):
        units = (_unit("peerscu", u, "", marks.get(u, []), text) for u in {*SCUS, "0", *marks})
        body = f"<annotation>{_text(text)}{''.join(sorted(units))}</annotation>"
        return f"<peerAnnotation>{pyramid}{body}</peerAnnotation>"

    return annotate
