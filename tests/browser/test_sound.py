"""Each cue as it would reach a speaker, and when the page may sound at all."""

import numpy as np
import pytest

from tests.browser.studio import RATE, end, loudness, on_a_phone, pitch, player, record

SECONDS = {
    "turn": (0.3, 0.5),
    "deal": (0.6, 0.8),
    "land": (0.1, 0.4),
    "bid": (0.05, 0.2),
    "doubt": (0.7, 1.2),
    "calza": (0.6, 1.0),
    "suspense": (2.4, 2.6),
    "lift": (0.15, 0.35),
    "tick": (0.03, 0.15),
    "loss": (0.7, 1.1),
    "gain": (0.2, 0.5),
    "exact": (0.6, 1.0),
    "out": (1.0, 1.5),
    "palifico": (1.0, 1.5),
    "win": (1.3, 1.7),
}
UNDISTORTED = 0.7


@pytest.fixture(scope="module")
def page(browser):
    with browser.new_context() as context:
        yield context.new_page()


@pytest.mark.parametrize("cue", SECONDS)
def test_a_cue_carries_on_a_phone_ends_in_time_and_does_not_clip(page, cue):
    samples = record(page, {0: f"sound.play('{cue}')"})
    assert -26 < loudness(samples) < -17
    assert loudness(samples) - loudness(on_a_phone(samples)) < 0.5
    assert SECONDS[cue][0] < end(samples) < SECONDS[cue][1]
    assert abs(samples).max() < UNDISTORTED


def test_thirty_ticks_in_two_seconds_climb_and_do_not_clip(page):
    samples = record(page, {tick / 15: f"sound.play('tick', {tick / 29})" for tick in range(30)})
    assert abs(samples).max() < UNDISTORTED
    pitches = [pitch(part) for part in np.split(samples[: 2 * RATE], 10)]
    assert pitches == sorted(set(pitches))


def test_every_cue_at_once_does_not_clip(page):
    everything = ";".join(f"sound.play('{cue}')" for cue in SECONDS)
    assert UNDISTORTED < abs(record(page, {0: everything})).max() < 1


def test_no_two_deals_are_alike(page):
    samples = record(page, {0: "sound.play('deal')", 1.6: "sound.play('deal')"}, seconds=3.2)
    assert abs(np.corrcoef(np.split(samples, 2))[0, 1]) < 0.3


def test_the_drum_roll_can_be_cut_short(page):
    assert 1 < end(record(page, {0: "window.cut = sound.play('suspense')", 1: "cut()"})) < 1.1


def test_a_mute_cuts_what_sounds_and_nothing_is_kept_for_later(page):
    script = {
        0: "sound.play('suspense')",
        0.5: "sound.muted.value = true; sound.play('win')",
        1: "sound.muted.value = false",
    }
    assert end(record(page, script)) < 0.52


def test_a_gesture_starts_the_sound_and_starts_it_again_after_a_lock(page):
    page.goto("about:blank")
    page.evaluate(
        """() => {
            window.buzzes = [];
            navigator.vibrate = (pattern) => buzzes.push(pattern);
            window.AudioContext = class extends AudioContext {
                constructor() { super(); window.audio = this; }
            };
        }"""
    )
    page.add_script_tag(content=player())
    assert page.evaluate("sound.vibrate('turn'), sound.audible.value") is False
    page.mouse.click(5, 5)
    page.wait_for_function("sound.audible.value")
    page.evaluate("audio.suspend()")
    page.wait_for_function("!sound.audible.value")
    page.keyboard.press("a")
    page.wait_for_function("sound.audible.value")
    page.evaluate("sound.vibrate('turn'), sound.vibrate('tick')")
    assert not page.evaluate("sound.muted.value = true, sound.vibrate('turn'), sound.audible.value")
    assert page.evaluate("buzzes") == [[80, 60, 80]]
