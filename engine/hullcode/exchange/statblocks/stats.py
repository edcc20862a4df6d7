"""One stat as a book prints it, such as `4D+2 (6D against ions)`, to the value that a file takes."""

import re
from collections.abc import Iterable
from difflib import get_close_matches

from hullcode.errors import HullcodeError
from hullcode.exchange.drafts import written_out
from hullcode.exchange.statblocks.markup import FOOTNOTE
from hullcode.language.values import Tracks, read_number
from hullcode.records import Record
from hullcode.rules.model.settings import Setting
from hullcode.words import slug, spoken

DIE_CODE = re.compile(
    r"(?i)\+?(?<![a-z0-9])([0-9]{1,3}|(?-i:[IlO])) ?d6?(?![a-z0-9])(?: ?([+-]) ?([0-9]{1,2}|(?-i:[Il]))(?![a-z0-9]))?"
)
_NOTHING = re.compile(r"(?i)(none|no|n/?a|nil|not applicable)\b|not [a-z ]*for sale[^0-9]*$|[-. ]*$")
_DURATION = re.compile(r"(?i) (round|turn|second|minute|hour|day)s?\b")
_LIMITING = re.compile(r"(?i)\b(only|alone|if|when|while|unless|until|against|vs|without|except|but|limited|per)\b")
_FIGURES = re.compile(r"[0-9][0-9,.]* ?[A-Za-z]*")  # what it weighs, costs or draws
_IDLE_WORDS = re.compile(r"(?i)\b(each|ea|damage|fire|scale)\b")
_LEAD_WORDS = 4  # before a stat's dice, as in `Varies, up to 5D`
SCANNED = str.maketrans("IlOS", "1105")
_MISREAD_DICE = re.compile(r"(?:([0-9])[0O]|([0-9IlOS]{1,2})D)(?: ?[+t·] ?([12Il]))?(?=$| \()")  # `40+1`, `SD`
_SENTENCE = re.compile(r"(?:\b[A-Za-z]+ ){7}")
_SIZES = {"k": 10**3, "thousand": 10**3, "mil": 10**6, "million": 10**6, "bn": 10**9, "billion": 10**9}
_SIZES |= {"trillion": 10**12}
_FIGURE = r"[0-9]{1,3}(?:(?:, ?|[. ])[0-9]{3}\b){1,4}|[0-9]{0,12}[.,]?[0-9]{1,12}"
_NUMBER = re.compile(rf"(?i)({_FIGURE})(?: ?({'|'.join(_SIZES)})s?\b)?")


class Reading(Record):
    value: str = ""  # empty when the stat is left out
    sure: bool = False
    whole: bool = False  # the value says all that was printed


def is_nothing(text: str) -> bool:
    return bool(_NOTHING.match(text))


def read_printed(text: str, stat: Setting, tracks: Tracks, known: Iterable[str] = ()) -> Reading:
    """It is not sure if a remark may limit it, unless all of the remark's words are `known`."""
    if words := stat.one_of or tracks.get(stat.type):
        reading = read_word(text, words)
    elif stat.type != "yes/no" and is_nothing(text):
        return Reading(sure=not DIE_CODE.search(text) and not re.search("[0-9],[0-9]{3}", text))
    elif stat.type in _READERS:
        reading = _READERS[stat.type](text)
        if not reading.whole and _is_limited(text, stat, known):
            reading = reading._replace(sure=False)
    else:
        reading = Reading(text.replace(FOOTNOTE, ""), FOOTNOTE not in text and not _SENTENCE.search(text), True)
    try:
        stat.read(reading.value, tracks)
    except HullcodeError:
        return Reading()
    return reading


def _is_limited(text: str, stat: Setting, known: Iterable[str]) -> bool:
    """Any words beside dice or a multiplier; beside a price or a speed, which often have some, only a condition."""
    if stat.type not in ("dice", "multiplier"):
        return bool(_LIMITING.search(text))
    remark = _IDLE_WORDS.sub("", _FIGURES.sub("", DIE_CODE.sub("", text)))
    for word in [*known, *stat.labels]:
        remark = re.sub(rf"(?i)\b{re.escape(word)}\b", "", remark)
    return bool(re.search(r"[^\W\d]{2}", remark) or _LIMITING.search(text))


