"""What surrounds an article's prose: datelines, bylines, captions, notes and boilerplate."""

import re

from semkg.language.layout.passage import Passage
from semkg.language.words import DANGLING, OPENERS, WORD

TITLES = frozenset(
    "mr mrs ms messrs mme dr drs prof rev fr hon gov govs sen sens rep reps gen lt col maj capt "
    "cmdr adm sgt cpl pvt pfc spc brig det insp supt pres atty asst mt ft vs v "
    "e.g i.e cf viz".split()
)

_MONTH = (
    r"(?i:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|sep(?:t|tember)?|oct(?:ober)?|(?:nov|dec)(?:ember)?)\.?"
)
_DAY = r"\d{1,2}(?:st|nd|rd|th)?"
_DATE = (
    rf"(?:[A-Z][a-z]{{2,5}}day,? )?(?:(?:{_MONTH} {_DAY}|{_DAY} {_MONTH})(?:,? \d{{4}})?"
    r"|\d{4}-\d\d-\d\d|\d\d?/\d\d?/\d{2,4})"
)
_NAME = r"[A-ZÀ-Þ][\w.'-]*"
_NAMES = rf"{_NAME}(?:,? (?:{_NAME}|and|de|del|da|van|von|der|al|bin|la|of|the|for|&)){{1,14}}"
_CAPITALS = r"(?:Mc|De|La|St\. )?[A-ZÀ-Þ][A-ZÀ-Þ.'-]{2,}(?: [A-ZÀ-Þ][A-ZÀ-Þ.'-]*){0,4}"
_PLACE = rf"{_NAME}(?: (?:{_NAME}|of|and|the)){{0,3}}"
_REGION = rf"(?:, ?(?:{_DATE}|(?:the )?{_PLACE})){{0,3}},?"
_AGENCY = r" ?\([A-Z][\w .&/'-]{1,40}\)"
_WIRES = r"\((?:AP|AFP|UPI|CNN\w*|Reuters|Xinhua|Bloomberg|dpa|PTI|IANS|AAP|[A-Z]\w+ ?[Ww]ire)\)"
_DASH = r"(?: ?(?:[—–]|--+) ?| ?[-_] )"
_DATELINE = re.compile(
    r"(?:\(\w+\d+\) )?"  # a wire's story number
    rf"(?:{_CAPITALS}{_REGION}(?:{_AGENCY}| \([A-Z]+| /\w+/)?{_DASH}"  # OSLO, Norway -
    rf"|(?:{_PLACE}{_REGION})?{_AGENCY}(?:,? {_DATE})?{_DASH}"  # Oslo (Harbor Wire) -
    rf"|(?:{_PLACE}{_REGION} ?)?{_WIRES}:? ?(?!is|was)"  # Oslo (CNN)
    rf"|{_CAPITALS}(?:, {_PLACE})?,? {_DATE}(?:{_AGENCY})?(?:: |{_DASH})"  # OSLO, March 2:
    rf"|{_PLACE},(?: {_PLACE},)? {_DATE}{_DASH}"  # Oslo, March 2 -
    rf"|{_PLACE}(?:, {_PLACE})? (?:—|--) (?=(?:The|An?) )"  # Oslo — The
    rf"|\({_DATE}\) )"
    r"""(?=["'`(]*[A-ZÀ-Þ\d$]|[a-z]+[A-Z]|$)"""
)
_BYLINE = re.compile(
    rf"(?:(?:By|BY|by|(?:Written|Posted|Story|Reported|Edited) by):? {_NAMES}"
    rf"(?:(?:,| [|/—–-]) (?:(?![a-z]+ed )[^.]|\.(?! [a-z])){{0,90}}(?<![a-z]\.))?"
    rf"|(?:{_NAME} ){{0,4}}(?:Staff|Press|Special|Senior) (?:Writers?|Reporter|Correspondent)"
    r"|(?:The )?Associated Press|Reuters)"
)
_NOT_A_NAME = re.compile(rf"(?i:by) (?:{_MONTH}|[A-Z][a-z]+day|Christmas|Easter)(?:,| \d|$)")
_STAMP = re.compile(
    r"(?:(?i:(?:last |first )?(?:published|updated?|posted|modified|filed)(?: on| at)?):? )?"
    rf"(?:\d\d?:\d\d ?[\w.]{{0,4}}(?: [A-Z]{{2,3}})?,? )?{_DATE}"
    r"(?:(?:,| at| [|—-])? \d\d?[:.]\d\d ?[\w.]{0,4}(?: [A-Z]{2,4})?)?"
)
_FIELD = re.compile(
    r"(?i:from|to|cc|sent|date|author|byline|source|section|length|language|load-date|dateline|"
    r"article type|tags|topics|keywords|filed under|e-?mail|phone|tel|contact|url|credit): "
)
_LABEL = re.compile(
    r"""[(\[]?(?:
      (?:photo(?:graph)?s?|image|picture[ds]?|caption|video|graphic|illustration|map|watch|listen
        |related(?:\ \w+){0,2}|see\ also|also(?:\ on\ \w+|\ read)?|read(?:\ \w+){0,2}|more
        |on\ the\ (?:net|web)|eds?|editors?|editor'?s'?\ note|note\ to\ (?:editors|readers)
        |correction|disclaimer|disclosure)\ ?:
      |(?:figure|fig\.|table|chart)\ \d+[a-z]?(?:[.:]|\ [—–-])\ (?-i:[A-Z])
      |editor'?s'?\ note\b|(?-i:FILE)\ [-—–]|(?:image|media)\ (?:copyright|caption|source)
      |(?:file\ )?(?:photo(?:graph)?|image|illustration)\ (?:by|courtesy|credit)\b
      |file\ photo\ of\b
      |in\ this\ .{0,50}\ (?:photo|image)\b|just\ watched\ (?-i:[A-Z])|newsletter\ sign
      |(?:additional\ )?reporting\ by\ |story\ can\ end|(?:begin|end)\ (?:optional\ )?trim
      |optional\ (?:add|trim)|for\ use\ by\ clients|story\ filed\ by
      |distributed\ by\ (?-i:the\ [A-Z]|[A-Z])
      |(?:©|\(c\)\ \d{4}|copyright\ (?:©|\(c\)|\d{4})|c\.\d{4}\ )
    )""",
    re.I | re.X,
)
_CREDIT = re.compile(
    r"(?:\((?=[^()]*(?:\b(?:Photo|Images?|Courtesy|Credit|Associated Press|Getty|via AP)\b"
    r"|/(?:AP|AFP|Reuters|EPA)\b))[^()]{2,120}\)|\b(?:Photo(?:graph)?|Credit): [^.]{2,60}"
    r"|/(?:Getty Images|AP|AFP|Reuters)|\(@\w+\) \w+ \d+, \d{4})$"
)
_BUTTON = re.compile(
    r"""(?:advertisement|sponsored(?:\ content)?
      |(?:story\ )?continue[ds](?:\ below|\ on\ page\ \d+)?
      |continue\ reading(?:\ the\ main\ story)?|(?:read|show|load|see)\ (?:more|less|also)
      |share(?:\ this(?:\ \w+)?)?|tweet|print|e-?mail|comments?|facebook|twitter|pinterest|linkedin
      |whatsapp|menu|home|search
      |skip\ to\ (?:main\ )?content|back\ to\ top|(?:sign|log)\ in|subscribe
      |(?:hide|toggle)\ caption|enlarge(?:\ this\ image)?|story\ highlights|end\ of\ document
      |(?-i:nn|MORE|ENDIT|ENDS?|BFN)|[\ |/.:»>·•-])++""",
    re.I | re.X,
)
_SIGN_OFF = re.compile(
    r"""(?<=[.?!"]) (?:\((?:[a-z]{2,4}(?:[-/][a-z]{2,4})*|[A-Z]\w+(?:-[A-Z]\w+)+)\)"""
    r"|[a-z]{2,4}(?:[-/][a-z]{2,4})+|nn|Enditem|ENDIT)$"
)
_INSERT = re.compile(r"\((?:BEGIN|END) [A-Z ]{3,20}\.?\) ?|^\[(?:Text|Excerpts?)\] |^UPDATED?: ")
_ADDRESS = re.compile(r"https?:|www\.|\w(?:@|\(at\))[\w-]+\.\w")
_APPEAL = re.compile(
    r"""\(?(?:please\ )?(?:
      subscribe\ (?:to|now|today|here|for|and|at)\b|click\ (?:here|to|on\ the\ link)|tap\ here
      |sign\ up\ (?:here|now|today|for\ (?:our|the|free)|to\ (?:get|receive|our))
      |(?:follow|like|find)\ (?:\S+\ ){1,4}on\ (?:twitter|facebook|instagram|x\b)|follow\ @
      |share\ this\ (?:story|article|page|post)|download\ (?:our|the)\ .{0,30}app\b
      |(?:enable|turn\ on)\ javascript|verify\ you|(?:we|this\ (?:web)?site)\ uses?\ cookies
      |(?:write\ to|contact|e-?mail|reach|visit)\ .{0,80}(?:\w@|www\.|https?:)
      |(?:to\ (?:subscribe|unsubscribe)|for\ more\ (?:information|news|stories|details))\b.{0,80}
        \b(?:visit|click|call|contact|go\ to|see)\b
      |(?:get|receive)\ .{0,80}(?:your\ inbox|news\ alerts|newsletter)|already\ a\ subscriber
      |this\ (?:material|article|story)\ (?:may\ not\ be
        |(?:was\ )?(?:originally|first)\ (?:appeared|published)
        |has\ been\ (?:updated|corrected))|an\ earlier\ version\ of\ this\ (?:story|article)
      |all\ rights\ reserved|copyright\ (?:©|\(c\)|\d{4})|©|sent\ from\ my\ \w+\.?$
      |(?:read|continue\ reading)\ (?:more|the\ (?:full|main|rest))
        \ ?(?:at|here|about|story|article|of\ th)
    )""",
    re.I | re.X,
)
_CLOSING = re.compile(
    r"(?:[Aa]ll [Rr]ights [Rr]eserved|contributed (?:reporting[^.]{0,60}|to this (?:report|story|"
    r"article)[^.]{0,60})|can be reached at \S*[\d@].{0,80}"
    r"|is a (?:columnist|staff writer) .{0,60})\W*$"
)


