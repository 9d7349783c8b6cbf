from contextlib import suppress
from typing import ClassVar

from rich.text import Text
from textual.app import App, ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, ScrollableContainer, Vertical, VerticalScroll
from textual.timer import Timer
from textual.widgets import Footer, RichLog, Static

from fortress.cli.terminal.views import machines_view, map_view
from fortress.cli.transcript import Log
from fortress.compile_waits import excuse_compiling
from fortress.engine.inputs import AUTOPILOT_KEY, Numbers
from fortress.engine.simulation import Simulation
from fortress.model.characters import printable
from fortress.model.fortress import Fortress
from fortress.model.vocabulary import ENDS
from fortress.render.readouts import numbers_readout, title_of
from fortress.render.screenful import screenful_at
from fortress.search.config import Config
from fortress.time_limits import OutOfTimeError, time_limit

_SCHEMES = {
    "U": "up,w,k",
    "D": "down,s,j",
    "L": "left,a,h",
    "R": "right,d,l",
    ".": "space,f,semicolon",
    "X": "enter,e",
}
_SHORTEST_TICK, _LONGEST_TICK = 1 / 60, 60  # seconds
_MAP_SHARE = 0.6  # of the terminal's width
_LOG_LINES = 500
_MOST_HURRIED_TICKS = 20
_LONGEST_WAIT = 0.5  # seconds, for which the screen may be kept from answering

TOO_SLOW = "This fortress's rules take too long to run here"


