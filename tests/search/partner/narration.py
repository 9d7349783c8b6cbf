"""Has a fortress of version 2 say what its events leave out, which changes nothing else."""

from dataclasses import replace

from fortress import Action

ENDINGS = "die", "transform", "become", "lose"


def narrated(world):
    """A list says whose touch led to its ending, and an action whom it is about."""

    def told(actions, contacts=()):
        result = []
        for action in actions:
            if action.name in ENDINGS and contacts:
                result.append(Action("say", text=f"touched {ord(contacts[0])}"))
            if action.target:
                result.append(Action("say", text=f"about {ord(action.target)}"))
            if action.name == "seek":
                result.append(Action("say", text=f"sought {ord(action.target)}"))
            result.append(action)
            if action.name == "lose":
                result.append(Action("say", text="lost 0"))
            if action.target or action.name in ENDINGS:
                result.append(Action("say", text="done 0"))
        return result

    def rules(lines):
        return [replace(line, then=told(line.then, line.contacts)) for line in lines]

    cast = [
        replace(
            one,
            nodes=[node.with_actions(told(node.actions)) for node in one.nodes],
            edges=rules(one.edges),
            whenever=rules(one.whenever),
        )
        for one in world.entities
    ]
    return replace(world, entities=cast, inactive_limit=1_000_000)


def read_events(events):
    """Each as its kind, itself, whom it is about, whose touch led to it, and whom it sought.

    A loss is one too.
    """
    heard = {}
    for event in events:
        word, _, code = (event.text or "").partition(" ")
        if event.kind != "said" or word == "lost":
            kind = "lost" if event.kind == "said" else event.kind
            yield kind, event, heard.get("about"), heard.get("touched"), heard.get("sought")
        elif word == "done":
            heard = {}
        elif word in ("about", "touched", "sought"):
            heard[word] = chr(int(code))