def read_word(text: str, words: tuple[str, ...]) -> Reading:
    places = {word: re.search(r"(?i)\b" + re.escape(word).replace("_", ".?"), text) for word in words}
    found = sorted((place.start(), word) for word, place in places.items() if place)
    if not found:
        return Reading(spoken(next(iter(get_close_matches(slug(text[:40]), words, 1, 0.75)), "")))
    return Reading(spoken(found[0][1]), len(found) == 1, slug(text) == found[0][1])


def _dice(text: str) -> Reading:
    if (misread := _MISREAD_DICE.match(text)) and not DIE_CODE.fullmatch(misread[0]):
        dice = f"{misread[1] or misread[2]}D" + (f"+{misread[3]}" if misread[3] else "")
        return Reading(dice.translate(SCANNED))
    if pips := re.match(r"(\+ ?[0-9]|0)(?![0-9]| ?[dD])", text):
        return Reading(pips[1].replace(" ", "").replace("0", "0D"), not DIE_CODE.search(text), pips[0] == text)
    if not (code := DIE_CODE.search(text)) or _is_effect(text[: code.start()], text[code.end() :]):
        return Reading()
    typed = f"{code[1]}D{code[2] or ''}{code[3] or ''}"
    value, rest = typed.translate(SCANNED), text[code.end() :]
    sure = (
        value == typed
        and not code.start()
        and not DIE_CODE.search(rest)
        and not re.match(r" ?(?:[-+x*0-9†‡⁰¹²³⁴-⁹]|/(?!ea))", rest)
    )
    return Reading(value, sure, sure and not rest.strip(" ."))


def _is_effect(before: str, after: str) -> bool:
    """The dice are a penalty, a length of time or part of a sentence, and not the stat's own."""
    in_sentence = len(before.split()) > _LEAD_WORDS and "(" not in before[-1:]
    return in_sentence or bool(re.search(r"(?:^|[ (])-$", before) or _DURATION.match(after))


def read_figure(text: str) -> Reading:
    """The first figure: a price when new, a speed before its conversion."""
    if not (found := _NUMBER.search(text := written_out(text))) or DIE_CODE.match(text):
        return Reading()
    figure, size, rest = found[1], _SIZES.get((found[2] or "").lower(), 1), text[found.end() :]
    grouped = size == 1 and re.fullmatch(r"[1-9][0-9]*([, .]+[0-9]{3})+", figure)
    try:
        number = read_number(re.sub("[, .]", "", figure) if grouped else "0" + figure.replace(",", ".")) * size
    except HullcodeError:
        return Reading()
    odd = "." in figure if grouped else "," in figure
    sure = (
        not odd
        and not re.search("[A-Za-z]", text[: found.start()])
        and not re.match(r" ?[-/] ?[0-9]|[,.]?[0-9dD]|[IlO]\b| [0-9]+$|(?i: ?(\w*illion|[mbt]\b(?!/)))", rest)
    )
    return Reading(f"{number:f}".rstrip("0").rstrip("."), sure, sure and rest.strip().lower() in ("", "credits"))


def _multiplier(text: str) -> Reading:
    if scanned := re.fullmatch(r"x([0-9]?[Il][0-9O]?)", text):
        return Reading("x" + scanned[1].translate(SCANNED))
    if not (found := re.search(r"(?i)(?:x ?|class )?([0-9]{0,4}[.,]?[0-9]{1,4}(?:/[1-9](?![0-9]))?)x?", text)):
        return Reading()
    value, rest = re.sub(r"^\.", "0.", found[1].replace(",", ".")), text[found.end() :]
    return Reading(
        f"x{value}", not found.start() and not re.search(r"(?i)x ?[0-9.]|^ ?[0-9]|^[-/]", rest), found[0] == text
    )


def _yes_no(text: str) -> Reading:
    if found := re.match(r"(?i)(yes\b|y$)|(?:no|none|n/a)\b|n$", text):
        return Reading("yes" if found[1] else "no", True, found[0] == text)
    return Reading()


_READERS = {"dice": _dice, "number": read_figure, "whole": read_figure, "multiplier": _multiplier, "yes/no": _yes_no}