class Viewer(App[None]):
    """The map above the log, and the machines beside them."""

    ENABLE_COMMAND_PALETTE = False
    CSS = """
    #left { width: 1fr; }
    #window { height: auto; max-height: 75%; padding: 0 1; scrollbar-size: 1 1; }
    #map { width: auto; }
    #standing { height: auto; padding: 0 1; }
    #log, #side { border: round $primary; scrollbar-size-vertical: 1; overflow-x: hidden; }
    #side { width: 35%; max-width: 48; padding: 0 1; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("p", "pause", "pause"),
        Binding("full_stop", "step", "step"),
        Binding("plus,equals_sign", "scale(0.5)", "faster"),
        Binding("minus", "scale(2)", "slower"),
        Binding("r", "reset", "reset"),
        Binding("v", "switch_view", "view"),
        Binding("o", "autopilot", "autopilot"),
        Binding("q,ctrl+c", "quit", "quit"),
        *(
            Binding(keys, f"play('{key}')", show=False, priority=True)
            for key, keys in _SCHEMES.items()
        ),
    ]

    def __init__(
        self,
        world: Fortress,
        seed: str | None,
        config: Config,
        level: int = 1,
        starts: Numbers | None = None,
    ) -> None:
        """Raises OutOfTimeError if the run takes too long to start."""
        super().__init__()
        excuse_compiling()
        self.world = world
        self.config = config
        self._seed = seed
        self.level = level
        self.starts = starts
        self.simulation = self._new_simulation()
        self.keys: list[str] = []
        seconds = 1 / world.realtime if world.realtime else config.sim_speed
        self._seconds = max(seconds, _SHORTEST_TICK)
        self._next_key = "."  # in real time
        self._brief = config.min_view
        self._key_names = "arrows, Enter, or Space" if world.has_action_key else "arrows, or Space"
        self._paused = False
        self._autopilot = False
        self._too_slow = False
        self._focus_cell: tuple[int, int] | None = None  # where the player was last seen
        self._sentences = Log(world)
        self._clock: Timer | None = None

    def compose(self) -> ComposeResult:
        with Horizontal():
            with Vertical(id="left"):
                yield Static(id="standing")
                with ScrollableContainer(id="window"):
                    yield Static(id="map")
                yield RichLog(id="log", max_lines=_LOG_LINES, min_width=0)
            with VerticalScroll(id="side"):
                yield Static(id="machines")
        yield Footer()

    def on_mount(self) -> None:
        self.query_one("#log").border_title = "Log"
        self.query_one("#side").border_title = "Machines"
        self.query_one("#side").focus()
        self.action_scale(1)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """With no one to steer, the arrows scroll."""
        return self.world.playable or action not in ("play", "autopilot")

    def action_pause(self) -> None:
        self._paused = not self._paused
        self._too_slow = False
        self._show()

    def action_step(self) -> None:
        self._paused = True
        self._advance(AUTOPILOT_KEY if self._autopilot else ".")

    def action_scale(self, factor: float) -> None:
        self._seconds = min(max(self._seconds * factor, _SHORTEST_TICK), _LONGEST_TICK)
        if self._clock:
            self._clock.stop()
        self._clock = self.set_interval(self._seconds, self._beat)
        self._show()

    def action_reset(self) -> None:
        left = self.simulation.seed
        try:
            self.simulation = self._new_simulation()
        except OutOfTimeError:
            self._stop_for_time()
            return
        self._too_slow = False
        self._next_key = "."
        self.keys = []
        log = self.query_one(RichLog).clear()
        if left != self.simulation.seed:
            log.write(Text(f"To see the last run again, give --seed {left}"))
        self._show()

    def action_switch_view(self) -> None:
        self._brief = not self._brief
        self._show()

    def action_autopilot(self) -> None:
        self._autopilot = not self._autopilot
        self._show()

    def action_play(self, key: str) -> None:
        """A key that comes early hurries the run to the tick that takes it, unless in real time."""
        if self.world.realtime:
            self._next_key = key
            self._paused = False
            return
        scout = self.simulation.copy()
        wait = 0
        with suppress(OutOfTimeError), time_limit(_LONGEST_WAIT):
            while not scout.frame.needs_key and wait < _MOST_HURRIED_TICKS:
                scout.step()
                wait += 1
        if scout.frame.needs_key and not self._autopilot:
            self._paused = False
            for _ in range(wait + 1):
                if not self._paused:
                    self._advance(key)

    def _new_simulation(self) -> Simulation:
        with time_limit(_LONGEST_WAIT):
            return Simulation(self.world, self._seed, level=self.level, numbers=self.starts)

    def _beat(self) -> None:
        if self._paused:
            return
        if self._autopilot or not self.simulation.frame.needs_key:
            self._advance(AUTOPILOT_KEY)
        elif self.world.realtime:
            self._advance(self._next_key)
            self._next_key = "."

    def _advance(self, key: str) -> None:
        before = self.simulation.frame
        if before.status != "running":
            return
        # On a copy, since a tick that is stopped leaves its run half changed.
        following = self.simulation.copy()
        try:
            with time_limit(_LONGEST_WAIT):
                after = following.step(key)
        except OutOfTimeError:
            self._stop_for_time()
            return
        self.simulation = following
        self._too_slow = False
        if before.needs_key:
            self.keys.append(key)
        if lines := list(self._sentences.lines(before, after, _LOG_LINES)):
            self.query_one(RichLog).write(Text("\n".join(lines[-_LOG_LINES:])))
        self._show()

    def _stop_for_time(self) -> None:
        self._paused = self._too_slow = True
        self._show()

    def _show(self) -> None:
        frame = self.simulation.frame
        machines = machines_view(self.world, frame, self.simulation.last_edges, brief=self._brief)
        self.query_one("#machines", Static).update(machines)
        players = {entity.glyph for entity in self.world.entities if entity.playable}
        cells = ((one.x, one.y) for one in frame.instances if one.glyph in players)
        self._focus_cell = next(cells, self._focus_cell)
        shown = screenful_at(self.world, self._focus_cell, self.level)
        # Two columns to a cell look square, where there is room for them.
        roomy = 2 * shown.width < _MAP_SHARE * self.size.width
        self.query_one("#map", Static).update(
            map_view(self.world, frame, 2 if roomy else 1, self.level, shown)
        )
        title = f"{title_of(self.world, self.level)} · seed {printable(self.simulation.seed)}"
        standing = f"\ntick {frame.tick} · {1 / self._seconds:.3g} a second · {self._state()}"
        if self._too_slow:
            standing += f"\n{TOO_SLOW}, so it is paused."
        if frame.numbers:
            standing += f"\n{numbers_readout(frame.numbers)}"
        self.query_one("#standing", Static).update(Text.assemble((title, "bold"), standing))

    def _state(self) -> str:
        frame = self.simulation.frame
        if end := ENDS.get(frame.status):
            return f"{end.title}. {end.reason}"
        if self._paused or self._autopilot:
            return "paused" if self._paused else "on autopilot"
        if not frame.needs_key:
            return "running"
        return f"your move: {self._key_names}"