def ends_in_title(text: str) -> bool:
    """Whether the last word is one like "Gov.", after which the sentence always goes on."""
    return text.rpartition(" ")[2].removesuffix(".").lower() in TITLES


def dateline_end(text: str) -> int:
    """The length of the dateline that opens the text, or 0."""
    match = _DATELINE.match(text[:160])
    if not match or (match[0].partition(" ")[0].lower() in OPENERS and not match[0][:3].isupper()):
        return 0
    sure = re.search(rf"{_WIRES}|{_DATE}|^[A-Z .]{{5}}[A-Z ,]", match[0])
    rest = text[match.end() : match.end() + 300].partition(". ")[0]
    aside = len(re.findall(r" [—–-] ", rest)) == 1  # "IBM — Europe's largest maker — said"
    return 0 if aside and not sure else match.end()


def is_own_line(line: str) -> bool:
    """Whether the line starts furniture, which is no part of the lines around it."""
    if not line[0].isupper() and line[0] not in "©([":
        return False
    return _is_credit_line(line) or bool(_LABEL.match(line) or _APPEAL.match(line))


def is_furniture(text: str) -> bool:
    """Whether a whole block is a byline, caption, note, button or address."""
    if _is_credit_line(text) or (len(text) < 700 and _LABEL.match(text)):
        return True
    if len(text) > 500:
        return False
    if text[-1] not in '.?!"' and _CREDIT.search(text):
        return True
    prose = sum(word in DANGLING for word in text.split())
    bracketed = text[0] == "[" and text.find("]") == len(text) - 1
    return bracketed or (prose < 2 and text[-1] != "." and bool(_ADDRESS.search(text)))


