"""The routines of one craft type, each compiled when it first runs, and kept for the next command."""

import atexit
import io
import marshal
import pickle
from _thread import RLock  # as in threading, which is slower to import
from collections.abc import Callable, Container, Hashable
from functools import cached_property
from types import TracebackType
from typing import TYPE_CHECKING, TypeVar, cast

from hullcode.cache import digest, keep, recall
from hullcode.errors import Place
from hullcode.language.values import Value
from hullcode.pickling import Pickler, pickled
from hullcode.records import Record
from hullcode.rules.model.charts import Chart
from hullcode.rules.model.definitions import CraftType, Rules

if TYPE_CHECKING:
    from hullcode.rules.compile import forms as f
    from hullcode.rules.compile.finishing import Finisher

T = TypeVar("T")
Function = Callable[..., Value]  # of the evaluator, the craft or system, and the routine's inputs
_MOST_PROGRAMS = 300  # in memory
_MOST_KEPT = 20_000  # pieces of one program
_BUILT_IN = {each.__name__: each for each in (type, int, str, tuple)} | {"isinstance": isinstance}
_ONE_AT_A_TIME = RLock()
_programs: dict[tuple[str, bool, str], "Program"] = {}


class Compiled(Record):
    code: bytes
    constants: dict[str, object]
    places: tuple[tuple[Place, ...], ...]  # for each line of the code, those that lead to it, and then its own

    def function(self, key: str = "") -> Function:
        names = {"__builtins__": _BUILT_IN, "key": key, "places": self.places, **self.constants}
        exec(marshal.loads(self.code), names)
        return cast(Function, names["routine"])


class Reads(Record):
    """What a value reads for itself. The values that it uses have their own."""

    own: frozenset[str]  # slots of the craft or system that it belongs to
    others: frozenset[tuple[str, str]]  # slots of that craft, each with its owner, or "" if that could be any
    slots_alone: bool  # nothing else that it reads can change
    has_inputs: bool = False
    inputs_alone: bool = False  # it is the same whichever craft or system works it out


def places_in(traceback: TracebackType | None) -> list[Place]:
    """The statements that led to an error, the innermost last."""
    places: list[Place] = []
    while traceback:
        if traceback.tb_frame.f_code.co_filename == "<rules>":
            places += traceback.tb_frame.f_globals["places"][(traceback.tb_lineno or 1) - 1]
        traceback = traceback.tb_next
    return [place for place in places if place[0]]


def places_before(traceback: TracebackType | None, keys: Container[str]) -> list[Place]:
    """The statements that led to the innermost of these routines, if an error passed through one."""
    everywhere, inside = places_in(traceback), None
    while traceback:
        if traceback.tb_frame.f_code.co_filename == "<rules>" and traceback.tb_frame.f_globals["key"] in keys:
            inside = traceback
        traceback = traceback.tb_next
    return everywhere[: len(everywhere) - len(places_in(inside))] if inside else []


def _apart_from_rows(rules: Rules, kind: CraftType) -> bytes:
    """A digest of all that a routine can depend on, besides the rows of the charts that it consults."""
    if not rules.source.of_rule_set:
        return rules.source.digest
    charts = [] if rules.as_shipped else [rules.charts[name] for name in rules.overlaid]
    shapes = [(chart.id, chart.columns, any(row.has_flat_cost() for row in chart.rows)) for chart in charts]
    words = sorted(kind.words) if rules.besides_charts else "rolled" in kind.words  # a GM's effect may use any row's
    return digest([rules.source.of_rule_set, rules.besides_charts, ascii((shapes, words)).encode()])


