"""Measure how well the cabinet's speech is understood, by a speech model.

    python tools/speech.py render FOLDER      with the project and Pico
    python tools/speech.py transcribe FOLDER  with torch, scipy and transformers

Several texts share one clip, since the model takes as long for one word as for 30 seconds.
"""

import json
import re
import sys
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from random import Random

MODEL = "openai/whisper-small"
WORDS, SENTENCES = 40, 10
BYTES_A_SECOND = 64_000
CLIP_SECONDS, GAP_SECONDS = 20, 1


def _texts() -> Iterator[tuple[str, str, str]]:
    """A sample of the example packs' words and sentences, and all that they have spoken."""
    from dataclasses import replace

    from kiosk.base.folders import examples_folder
    from kiosk.packs.reading import read_file
    from kiosk.packs.speaking.detection import languages_in

    found: dict[tuple[str, str], dict[str, None]] = defaultdict(dict)
    for file in sorted(examples_folder().rglob("*.txt")):
        if (pack := read_file(file).pack) is None:
            continue
        pack = pack.with_questions(lambda question: replace(question, id=str(question.line)))
        languages = languages_in(pack)
        for question in pack.recorded():
            own, texts = languages[question.id], (question.answer, question.prompt)
            if question.speak:
                found[file.stem, question.speak_language or pack.language][question.speak] = None
            elif pack.groups and question.answer.isalpha():
                found["words", pack.language][question.answer] = None
            for text, language in zip(texts, (own.answer, own.prompt[0]), strict=True):
                if re.fullmatch(r"[¿¡]?(?:[^\W\d_]+[ ',]+){3,}[^\W\d_]+ ?[.?!]", text):
                    found["sentences", language][text] = None
    for (kind, language), known in sorted(found.items()):
        count = {"words": WORDS, "sentences": SENTENCES}.get(kind)
        for text in Random(1).sample(list(known), min(count, len(known))) if count else known:
            yield kind, language, text


def render(folder: Path) -> None:
    from kiosk.engine.voice.rendering import speak
    from kiosk.packs.speaking.wording import utterance_of

    folder.mkdir(parents=True, exist_ok=True)
    clips: list[tuple[str, str, list[str]]] = []
    samples = b""
    for kind, language, text in _texts():
        is_full = len(samples) > CLIP_SECONDS * BYTES_A_SECOND
        if is_full or not clips or clips[-1][:2] != (kind, language):
            clips.append((kind, language, []))
            samples = b""
        samples += speak(utterance_of(text, [language])) + bytes(GAP_SECONDS * BYTES_A_SECOND)
        clips[-1][2].append(text)
        (folder / f"{len(clips)}.pcm").write_bytes(samples)
    (folder / "clips.json").write_text(json.dumps(clips))


def _plain(text: str) -> str:
    words = re.findall(r"\w+", unicodedata.normalize("NFC", text).lower().replace("œ", "oe"))
    return f" {' '.join(words)} "


def transcribe(folder: Path) -> None:
    import numpy
    import torch
    from scipy.signal import resample_poly
    from transformers import WhisperForConditionalGeneration, WhisperProcessor

    torch.set_num_threads(1)
    processor = WhisperProcessor.from_pretrained(MODEL)
    model = WhisperForConditionalGeneration.from_pretrained(MODEL)
    tally: dict[tuple[str, str], list[bool]] = defaultdict(list)
    clips = json.loads((folder / "clips.json").read_text())
    for number, (kind, language, texts) in enumerate(clips, 1):
        sound = resample_poly(numpy.fromfile(folder / f"{number}.pcm", "<i2") / 32768, 1, 2)
        features = processor(sound, sampling_rate=16_000, return_tensors="pt").input_features
        tokens = model.generate(features, language=language, task="transcribe", max_new_tokens=120)
        heard = processor.decode(tokens[0], skip_special_tokens=True)
        tally[kind, language] += (_plain(text) in _plain(heard) for text in texts)
        if missed := [text for text in texts if _plain(text) not in _plain(heard)]:
            print(f"{kind} {language}: {missed} not in {heard!r}", flush=True)
    for (kind, language), results in tally.items():
        print(f"{kind} {language}: {sum(results)} of {len(results)}")


if __name__ == "__main__":
    {"render": render, "transcribe": transcribe}[sys.argv[1]](Path(sys.argv[2]))
