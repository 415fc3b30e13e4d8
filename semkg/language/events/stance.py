"""What a sentence commits to about one verb."""

from typing import NamedTuple

from semkg.language.events.triggers import MODALITIES

_RANK = {modality: rank for rank, modality in enumerate(MODALITIES)}
CLAIMS = frozenset(MODALITIES[: _RANK["may"]])  # these reach every clause below them


class Stance(NamedTuple):
    negated: bool = False
    modality: str | None = None
    condition: str | None = None
    speaker: str | None = None

    def within(self, *modalities: str | None) -> Stance:
        """With whichever modality takes precedence: its own or one of these."""
        if not any(modalities):
            return self
        found = [modality for modality in (self.modality, *modalities) if modality]
        return self._replace(modality=min(found, key=_RANK.__getitem__))

    def negating(self, negated: bool) -> Stance:
        return Stance(negated, self.modality, self.condition, self.speaker)

    def background(self) -> Stance:
        """What passes to a clause that is only taken for granted: "because it rained"."""
        return Stance(False, self.modality if self.modality in CLAIMS else None, None, self.speaker)
