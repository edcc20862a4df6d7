"""Every routine that a craft or a system has, found by its key, such as `effect suffer` or `value hull 0`."""

from hullcode.errors import NOWHERE
from hullcode.language import nodes as n
from hullcode.language import values as v
from hullcode.rules.compile import forms as f
from hullcode.rules.compile import operations as op
from hullcode.rules.compile import slots
from hullcode.rules.compile.changes import tell
from hullcode.rules.compile.holds import held
from hullcode.rules.compile.names import ROLLED, Typed, scope_of
from hullcode.rules.compile.snippets import Snippet
from hullcode.rules.compile.statements import GIVER, Resolver, row_call
from hullcode.rules.model.charts import Chart
from hullcode.rules.model.definitions import BUILT_ALIKE, LOST_STATS, CraftType, Routine, Rules


class Routines(Resolver):
    def __init__(self, rules: Rules, kind: CraftType) -> None:
        super().__init__(rules, kind)
        self.resolved: dict[tuple[str, str], f.Routine] = {}
        self.charts_of: dict[tuple[str, str], set[str]] = {}  # those that went into each routine
        self.consulted: set[str] = set()  # those of every routine that has been asked for since this was emptied

    def routine(self, owner: str, key: str) -> f.Routine:
        """`owner` is `craft` or a system's name."""
        if (owner, key) not in self.resolved:
            outer, self.within = self.within, owner
            with self.apart():
                self.resolved[owner, key] = self._routine(owner, key)
                self.charts_of[owner, key] = {name for _, name in self.uses if name in self.rules.charts}
            self.within = outer
        self.consulted |= self.charts_of[owner, key]
        return self.resolved[owner, key]

    def _routine(self, owner: str, key: str) -> f.Routine:
        if isinstance(key, Snippet):
            return self.from_snippet(key)
        match key.split(" "):
            case ["value", name, count]:
                return self.attribute_routine(owner, name, int(count))
            case ["set" | "add" as verb, name]:
                return self.field_routine(owner, verb, name)
            case ["effect", name]:
                return self.effect_routine(self.effect(name))
            case ["action", name]:
                return self.effect_routine(self.kind.actions[name])
            case ["row", chart, position]:
                self.uses.append(("chart", chart))
                return self.row(self.rules.charts[chart], int(position))
            case ["applies", chart, position]:
                self.uses.append(("chart", chart))
                row = row_call(NOWHERE, f.IT, self.rules.charts[chart], int(position), f.Local(ROLLED))
                return f.Routine(("it",), result=f.Applies((row,)))
            case ["when", event]:
                return self.trigger(owner, event)
            case ["while"]:
                self.mode = "while"
                return f.Routine(("it",), self.block(self.traits(owner).holds, scope_of(owner)))
            case ["modifier" | "can" as what, name]:
                return f.Routine(("it",), result=self.holding(what, name))
            case ["cap", style] if style in self.kind.uncapped:
                return f.Routine(("it",), result=f.NONE)
            case ["cap", style]:
                return f.Routine(("it",), result=self.worked_out(self.rules.caps[style], scope_of(owner)))
            case ["parts"]:
                return f.Routine(("it",), result=self.parts())
            case ["damage"]:
                return self.damage_routine(owner)
            case ["repair"]:
                return f.Routine(("it",), self.repair_block(owner))
            case ["clear"]:
                return f.Routine(("it",), self.clear_block(owner))
            case ["upkeep"]:
                return f.Routine(("it",), self.upkeep())
            case ["help", slot]:
                return self.help_routine(owner, slot)
            case ["timer", phase, slot]:
                return f.Routine(("it",), self.timer(owner, phase, slot))
        raise KeyError(key)

    def attribute_routine(self, owner: str, name: str, count: int) -> f.Routine:
        """A stat, field, value or system, given its first `count` inputs."""
        traits, scope, unused = self.traits(owner), scope_of(owner), tuple(f"input {n}" for n in range(count))
        value = None if name in traits.fields or name in traits.stats else traits.values.get(name)
        if owner == "craft" and not self.has(owner, name):
            value = self.kind.outcomes.get(name)
        if value is None or value.body is None:
            found: f.Expression = f.Apply(NOWHERE, op.lacking, (f.IT,), (name,))
            if self.has(owner, name) and value is None:
                found = self.trait(n.Name(NOWHERE, name), scope["it"], [], scope).form
            return f.Routine(("it", *unused), result=found)
        names = tuple(value.takes)
        found = self.worked_out(value.body, self.inputs(value, owner))
        if left_out := names[count:]:
            found = f.Bind(left_out, tuple(self.default(value.takes[name], scope) for name in left_out), found)
        return f.Routine(("it", *names[:count], *unused[len(names) :]), result=found)

    def field_routine(self, owner: str, verb: str, name: str) -> f.Routine:
        it, field = scope_of(owner)["it"], self.traits(owner).fields.get(name)
        inputs = ("it", "value") if verb == "set" else ("it", "value", "rounds")
        if field is None:
            return f.Routine(inputs, (f.Do(NOWHERE, f.Apply(NOWHERE, op.lacking, (f.IT,), (f"field named {name}",))),))
        if verb == "set":
            return f.Routine(inputs, self.set(NOWHERE, it, field, f.Local("value")))
        rounds = f.Apply(NOWHERE, v.whole, (f.Local("rounds"),))
        return f.Routine(inputs, self.add(NOWHERE, it, field, f.Local("value"), rounds))

    def effect_routine(self, effect: Routine) -> f.Routine:
        self.within, scope = effect.name, self.inputs(effect, "craft")
        if any(map(self.is_give, n.statements(effect.body or ()))):
            scope[GIVER] = scope["it"]
        return f.Routine(("it", *effect.takes), self.block(effect.body or (), scope))

    def row(self, chart: Chart, position: int) -> f.Routine:
        self.within, row = chart.id, chart.rows[position]
        scope = scope_of("craft") | {ROLLED: Typed(f.Local(ROLLED), "number" if chart.roll or chart.margin else "any")}
        texts = [self.template(text, scope) for text in (row.text or "", *(cell.text for cell in row.cells.values()))]
        told = tell(row.at, "read_row", f.IT, *texts, given=(chart, position))
        return f.Routine(("it", ROLLED), (told, *self.block(row.do or (), scope)))

    def trigger(self, owner: str, event: str) -> f.Routine:
        scope = scope_of(owner)
        if owner == "craft" and event in ("damaged", "repaired"):
            scope["part"] = Typed(f.Local("part"), "system")
        return f.Routine(tuple(scope), self.block(self.traits(owner).when.get(event, ()), scope))

    def triggered(self, owner: str, event: str) -> tuple[f.Block, f.Block]:
        """A system's trigger, and its craft's."""
        own = (f.call(NOWHERE, f.IT, f"when {event}", (), owner),) if self.traits(owner).when.get(event) else ()
        crafts = f.call(NOWHERE, f.Fixed(f.IT, "craft"), f"when {event}", (f.IT,), "craft")
        return own, (crafts,) if self.kind.traits.when.get(event) else ()

    def damage_routine(self, owner: str) -> f.Routine:
        if owner == "craft":
            return f.Routine(("it", "amount"))
        scope = scope_of(owner) | {"amount": Typed(f.Local("amount"), "number")}
        own, crafts = self.triggered(owner, "damaged")
        return f.Routine(tuple(scope), (*self.block(self.kind.systems[owner].damage or (), scope), *own, *crafts))

    def repair_block(self, owner: str) -> f.Block:
        own, crafts = self.triggered(owner, "repaired")
        if owner == "craft":
            return f.call(NOWHERE, f.IT, "clear", (), owner), *crafts
        lost = f.Read(NOWHERE, f.IT, "value lost_for_good 0", (), owner)
        return (f.If(NOWHERE, lost, (), (*own, f.call(NOWHERE, f.IT, "clear", (), owner), *crafts)),)

    def clear_block(self, owner: str) -> f.Block:
        told = tell(NOWHERE, "cleared", f.IT)
        if owner != "craft":
            return *self.emptied(scope_of(owner)["it"]), told
        block = list(self.emptied(scope_of(owner)["it"]))
        for name in self.kind.systems:
            each = self.fresh()
            block.append(self.for_members(name, each, self.emptied(Typed(each, f"system {name}", True))))
        for listed in (listed for listed, kind in self.kind.carries.items() if kind == BUILT_ALIKE):
            each = self.fresh()
            block.append(
                f.For(NOWHERE, each.name, f.Fixed(f.IT, "carries", listed), (f.call(NOWHERE, each, "clear", (), ""),))
            )
        return *block, told

    def emptied(self, part: Typed) -> f.Block:
        fields = [field for field in self.traits(part.owner).fields.values() if not field.context and not field.kept]
        starts = {
            slots.slot_of(each): f.EMPTY if each.temporary else self.default(each, {"it": part}) for each in fields
        }
        if part.owner == "craft":
            starts |= dict.fromkeys(slots.timers_of(self.kind), f.EMPTY)
        return tuple(f.Put(NOWHERE, part.form, slot, start, part.owner) for slot, start in starts.items())

    def parts(self) -> f.Expression:
        built_in = f.Fixed(f.IT, "built_in")
        return f.Apply(NOWHERE, v.add, (built_in, self.members(LOST_STATS))) if self.kind.reducible() else built_in

    def members(self, system: str) -> f.Expression:
        """A stat's loss counts only once there is one."""
        members, loss = f.Apply(NOWHERE, v.listed, (f.Fixed(f.IT, "systems", system),)), self.fresh()
        if system != LOST_STATS:
            return members
        return f.Each(NOWHERE, loss.name, members, f.Field(loss, "step", LOST_STATS), loss)

    def for_members(self, name: str, each: f.Local, body: f.Block) -> f.Statement:
        system = self.kind.systems[name]
        if system.members or system.listed or name == LOST_STATS:
            return f.For(NOWHERE, each.name, self.members(name), body)
        return f.Let(NOWHERE, each.name, f.Fixed(f.IT, "systems", name), body)

    def holding(self, what: str, name: str) -> f.Expression:
        """The net modifier to a kind of roll, or whether the craft has an ability. Nothing else is read."""
        found: list[f.Expression] = []
        for owner in ("craft", *self.kind.systems):
            lines = held(self.routine(owner, "while").body, f"{what} {name}")
            self.uses += [("chart", chart) for chart in self.charts_of[owner, "while"]]
            if lines and what == "modifier":
                lines = f.Watched(f.Apply(NOWHERE, op.each_called, (lines, f.Fixed(f.IT, "title"))), lines)
            if lines:
                found.append(lines if owner == "craft" else f.Each(NOWHERE, "it", self.members(owner), f.YES, lines))
        if what == "can":
            banned = f.Apply(NOWHERE, op.any_held, (f.Apply(NOWHERE, op.together, tuple(found)),))
            return f.negation(f.either([banned, f.Field(f.IT, slots.BAN + name, "craft")]))
        timed = f.Apply(NOWHERE, slots.lasting_amounts, (f.Field(f.IT, slots.MODIFIER + name, "craft"),))
        found.append(f.Watched(f.Apply(NOWHERE, op.each_called, (timed, f.Const("for now"))), timed))
        return f.Apply(NOWHERE, op.net, (f.Apply(NOWHERE, op.together, tuple(found)),))

    def upkeep(self) -> f.Block:
        """Systems' triggers, the craft's, countdowns and expiry; then the new round's countdowns and triggers."""

        def triggers(event: str) -> f.Block:
            block: list[f.Statement] = []
            for name in (name for name, system in self.kind.systems.items() if system.traits.when.get(event)):
                each = self.fresh()
                block.append(self.for_members(name, each, (f.call(NOWHERE, each, f"when {event}", (), name),)))
            return *block, f.call(NOWHERE, f.IT, f"when {event}", (), "craft")

        def timers(phase: str) -> f.For:
            timer = self.fresh()
            part, key = (f.Apply(NOWHERE, op.nth, (timer,), (position,)) for position in (0, 1))
            running = f.Use(NOWHERE, "running", (f.IT,), (phase,))
            return f.For(NOWHERE, timer.name, running, (f.Call(NOWHERE, part, key, (), "", ()),))

        return *triggers("round_end"), *map(timers, ("list", "end", "pass", "start")), *triggers("round_start")

    def timer(self, owner: str, phase: str, slot: str) -> f.Block:
        """A countdown that another starts is not listed as due, so it waits for the next round."""
        running = f.Field(f.IT, slot, owner)
        if phase in ("list", "pass"):
            step = slots.marked_due if phase == "list" else slots.counted
            later = f.Apply(NOWHERE, slots.worn_off if slot[0] == slots.LASTING else step, (running,))
            return (f.Put(NOWHERE, f.IT, slot, later, owner),)
        effect, due, inputs, starting = self.effect(slot[1:]), self.fresh(), self.fresh(), (phase == "start",)
        args = self.saved_inputs(effect, inputs)
        left = f.Put(NOWHERE, f.IT, slot, f.Apply(NOWHERE, slots.not_due, (running,), starting), owner)
        each = f.For(NOWHERE, inputs.name, due, (f.call(NOWHERE, f.IT, f"effect {effect.name}", args, owner),))
        found = f.Apply(NOWHERE, slots.due, (running,), starting)
        return (f.Let(NOWHERE, due.name, found, (f.If(NOWHERE, due, (left, each)),)),)

    def saved_inputs(self, effect: Routine, saved: f.Expression) -> tuple[f.Expression, ...]:
        return tuple(
            f.Apply(NOWHERE, op.saved_input, (saved, self.default(setting, scope_of("craft"))), (position,))
            for position, setting in enumerate(effect.takes.values())
        )

    def help_routine(self, owner: str, slot: str) -> f.Routine:
        """A timer's line on the card, given a countdown's inputs or the amount that a temporary field gained."""
        held = f.Local("held")
        if slot.startswith(slots.COUNTDOWN):
            effect = self.effect(slot[1:])
            words = effect.help if isinstance(effect.help, n.Template) else effect.help.partition(". ")[0]
            text = self.template(words, self.inputs(effect, owner))
            text = f.Bind(tuple(effect.takes), self.saved_inputs(effect, held), text) if effect.takes else text
        else:
            scope = scope_of(owner) | {"amount": Typed(held, "any")}
            text = self.template(self.traits(owner).fields[slot[1:]].help, scope)
        return f.Routine(("it", held.name), result=text)
