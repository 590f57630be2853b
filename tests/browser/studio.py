"""The page's sounds, played into a recording instead of a speaker."""

import base64
import subprocess
from functools import cache
from pathlib import Path

import numpy as np

RATE = 48_000
WEB = Path(__file__).parents[2] / "web"

_BUNDLE = """require("esbuild").buildSync({
    stdin: {
        contents: 'export * from "./sound/player"; export { muted } from "./preferences";',
        resolveDir: "src",
    },
    bundle: true,
    globalName: "sound",
})"""
_RECORD = """async ([script, seconds, rate, seed]) => {
    Math.random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
    const tape = new OfflineAudioContext(1, seconds * rate, rate);
    const goOn = tape.resume.bind(tape);
    Object.defineProperty(tape, "state", { value: "running" });
    tape.resume = async () => {};
    window.AudioContext = function () { return tape; };
    sound.wake();
    await new Promise((done) => setTimeout(done));
    for (const [at, code] of script) tape.suspend(at).then(() => (0, eval)(code)).then(goOn);
    const bytes = new Uint8Array((await tape.startRendering()).getChannelData(0).buffer);
    return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}"""


@cache
def player():
    """A script that gives the player's exports as `sound`."""
    done = subprocess.run(["node", "-e", _BUNDLE], cwd=WEB, capture_output=True, check=True)
    return done.stdout.decode()


def record(page, script, seconds=3, seed=1):
    """The samples that come of running each line of `script` at its time."""
    page.goto("about:blank")
    page.add_script_tag(content=player())
    taped = page.evaluate(_RECORD, [list(script.items()), seconds, RATE, seed])
    return np.frombuffer(base64.b64decode(taped), np.float32)


def on_a_phone(samples):
    """Without what a small speaker cannot give."""
    spectrum = np.fft.rfft(samples)
    spectrum[np.fft.rfftfreq(len(samples), 1 / RATE) < 200] = 0
    return np.fft.irfft(spectrum)


def loudness(samples):
    """Of the loudest tenth of a second, in decibels under full scale."""
    window, energy = RATE // 10, np.cumsum(np.square(samples, dtype=float))
    return 10 * np.log10((energy[window:] - energy[:-window]).max() / window)


def end(samples):
    """The last moment at which anything is heard."""
    return np.flatnonzero(abs(samples) > 0.002)[-1] / RATE


def pitch(samples):
    return abs(np.fft.rfft(samples)).argmax() * RATE / len(samples)
