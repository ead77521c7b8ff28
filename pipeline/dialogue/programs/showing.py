"""The draft as a program, for a reader to revise."""

from rule_engine.format import read_rule

from ...program import tree as t
from ...program.decompiling import decompile
from ...program.difference import put
from ..state import Draft, Scene


def in_hand(draft: Draft | None, scene: Scene) -> t.Program:
    """Empty for one that only the device's own reader can hold, such as one that is half built."""
    if draft is None or draft.program or draft.parts:
        return draft.program if draft else ()
    context = scene.for_compiling(scene.fresh_id)
    handles = decompile(read_rule(draft.target.expanded), context).handles if draft.target else {}
    program: list[t.Statement] = []
    for at, rule in enumerate(draft.rules):
        own, edits = decompile(rule, context), draft.target if not at else None
        rules = own.rules
        for path, handle in t.walk(rules):
            if isinstance(handle, t.Handle):
                same = (number for number, node in handles.items() if node == own.handles[handle.number])
                if not edits or (number := next(same, None)) is None:
                    return ()
                rules = put(rules, path, t.Handle(number))
        program += [t.Edit(edits.entity_id, rules)] if edits else rules
    return tuple(program)