class Program:
    def __init__(self, rules: Rules, kind: CraftType, watched: bool) -> None:
        self.rules, self.kind, self.watched = rules, kind, watched
        self.name = f"program {kind.name} {watched} {rules.source.name}"
        self.made_from = _apart_from_rows(rules, kind)
        source, kept, of_overlays = recall(self.name, self.made_from) or (b"", {}, set())
        if source != rules.source.digest:
            kept = {key: kept[key] for key in kept.keys() - of_overlays} if len(kept) < _MOST_KEPT else {}
            of_overlays = set()
        self.kept: dict[Hashable, bytes] = kept
        self.of_overlays: set[Hashable] = of_overlays  # the pieces that an edit to a row outdates
        self.saved = len(self.kept)
        self._functions: dict[tuple[str, bytes | None], tuple[Function, Reads | None]] = {}
        self.shared: dict[Hashable, object] = {}  # what its craft work out once between them

    @cached_property
    def _finisher(self) -> "Finisher":
        from hullcode.rules.compile.finishing import Finisher  # slow to import, and seldom needed

        return Finisher(self.rules, self.kind, self.watched)

    def form(self, owner: str, key: str) -> "f.Routine":
        return self._resolved(("form", owner, str(key)), lambda: self._finisher.routine(owner, key))

    def function(self, owner: str, key: str) -> tuple[Function, Reads | None]:
        """Most systems have the same routine under a key, and then load it once between them."""

        def make() -> tuple[Compiled, Reads | None]:
            routine = self._finisher.to_play(owner, key)
            return self._emit(routine, self._finisher.short), self._finisher.reads(owner, key, routine)

        piece = owner, str(key)
        if loaded := self._functions.get((key, self.kept.get(piece))):
            return loaded
        compiled, reads = self._resolved(piece, make)
        loaded = compiled.function(key), reads
        if piece in self.kept:
            self._functions[key, self.kept[piece]] = loaded
        return loaded

    def compiled_alone(self, routine: "f.Routine") -> Compiled:
        """Part of a routine, for those who run its statements one at a time."""
        return self._piece(pickled(routine, _Pickler), lambda: self._emit(routine, lambda _: None))

    def _emit(self, routine: "f.Routine", short: "Callable[[f.Call], f.Routine | None]") -> Compiled:
        from hullcode.rules.compile.emit import emit

        return emit(routine, self.watched, short)

    def _resolved(self, key: tuple[str, ...], make: Callable[[], T]) -> T:
        def noting_charts() -> T:
            consulted = self._finisher.routines.consulted
            consulted.clear()
            made = make()
            if key[-1].startswith("snippet") or not consulted.isdisjoint(self.rules.overlaid):
                self.of_overlays.add(key)
            return made

        return self._piece(key, noting_charts)

    def _piece(self, key: Hashable, make: Callable[[], T]) -> T:
        if key in self.kept:
            return cast(T, _Unpickler(self.kept[key], self.rules).load())
        with _ONE_AT_A_TIME:
            made = make()
            if len(self.kept) < _MOST_KEPT:
                self.kept[key] = pickled(made, _Pickler)
        return made

    def save(self) -> None:
        if len(self.kept) > self.saved:
            keep(self.name, self.made_from, (self.rules.source.digest, self.kept.copy(), self.of_overlays.copy()))
            self.saved = len(self.kept)


class _Pickler(Pickler):
    """A chart is kept with the rules, so its name will do."""

    def persistent_id(self, obj: object) -> str | None:
        return obj.id if type(obj) is Chart else None


class _Unpickler(pickle.Unpickler):
    def __init__(self, body: bytes, rules: Rules) -> None:
        super().__init__(io.BytesIO(body))
        self.rules = rules

    def persistent_load(self, name: str) -> Chart:
        return self.rules.charts[name]


def program_for(rules: Rules, kind: CraftType, watched: bool) -> Program:
    """With `watched`, its routines tell what happens."""
    key = rules.source.name, watched, kind.name
    with _ONE_AT_A_TIME:
        if key not in _programs or _programs[key].rules.source != rules.source:
            if key in _programs:
                _programs[key].save()  # much of it may serve the edited rules
            elif len(_programs) >= _MOST_PROGRAMS:
                del _programs[next(iter(_programs))]
            _programs[key] = Program(rules, kind, watched)
        return _programs[key]


@atexit.register
def save_programs() -> None:
    for program in list(_programs.values()):
        program.save()
