"""The page's own mixer plays into an offline context, whose samples are then measured."""

from itertools import combinations

import numpy as np
from playwright.sync_api import expect

from fortress.model.vocabulary import CHOICES
from tests.support.browser import press
from tests.support.player import board
from tests.support.studio import button

SOUNDS = CHOICES["sounds"]
RATE = 22_050
OFFLINE = f"""
    window.seconds = 0;
    window.AudioContext = class extends OfflineAudioContext {{
        constructor() {{
            super(1, {(len(SOUNDS) + 1) * RATE}, {RATE});
            window.recorder = this;
        }}
        get currentTime() {{ return seconds; }}
        get state() {{ return "running"; }}
    }};
"""
RENDER = "async () => JSON.stringify([...(await recorder.startRendering()).getChannelData(0)])"


def choir(rules, singers=1):
    rows = ["@" + "." * 19, *["b" * singers + "." * (20 - singers)] * singers]
    return "\n".join(
        [
            "@\n-- NODES --\n0: play_move\n\nb\n-- NODES --\n0: idle\n-- WHENEVER --",
            *rules,
            "\n-- INIT FORT --",
            *["#" * 22, *(f"#{row}#" for row in rows), "#" * 22],
        ]
    )


def recorded(page):
    """A row of samples for each second."""
    return np.fromstring(page.evaluate(RENDER)[1:-1], sep=",").reshape(-1, RATE)


def shape_of(samples):
    """Loudness in each twentieth of a second and each half octave, as a unit vector."""
    spectra = np.abs(np.fft.rfft(samples[: RATE // 20 * 20].reshape(20, -1))) ** 2
    edges = np.unique((2 ** np.arange(1, 9, 0.5)).astype(int))
    shape = np.sqrt(np.add.reduceat(spectra, edges, axis=1)).ravel()
    return shape / np.linalg.norm(shape)


def test_the_ten_sounds_are_short_soft_and_unlike_each_other(page, visit):
    page.add_init_script(OFFLINE)
    visit(choir(f"ticks = {n} then sound {name}" for n, name in enumerate(SOUNDS, 1)))
    expect(board(page)).to_be_visible()
    for second in range(len(SOUNDS)):
        page.evaluate("second => { seconds = second }", second)
        press(page, "R")
    sounds = dict(zip(SOUNDS, recorded(page), strict=False))
    for name, samples in sounds.items():
        assert 0.04 < np.abs(samples).max() < 0.3, name
        assert np.abs(samples[int(0.9 * RATE) :]).max() < 0.001, name
    for first, second in combinations(SOUNDS, 2):
        assert shape_of(sounds[first]) @ shape_of(sounds[second]) < 0.85, (first, second)


def test_hundreds_at_once_do_not_pile_up_and_a_mute_is_remembered(page, visit):
    page.add_init_script(OFFLINE)
    visit(choir((f"ticks > 0 then sound {name}" for name in SOUNDS), singers=20))
    expect(board(page)).to_be_visible()
    assert page.evaluate("window.recorder === undefined")
    press(page, "RRRRR")
    page.evaluate("seconds = 1")
    button(page, "Mute").click()
    press(page, "R")
    crowd, *muted = recorded(page)
    assert 0.04 < np.abs(crowd).max() < 0.8
    assert np.abs(muted).max() < 0.001
    page.reload()
    expect(button(page, "Turn sound on")).to_be_visible()
    press(page, "R")
    assert page.evaluate("window.recorder === undefined")
