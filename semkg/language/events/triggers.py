"""The words that change what a sentence commits to, by lemma, and what each one does."""


def _table(**groups: str) -> dict[str, str]:
    return {word: name for name, words in groups.items() for word in words.split()}


# Where several apply to one event, the earliest here is its modality.
MODALITIES = (
    *("denied", "rumoured", "alleged", "hypothetical", "asked", "feared", "believed"),
    *("may", "planned", "expected", "should", "would", "can", "will"),
)

MODALS = _table(
    may="may might could",
    can="can ca",
    will="will wo 'll shall",
    would="would 'd",
    should="should must ought",
)

# "The valve probably failed."
HEDGES = _table(
    may="perhaps maybe possibly probably likely apparently presumably seemingly potentially "
    "conceivably arguably",
    alleged="allegedly purportedly supposedly",
    rumoured="reportedly reputedly",
    planned="hopefully",
)

# A verb, noun or adjective, and the modality of the clause that it takes: "denied that it leaked".
GOVERNORS = _table(
    denied="deny denial dispute refute rebut disprove debunk false untrue myth hoax pretend "
    "misconception",
    rumoured="rumor rumour rumored rumoured speculate speculation gossip",
    alleged="allege alleged allegation accuse accusation claim charge indict contend contention "
    "assert assertion suspect suspicion purport blame sue arrest prosecute accused",
    hypothetical="suppose imagine assume assumption wish dream hypothesis scenario",
    asked="ask question wonder inquire request urge demand order call appeal beg plead invite "
    "instruct encourage press pressure petition advise",
    feared="fear afraid worry worried concern concerned risk danger threat dread",
    believed="believe belief think feel reckon guess argue argument theory idea notion view "
    "opinion convinced confident sure consider estimate",
    may="seem appear possible possibility likely likelihood probable chance suggest suggestion "
    "indicate indication hint sign imply doubt doubtful unlikely unclear uncertain look sound",
    planned="plan intend intention aim want hope propose proposal promise pledge vow threaten "
    "offer agree agreement decide decision try attempt effort seek prepare schedule slate "
    "set due poise commit mean ready willing bid",
    expected="expect expectation predict prediction forecast anticipate project prospect",
    should="need require recommend recommendation necessary obligation",
    can="able ability capable unable inability impossible",
)

# These hedge "felt that it shook", but not "felt the ground shake".
PERCEIVING = frozenset("feel look sound".split())
# Of these only an infinitive is meant: "agreed to sell", but not "agreed that it was sold".
INFINITIVE_ONLY = frozenset("agree decide mean set offer call".split())

# "rejected the claim that it leaked", "the claim that it leaked is false"
REJECTING = frozenset(
    "deny reject dismiss dispute refute rebut debunk disprove retract quash contradict false "
    "untrue unfounded baseless groundless wrong".split()
)
# Nouns that only pass on what someone else said: "reports that it leaked".
HEARSAY = frozenset("report story talk word account".split())
# "no evidence that it leaked"
EVIDENCE = frozenset("evidence proof sign indication suggestion reason record confirmation".split())

# The event in their clause did not happen: "failed to open", "prevented it from opening".
NEGATING = frozenset(
    "fail failure refuse refusal decline neglect forget unable inability impossible unlikely "
    "unwilling avoid refrain reluctant".split()
)
PREVENTING = frozenset("prevent stop keep bar ban block prohibit forbid refrain deter".split())

# The event in their infinitive happens if they do: "managed to open", "was forced to close".
IMPLYING = frozenset(
    "manage begin start continue cease resume help force cause get happen come proceed turn prove "
    "use tend make let lead prompt compel dare bother find discover know show see hear say report "
    "confirm reveal allow enable rise fall grow drop combine serve return awake wake first last "
    "only happy glad sorry sad pleased proud surprised shocked lucky easy hard difficult quick "
    "slow take".split()
)

# Their clause is true whatever is said of them: "did not know that it leaked".
FACTIVE = frozenset("know realize realise regret notice forget remember aware fact".split())

SPEECH = frozenset(
    "say tell add announce report state declare claim allege accuse assert contend insist argue "
    "maintain warn explain note write tweet post testify admit acknowledge concede confirm deny "
    "reply respond answer comment remark observe stress emphasize emphasise recall complain "
    "estimate predict forecast suggest promise pledge vow charge conclude disclose reveal ask "
    "shout yell cry joke boast caution speculate assure inform quote continue".split()
)
STATEMENTS = frozenset(
    "claim allegation accusation warning statement assertion announcement report denial".split()
)

NEGATIVES = frozenset("no nobody none nothing neither noone nowhere".split())
CONDITIONS = (
    "if",
    "unless",
    "provided",
    "providing",
    "assuming",
    "should",
    "as long as",
    "so long as",
    "in case",
    "in the event",
    "on condition",
    "even if",
    "only if",
)
