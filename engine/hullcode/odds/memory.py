"""Results remembered by the slots that they read, so that states which agree on those share the work."""

from collections.abc import Callable, Iterable
from typing import Any, Generic, TypeVar

from hullcode.odds.slots import REFUSED, Slots

T = TypeVar("T")


class Shelf(Generic[T]):
    """Results by the state's bits under `mask`. They stand until something is learned about a slot in `seen`."""

    __slots__ = ("epoch", "mask", "results", "seen")

    def __init__(self, mask: int, seen: int, epoch: int, results: dict[int, T]) -> None:
        self.mask, self.seen, self.epoch, self.results = mask, seen, epoch, results


class Memory(Generic[T]):
    def __init__(
        self, slots: Slots, work: Callable[[Any, int], T], stopped: T, parent: "Memory[T] | None" = None
    ) -> None:
        self.slots, self.work, self.stopped = slots, work, stopped
        self.shelves: dict[Any, list[Shelf[T]]] = {}
        self.inherited: dict[Any, list[Shelf[T]]] = {**parent.inherited, **parent.shelves} if parent else {}
        self.paused = 0  # while results are only estimates

    def standing(self, key: Any) -> list[Shelf[T]]:
        shelves, slots = self.shelves.get(key), self.slots
        if shelves is None or (shelves and shelves[0].epoch != slots.epoch):
            kept = [
                s for s in shelves or self.inherited.pop(key, None) or () if not s.seen & slots.stale_since[s.epoch]
            ]
            copied = [Shelf(s.mask, s.seen, slots.epoch, s.results if shelves else dict(s.results)) for s in kept]
            shelves = self.shelves[key] = copied
        return shelves

    def recall_all(self, key: Any, states: Iterable[int]) -> list[T]:
        """As `recall`, but quick for states that are on the same shelves."""
        slots, found, shelves = self.slots, [], self.standing(key)
        used = None
        for state in states:
            for shelf in () if state & REFUSED else shelves:
                result = shelf.results.get(state & shelf.mask)
                if result is not None:
                    if shelf is not used:
                        used = shelf
                        slots.mask |= shelf.mask
                        slots.seen |= shelf.seen
                    break
            else:
                result, shelves = self.stopped if state & REFUSED else self.recall(key, state), self.standing(key)
            found.append(result)
        return found

    def recall(self, key: Any, state: int) -> T:
        slots, shelves = self.slots, self.shelves.get(key)
        for shelf in shelves if shelves and shelves[0].epoch == slots.epoch else self.standing(key):
            found = shelf.results.get(state & shelf.mask)
            if found is not None:
                slots.mask |= shelf.mask
                slots.seen |= shelf.seen
                return found
        outer_mask, outer_seen, epoch = slots.mask, slots.seen, slots.epoch
        slots.mask = slots.seen = 0
        try:
            result = self.work(key, state & ~slots.written)
            if not self.paused and not slots.seen & slots.stale_since[epoch]:
                for shelf in (shelves := self.standing(key)):
                    if shelf.mask == slots.mask:
                        shelf.results[state & shelf.mask] = result
                        shelf.seen |= slots.seen
                        break
                else:
                    shelves.append(Shelf(slots.mask, slots.seen, slots.epoch, {state & slots.mask: result}))
            return result
        finally:
            slots.mask |= outer_mask
            slots.seen |= outer_seen
