"""What --wav and --gif record."""

import io
import wave

import pytest
from PIL import Image, ImageSequence

from retro_engine.errors import InputError
from retro_engine.frontend.recorder import Recorder
from retro_engine.machines.apple2 import Apple2
from retro_engine.machines.cpc import Cpc
from retro_engine.machines.sound import Tone
from tests.frontend.test_real_time import switched_on
from tests.support import bare


def test_a_cut_shortens_the_sounding_tone_and_drops_those_that_were_to_follow():
    recorder = Recorder(sound=True)
    recorder.thinking_ms = 1000
    recorder.hear([Tone(1, 50, 0), Tone(2, 50, 50), Tone(0, 5), Tone(3, 50, 70.25)])
    recorder.hear([Tone(0, 500, 80, channel=1, noise=3)])
    recorder.cut(0, now=70.25)
    assert [tone[:3] for tone in recorder.tones] == [(1, 50, 1000), (2, 20.2, 1050), (0, 500, 1080)]


def test_a_wav_has_six_hours_at_most():
    recorder = Recorder(sound=True)
    recorder.thinking_ms = 1
    assert next(recorder.wav(6 * 3_600_000 - 1)).startswith(b"RIFF")
    recorder.hear([Tone(440, 1, 6 * 3_600_000 - 1)])
    with pytest.raises(InputError, match="six hours"):
        recorder.wav(0)


def test_the_time_of_a_search_is_recorded_but_is_not_the_machines():
    device, cpc = switched_on()
    cpc.host.stay_alive()
    assert cpc.host.recorder.thinking_ms == 0
    device.time += 3
    cpc.host.stay_alive()
    assert (cpc.host.recorder.thinking_ms, cpc.host.clock.now) == (pytest.approx(3000, abs=40), 0)


def frames(recorder, now):
    with Image.open(io.BytesIO(recorder.gif(now))) as film:
        assert film.info["loop"] == 0
        return [(f.convert("RGB"), f.info["duration"]) for f in ImageSequence.Iterator(film)]


def test_a_film_has_the_last_picture_of_each_tick_and_rests_on_its_end():
    recorder, cpc = Recorder(sound=False), bare(Cpc)
    for now, pen in ((0, 0), (45, 1), (55, 2), (100, 2), (200, 3)):
        cpc.box(10, 20, 1, 1, pen)
        recorder.see(cpc, "colour", now)
    palette = cpc.frame("colour").palette
    film = [(picture.getpixel((21, 41)), ms) for picture, ms in frames(recorder, 300)]
    assert film == [(palette[0], 40), (palette[2], 160), (palette[3], 1000)]
    recorder.thinking_ms = 200
    assert [ms for _, ms in frames(recorder, 700_000)][2:] == [655_340, 44_660]


def test_screens_of_different_sizes_share_the_middle_of_one_film():
    recorder, cpc, apple = Recorder(sound=False), bare(Cpc), bare(Apple2)
    cpc.mode(2)
    apple.init_turtle()
    apple.fill_screen("WHITE")
    recorder.see(cpc, "colour", 0)
    recorder.see(apple, "colour", 100)
    picture, _ = frames(recorder, 100)[1]
    assert (picture.size, picture.getbbox()) == ((640, 400), (40, 8, 600, 392))


def test_a_wav_lasts_as_long_as_the_run_with_its_thinking():
    recorder = Recorder(sound=True)
    recorder.thinking_ms = 500
    with wave.open(io.BytesIO(b"".join(recorder.wav(1500)))) as sound:
        assert sound.getnframes() == 2 * sound.getframerate()


def test_a_picture_that_is_gone_within_its_tick_is_not_filmed():
    recorder, cpc = Recorder(sound=False), bare(Cpc)
    for now, pen in ((0, 0), (45, 1), (55, 0)):
        cpc.box(10, 20, 1, 1, pen)
        recorder.see(cpc, "colour", now)
    assert len(frames(recorder, 100)) == 1


def test_a_picture_is_filmed_before_the_wait_that_follows_it():
    cpc = bare(Cpc, "--gif", "film.gif")
    for pen in (1, 2, 3):
        with cpc.at_once():
            cpc.box(10, 20, 1, 1, pen)
        cpc.wait(100)
    film = frames(cpc.host.recorder, cpc.host.clock.now)
    palette = cpc.frame("colour").palette
    assert [picture.getpixel((21, 41)) for picture, _ in film] == list(palette[1:4])