def _is_credit_line(text: str) -> bool:
    if len(text) > 160:
        return False
    if _BYLINE.fullmatch(text) and not _NOT_A_NAME.match(text):
        return not text.endswith(",") and not (text.isupper() and text.count(" ") > 6)
    if _FIELD.match(text):
        return text.count(" ") < 10
    return bool(
        _STAMP.fullmatch(text) or _BUTTON.fullmatch(text) or _SIGN_OFF.match(f". {text}", 1)
    )


def is_boilerplate(sentence: str) -> bool:
    """Whether a sentence is about the publication: "Subscribe to the Courier for more."."""
    if not WORD.search(sentence) or _APPEAL.match(sentence):
        return True
    ending = sentence[-160:]
    return any(cue in ending for cue in ("eserved", "contributed", "reached", " is a ")) and bool(
        _CLOSING.search(ending)
    )


def trimmed(passage: Passage, leads: bool) -> Passage:
    """A block without an editor's marks and initials and, if it may be the lead, its dateline."""
    if "(" in passage.text or passage.text.startswith(("[", "UPDATE")):
        passage = passage.sub(_INSERT, "")
    if match := _SIGN_OFF.search(passage.text, max(0, len(passage.text) - 60)):
        passage = passage[: match.start()]
    end = dateline_end(passage.text) if leads or "(" in passage.text[:60] else 0
    return (passage[end:] if end else passage).strip()
