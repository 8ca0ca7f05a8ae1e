"""Sounds, their envelopes and their queues."""

from retro_engine.languages.basic.errors import BasicError, Error
from retro_engine.languages.basic.numbers import integer, ranged, unsigned
from retro_engine.languages.basic.runtime.flow import Flow
from retro_engine.languages.basic.runtime.state import Runtime
from retro_engine.languages.basic.runtime.vocabulary import COMMANDS, Routine, command, function
from retro_engine.machines.cpc.envelopes import ChipEnvelope, FixedPeriod, Steps
from retro_engine.machines.cpc.firmware import FRAME_MS, Firmware
from retro_engine.machines.cpc.sound_queues import Sound, channels_in

_CHANNEL_OF_BIT = {1: 0, 2: 1, 4: 2}

COMMANDS["RELEASE"] = Routine(Firmware.release, ms=0)


@command("SOUND", ms=0)
def sound(
    run: Runtime,
    channel: int,
    period: int,
    duration: int | None = None,
    volume: int | None = None,
    volume_envelope: int | None = None,
    tone_envelope: int | None = None,
    noise: int | None = None,
) -> None:
    usual = Sound(channel, period)
    wanted = usual._replace(
        duration=usual.duration if duration is None else duration,
        volume=usual.volume if volume is None else volume,
        volume_envelope=volume_envelope or 0,
        tone_envelope=tone_envelope or 0,
        noise=noise or 0,
    )
    run.firmware.queue_sound(wanted, wait=lambda ms: run.pace.wait(min(ms or FRAME_MS, FRAME_MS)))
    for number in channels_in(channel):
        run.events.sound_lines.pop(number, None)


def _channel_of(bit: float) -> int:
    if integer(bit) not in _CHANNEL_OF_BIT:
        raise BasicError(Error.IMPROPER_ARGUMENT)
    return _CHANNEL_OF_BIT[integer(bit)]


@function("SQ")
def queue_status(run: Runtime, channel: int) -> int:
    run.meter.catch_up()
    run.events.sound_lines.pop(_channel_of(channel), None)
    return run.firmware.sounds.status(_channel_of(channel))


def on_room_in_queue(flow: Flow, channel: float, line: int) -> None:
    flow.place_of(line)  # it must exist
    flow.run.events.sound_lines[_channel_of(channel)] = line


# The sections of an envelope


def volume_steps(steps: float, size: float, pause: float) -> Steps:
    return Steps(ranged(steps, 0, 127), integer(size), integer(pause))


def chip_envelope(shape: float, period: float) -> ChipEnvelope:
    return ChipEnvelope(integer(shape), unsigned(period))


def tone_steps(steps: float, size: float, pause: float) -> Steps:
    return Steps(integer(steps), integer(size), integer(pause))


def fixed_period(period: float, pause: float) -> FixedPeriod:
    return FixedPeriod(integer(period), integer(pause))
