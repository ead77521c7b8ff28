"""A real Ollama on loopback with a tiny model. Both are installed in the user's cache on first use."""

import fcntl
import os
import shutil
import socket
import subprocess
import time
import urllib.request
from contextlib import contextmanager, suppress

from huggingface_hub import snapshot_download

from tests.launcher.environments import CACHE

VERSION, WEIGHTS, MODEL = "0.24.0", "HuggingFaceTB/SmolLM2-135M-Instruct", "smollm2-135m"
FOLDER = CACHE / f"ollama-{VERSION}"


class Unavailable(Exception):
    """The server or its model can't be installed here."""


def model_files(*patterns):
    try:
        snapshot_download(WEIGHTS, allow_patterns=list(patterns), local_dir=FOLDER / "weights")
    except Exception as error:
        raise Unavailable(f"{WEIGHTS} could not be downloaded: {error}") from error
    return FOLDER / "weights"


def _program():
    program = FOLDER / "env/bin/ollama"
    if not program.exists() and shutil.which("micromamba"):
        create = ["micromamba", "create", "-q", "-y", "-p", FOLDER / "env", "--override-channels"]
        subprocess.run([*create, "-c", "conda-forge", f"ollama={VERSION}=cpu*"], timeout=900, check=False)
    if found := program if program.exists() else shutil.which("ollama"):
        return found
    raise Unavailable("Ollama is not on PATH, and micromamba is missing or could not install it")


def _wait_for(url, server):
    deadline = time.monotonic() + 120
    while server.poll() is None and time.monotonic() < deadline:
        with suppress(OSError), urllib.request.urlopen(url, timeout=5):
            return
        time.sleep(0.1)
    raise RuntimeError(f"Ollama did not start; see {FOLDER / 'log'}")


def _import_model(program, environment):
    if (FOLDER / "imported").exists():
        return
    weights = model_files("config.json", "tokenizer*.json", "special_tokens_map.json", "model.safetensors")
    # On a busy machine two threads are several times slower than one.
    (FOLDER / "Modelfile").write_text(f"FROM {weights}\nPARAMETER num_thread 1\n")
    create = [program, "create", MODEL, "-f", FOLDER / "Modelfile"]
    subprocess.run(create, env=environment, check=True, capture_output=True, timeout=600)
    (FOLDER / "imported").touch()


@contextmanager
def serving():
    """Yields the endpoint's address."""
    FOLDER.mkdir(parents=True, exist_ok=True)
    with (FOLDER / "lock").open("w") as lock, (FOLDER / "log").open("w") as log:
        fcntl.flock(lock, fcntl.LOCK_EX)
        program = _program()
        with socket.create_server(("127.0.0.1", 0)) as free:
            address = f"127.0.0.1:{free.getsockname()[1]}"
        environment = {"PATH": os.environ["PATH"], "HOME": str(FOLDER)}
        environment |= {"OLLAMA_HOST": address, "OLLAMA_NO_CLOUD": "1"}
        server = subprocess.Popen([program, "serve"], env=environment, stdout=log, stderr=log)
        try:
            _wait_for(f"http://{address}", server)
            _import_model(program, environment)
            yield f"http://{address}/v1"
        finally:
            server.terminate()
            server.wait(60)
