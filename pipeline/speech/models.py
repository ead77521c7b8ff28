"""Finding each model on disk, and fetching it into the user's cache folder the first time."""

import fcntl
import json
import logging
import os
import re
import shutil
from collections.abc import Callable
from pathlib import Path

from pipeline.speech.options import SpeechError, SpeechOptions

_LOGGER = logging.getLogger(__name__)

VOICES = "rhasspy/piper-voices"
GRAPHS = "graphs1"
"""Takes the next number whenever the graphs or the stored padding change."""
_VOICE_NAME = re.compile(r"(?P<locale>(?P<language>[a-z]+)_[A-Z]+)-(?P<name>\w+)-(?P<quality>\w+)")
_WHISPER_SIZE = re.compile(r"(tiny|base|small|medium)(\.en)?|large-v[23]|large-v3-turbo")
_REPOSITORY = re.compile(r"\w[\w.-]*/\w[\w.-]*")


def cache_folder() -> Path:
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "saywhen" / "models"


def fetch_models(options: SpeechOptions) -> None:
    """Make sure that the satellite can start with no network."""
    graphs_folder(whisper_folder(options.model))
    voice_file(options.voice)


def whisper_folder(model: str) -> Path:
    """A folder with the model in CTranslate2's format."""
    if _WHISPER_SIZE.fullmatch(model):
        model = f"openai/whisper-{model}"
    elif (folder := Path(model).expanduser()).is_dir():
        return _local_whisper(folder.resolve())
    if not _REPOSITORY.fullmatch(model):
        raise SpeechError(
            f"There is no speech model {model!r}: set speech.model to tiny, base, small, "
            "a Hugging Face repository or a folder."
        )
    return _cached(model.replace("/", "--"), lambda into: _fetch_whisper(model, into))


def graphs_folder(whisper: Path) -> Path:
    """What is made from a CTranslate2 model to run it on only the speech."""

    def build(into: Path) -> None:
        from pipeline.speech.whisper.graphs import write_graphs
        from pipeline.speech.whisper.padding import PaddedEncoder
        from pipeline.speech.whisper.weights import Weights

        _LOGGER.info("Preparing the speech model; this happens once.")
        try:
            write_graphs(weights := Weights(whisper), into)
        except (KeyError, IndexError, ValueError) as error:
            raise SpeechError(
                f"The speech model in {whisper} won't load: delete that folder, or change speech.model."
            ) from error
        PaddedEncoder(weights, into).store_padding()

    return _cached(f"{whisper.name}-{(whisper / 'model.bin').stat().st_mtime_ns}-{GRAPHS}", build)


def voice_file(voice: str) -> Path:
    """A Piper voice's `.onnx` file, with its `.onnx.json` beside it."""
    if parts := _VOICE_NAME.fullmatch(voice):
        remote = "{language}/{locale}/{name}/{quality}/".format_map(parts.groupdict()) + voice

        def fetch(into: Path) -> None:
            for ending in (".onnx.json", ".onnx"):
                _download(VOICES, remote + ending, into, "speech.voice")

        return _cached(voice, fetch) / f"{voice}.onnx"
    path = Path(voice).expanduser()
    if not (path.is_file() and Path(f"{path}.json").is_file()):
        raise SpeechError(
            f"There is no voice {voice!r}: set speech.voice to a Piper name such as en_US-ljspeech-medium, "
            "or to an .onnx file with its .onnx.json beside it."
        )
    return path


def _local_whisper(folder: Path) -> Path:
    if (folder / "model.bin").is_file() and (folder / "tokenizer.json").is_file():
        return folder
    if not (weights := folder / "model.safetensors").is_file():
        raise SpeechError(
            f"{folder} holds no Whisper model: set speech.model to a folder with tokenizer.json "
            "and either model.bin or model.safetensors."
        )
    return _cached(f"{folder.name}-{weights.stat().st_mtime_ns}", lambda into: _convert(folder, into))


def _fetch_whisper(repository: str, into: Path) -> None:
    def download(name: str, folder: Path) -> Path:
        return _download(repository, name, folder, "speech.model")

    if "encoder_layers" in json.loads(download("config.json", into).read_text()):
        original = into / "original"
        original.mkdir()
        (into / "config.json").rename(original / "config.json")
        for name in ("generation_config.json", "tokenizer.json", "model.safetensors"):
            download(name, original)
        _convert(original, into)
        shutil.rmtree(original)
        return
    download("tokenizer.json", into)
    try:
        download("vocabulary.json", into)
    except SpeechError:
        download("vocabulary.txt", into)
    download("model.bin", into)


def _convert(original: Path, into: Path) -> None:
    from safetensors import SafetensorError

    from pipeline.speech.whisper.convert import convert_whisper

    try:
        convert_whisper(original, into)
    except (KeyError, ValueError, TypeError, FileNotFoundError, SafetensorError) as error:
        raise SpeechError(
            f"The speech model is not a whole Whisper model ({error}): set speech.model to another."
        ) from error


def _download(repository: str, name: str, into: Path, setting: str) -> Path:
    from huggingface_hub import hf_hub_download

    _LOGGER.info("Downloading %s from %s", Path(name).name, repository)
    staging = into / "download"
    try:
        fetched = Path(hf_hub_download(repository, name, local_dir=staging, etag_timeout=20))
    except Exception as error:  # The hub passes on the errors of whichever HTTP library it has.
        if isinstance(error, OSError) and error.filename:
            raise
        raise SpeechError(
            f"{Path(name).name} won't download from {repository} on Hugging Face: "
            f"check the internet connection, the free disk space and the name in {setting}."
        ) from error
    kept = fetched.rename(into / fetched.name)
    shutil.rmtree(staging)
    return kept


def _cached(name: str, build: Callable[[Path], None]) -> Path:
    """A folder of the cache, which is either whole or absent."""
    folder = cache_folder() / name
    if folder.is_dir():
        return folder
    partial = folder.with_name(f".{name}.partial")
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with (folder.parent / ".lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            if not folder.is_dir():
                _build_whole(build, partial, folder)
    except OSError as error:
        raise SpeechError(
            f"Models can't be stored in {folder.parent} ({error.strerror}): "
            "make room there, or point XDG_CACHE_HOME at a folder that can be written."
        ) from error
    return folder


def _build_whole(build: Callable[[Path], None], partial: Path, folder: Path) -> None:
    shutil.rmtree(partial, ignore_errors=True)
    partial.mkdir()
    try:
        build(partial)
        for path in partial.iterdir():
            with path.open("rb") as file:
                os.fsync(file.fileno())
        partial.rename(folder)
    finally:
        shutil.rmtree(partial, ignore_errors=True)
