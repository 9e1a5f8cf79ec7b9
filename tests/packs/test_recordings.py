"""A teacher's sound files, as phones and computers save them."""

import math
import wave
from io import BytesIO

import av
import pytest

from kiosk.packs.media import recordings
from kiosk.packs.media.recordings import prepare_recording
from kiosk.packs.problems import UnusableError
from tests.sound_files import KINDS, samples_in, sound_file, tone


def decibels(samples):
    middle = samples[len(samples) // 3 : 2 * len(samples) // 3]
    return 10 * math.log10(sum(x * x for x in middle) / len(middle))


def problem_of(data):
    with pytest.raises(UnusableError) as raised:
        prepare_recording(data)
    return raised.value.kind


@pytest.mark.parametrize("kind", KINDS)
def test_each_kind_becomes_a_mono_recording_without_tags_and_then_stays_as_it_is(kind):
    file = sound_file(kind=kind, tags={"artist": "Frau Sommer"})
    medium = prepare_recording(file)
    assert b"Sommer" in file
    assert b"Sommer" not in medium.data
    assert 0.5 <= len(samples_in(medium.data)) / 48_000 <= 0.9
    assert prepare_recording(file) == medium == prepare_recording(medium.data)


def test_a_whisper_and_a_shout_end_up_equally_loud_and_a_bang_does_not_clip():
    whisper = tone(1, 0.01)
    whisper[2000] = 10_000
    quiet, loud = (samples_in(prepare_recording(sound_file(s)).data) for s in (whisper, tone(1, 1)))
    assert abs(decibels(quiet) - decibels(loud)) < 1.5
    assert max(map(abs, quiet + loud)) < 1


def test_the_hum_before_and_after_the_sound_is_cut_off():
    hum = tone(1.5, 0.002)
    heard = samples_in(prepare_recording(sound_file(hum + tone(0.5) + hum)).data)
    loud = [n / 48_000 for n, sample in enumerate(heard) if sample > 0.1]
    assert 0.05 < loud[0] < 0.25
    assert loud[-1] - loud[0] == pytest.approx(0.5, abs=0.02)
    assert len(heard) / 48_000 < 1


def test_cover_art_is_dropped_and_is_no_video():
    with av.open(BytesIO(prepare_recording(sound_file(kind="mp3", picture="cover")).data)) as file:
        assert [stream.type for stream in file.streams] == ["audio"]


def test_a_prepared_recording_that_was_tagged_afterwards_loses_its_tags():
    tagged, options = BytesIO(), {"fflags": "+bitexact", "serial_offset": str(0x4B494F53)}
    with (
        av.open(BytesIO(prepare_recording(sound_file()).data)) as file,
        av.open(tagged, "w", "ogg", container_options=options) as copy,
    ):
        stream = copy.add_stream_from_template(file.streams[0])
        stream.metadata["artist"] = "Frau Sommer"
        for packet in filter(lambda packet: packet.size, file.demux()):
            packet.stream = stream
            copy.mux(packet)
    assert b"Sommer" not in prepare_recording(tagged.getvalue()).data


def wav_of(seconds, rate=4000):
    with wave.open(buffer := BytesIO(), "wb") as file:
        file.setparams((1, 2, rate, 0, "NONE", ""))
        file.writeframes(tone(seconds, rate=4000).tobytes())
    return buffer.getvalue()


def test_a_long_recording_is_refused_even_if_its_header_gives_no_length():
    long = wav_of(recordings.SECONDS + 5)
    assert problem_of(long[:4] + b"\xff" * 4 + long[8:40] + b"\xff" * 4 + long[44:]) is (
        recordings.TOO_LONG
    )


def test_what_cannot_be_played_says_why():
    assert problem_of(sound_file(tone(level=0))) is recordings.SILENT
    assert problem_of(sound_file(kind="m4a", picture="video")) is recordings.VIDEO
    cut_short = [(file := sound_file(tone(2), kind))[: len(file) * 4 // 5] for kind in KINDS]
    for damaged in (b"", b"Hello", wav_of(0), wav_of(1, rate=1), *cut_short):
        assert problem_of(damaged) is recordings.NOT_A_RECORDING


def test_a_playlist_opens_no_other_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "other.mp3").write_bytes(sound_file(kind="mp3"))
    for playlist in (
        "ffconcat version 1.0\nfile other.mp3\n",
        f"#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\n{tmp_path}/other.mp3\n#EXT-X-ENDLIST\n",
    ):
        assert problem_of(playlist.encode()) is recordings.NOT_A_RECORDING
