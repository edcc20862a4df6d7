"""Each shortcut of odds and of long runs with its precondition broken, as arguments of `monkeypatch.setattr`."""

from unittest.mock import patch

from hullcode.odds import coarse, exact, side_run, slices
from hullcode.odds.branches import Brancher
from hullcode.odds.coarse import Coarse
from hullcode.odds.explorer import Explorer
from hullcode.odds.main_run import MainRun
from hullcode.odds.side_run import SideRun
from hullcode.odds.slices import Slice, Whole
from hullcode.odds.survey import Survey
from hullcode.play.memory import Masks, Remembered

_start_slice, _start_coarse, _side_chances = Slice.__init__, Coarse.__init__, SideRun.chances


def _always(value):
    """An attribute that stays as it is, whatever is assigned to it."""
    return property(lambda _: value, lambda *_: None)


class _Everything:
    def __contains__(self, _):
        return True


def _without_last_writers(self, survey, changing, writers):
    def earlier(lines):
        last = max((line.statement.at for line in lines), default=None)
        return [line for line in lines if line.statement.at != last] or lines

    _start_slice(self, survey, changing, {bit: earlier(lines) for bit, lines in writers.items()})


def _least_of_each_kind(self, main):
    """With every state in one kind, which is sound while a kind takes the most."""
    with patch.object(coarse, "_kinds", lambda main: {state: 0 for _, state in main.known}):
        _start_coarse(self, main)
    for kinds in self.ways.values():
        for kind, states in kinds.items():
            each = list(map(dict, states))
            kinds[kind] = {frozenset((way, min(ways.get(way, 0.0) for ways in each)) for way in each[0])}


def _chances_with_no_loss(self, question, allowance):
    """With leave to prune much, which is sound while the loss is counted."""
    yield from _side_chances(self, question, 50.0)
    self.lost = 0.0


BROKEN = {
    "a writer is left out": (Slice, "__init__", _without_last_writers),
    "a caller's input is left out": (Whole, "_inputs", _always(_Everything())),
    "refusals are left out": (Whole, "refusals", _always([])),
    "the survey runs nothing again": (Survey, "_changed", _always(0)),
    "a row's failure is not counted": (exact, "_failure", lambda *_: (0.0, set())),
    "coarse layers take the least": (Coarse, "__init__", _least_of_each_kind),
    "mounts that are told apart are lumped": (slices, "TELLS_APART", 0),
    "a loop's turns are not checked": (Whole, "_turns_are_apart", lambda *_: True),
    "held mounts are lumped": (Explorer, "_held", lambda *_: set()),
    "mounts in unlike states are lumped": (Brancher, "_likeness", lambda self, mount: self.whole.survey.likes[mount]),
    "a counter that is read in full is capped": (Survey, "in_full", lambda *_: 0),
    "the main run's pruning is not counted": (MainRun, "lost", _always(0.0)),
    "a side run's pruning is not counted": (SideRun, "chances", _chances_with_no_loss),
    "a refused action's trail is not undone": (side_run, "UNDONE", None),
    "a remembered value forgets the values that it read": (Remembered, "add_reader", lambda *_: None),
    "a remembered value forgets the slots that it read": (Remembered, "include", lambda *_: None),
    "a remembered value forgets the other craft": (Masks, "__rand__", lambda self, bits: bits & self.own),
}
