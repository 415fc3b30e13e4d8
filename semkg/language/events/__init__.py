"""An event for every main verb: its arguments, its date and what the sentence commits to."""

import datetime
from collections.abc import Sequence
from dataclasses import replace

from semkg.language import roles
from semkg.language.events.scope import Scope
from semkg.language.events.speakers import Voices, attribute_quotations
from semkg.language.roles.candidates import lemma
from semkg.model import Argument, Entity, Event, Predicate, Sentence, Time
from semkg.syntax import Tree

# "since Monday" and "four days after Monday's flood" do not say that it happened on Monday.
_OTHER_TIME = frozenset("since until till before after by through than ago following".split())


def with_events(sentences: Sequence[Sentence], entities: Sequence[Entity]) -> tuple[Sentence, ...]:
    """The sentences of one document, which already have their mentions and times."""
    names = {entity.key: entity.name for entity in entities if entity.kind != "THING"}
    voices = [Voices(sentence, Tree(sentence.tokens), names) for sentence in sentences]
    attribute_quotations(voices)
    labelled = roles.label(sentences, [voice.tree for voice in voices])
    return tuple(
        replace(voice.sentence, events=_events(voice, found))
        for voice, found in zip(voices, labelled, strict=True)
    )


def _events(voices: Voices, labelled: roles.Roles) -> tuple[Event, ...]:
    sentence, tree, scope = voices.sentence, voices.tree, Scope(voices)
    dates = {verb: _date(tree, found, sentence.times) for verb, found in labelled.items()}
    events = []
    for verb, arguments in labelled.items():
        token = tree[verb]
        predicate = Predicate(token.text, lemma(tree, verb), token.start, token.end, verb)
        date = dates[verb]
        if (
            token.tag == "VBG"
            and token.dep in ("advcl", "conj")
            and not _has_own_time(tree, verb, arguments)
        ):
            date = dates[verb] = dates.get(token.head)  # "It burst on Monday, killing four."
        events.append(Event(predicate, tuple(arguments), *scope.of(verb), date=date))
    return tuple(events)


def _has_own_time(tree: Tree, verb: int, arguments: Sequence[Argument]) -> bool:
    return bool(tree.children(verb, "aux", "mark")) or any(a.role == "TMP" for a in arguments)


def _date(tree: Tree, arguments: Sequence[Argument], times: Sequence[Time]) -> datetime.date | None:
    """The most exact time that a TMP argument gives for the verb itself."""
    found = [
        time
        for time in times
        for argument in arguments
        if time.date and argument.role == "TMP" and argument.first <= time.first < argument.stop
        if _is_direct(tree, time, argument)
    ]
    units = ("day", "week", "month", "year")
    return min(found, key=lambda time: units.index(time.unit)).date if found else None


def _is_direct(tree: Tree, time: Time, argument: Argument) -> bool:
    """Not the time of something else that the argument mentions."""
    if tree[argument.head].tag[0] == "V":
        return False
    before = [token.text.lower() for token in tree.tokens[argument.first : time.first]]
    if before[-1:] == ["on"]:  # "before dawn on Monday"
        return not any(token.tag[0] == "V" for token in tree.tokens[argument.first : time.first])
    return _OTHER_TIME.isdisjoint(before)
