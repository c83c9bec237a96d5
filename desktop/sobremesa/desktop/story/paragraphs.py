"""A recap in few words: a paragraph for all that concerns its reader, and one for each other player."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from sobremesa.core.game import NOBODY
from sobremesa.desktop.story.happening import NOTABLE, WORTH_A_RECAP, Happening


class Stress(Enum):
    ASIDE = auto()
    PLAIN = auto()
    NOTABLE = auto()
    GAIN = auto()  # the reader's
    LOSS = auto()


class Phrase(NamedTuple):
    words: str
    stress: Stress


@dataclass(frozen=True)
class Paragraph:
    seat: int
    is_readers: bool
    news: tuple[Happening, ...]  # in order
    brief: tuple[Phrase, ...]  # leaves out no happening
    full: tuple[Phrase, ...]  # with the details of what is notable

    @property
    def words(self) -> str:
        return "".join(phrase.words for phrase in self.brief)

    @property
    def weight(self) -> int:
        return max(each.weight for each in self.news)

    @property
    def matters(self) -> bool:
        return self.is_readers or self.weight >= WORTH_A_RECAP


def paragraphs(news: Iterable[Happening], reader: int, names: Sequence[str]) -> list[Paragraph]:
    """The reader's comes first, and then the weightiest."""
    by_seat: dict[int, list[Happening]] = {}
    for each in news:
        by_seat.setdefault(reader if reader in each.others else each.seat, []).append(each)
    made = []
    for seat, told in by_seat.items():
        brief, full = (tuple(_phrases(told, reader, names, is_full)) for is_full in (False, True))
        made.append(Paragraph(seat, seat == reader != NOBODY, tuple(told), brief, full))
    return sorted(made, key=lambda each: (not each.is_readers, -each.weight))


def _phrases(news: list[Happening], reader: int, names: Sequence[str], is_full: bool) -> Iterator[Phrase]:
    """Clauses that begin with the same name make one sentence."""
    subject, stop, details = "", "", set[str]()
    for each in news:
        name = "" if each.seat == NOBODY else f"{names[each.seat]} "
        is_named = bool(name) and each.words.startswith(name)
        goes_on = is_named and name == subject
        yield Phrase("; " if goes_on else stop, Stress.PLAIN)
        yield Phrase(each.words.removeprefix(name) if goes_on else each.words, _stress(each, reader))
        subject, stop = name if is_named else "", ". "
        detail = each.cause.detail if each.cause else each.detail
        if is_full and detail and each.weight >= NOTABLE and detail not in details:
            details.add(detail)
            yield Phrase(f". {detail}", Stress.ASIDE)
            subject, stop = "", " "
        elif each.note:
            yield Phrase(f" ({each.note})", Stress.ASIDE)
    yield Phrase(stop.rstrip(), Stress.PLAIN)


def _stress(news: Happening, reader: int) -> Stress:
    if reader in (news.winner, news.loser):
        return Stress.GAIN if reader == news.winner else Stress.LOSS
    return Stress.NOTABLE if news.weight >= NOTABLE else Stress.PLAIN
