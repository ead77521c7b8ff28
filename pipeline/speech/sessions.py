"""ONNX Runtime, set up for a small board on which several models take turns."""

import os
from pathlib import Path
from typing import Any

THREADS = min(4, len(os.sched_getaffinity(0)))


def open_session(model: Path) -> Any:
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = THREADS
    # The arena keeps the memory of the longest sentence for ever, and spinning takes the others' cores.
    options.enable_cpu_mem_arena = False
    options.enable_mem_pattern = False  # It would keep a plan for every length of input.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    # Without this, products of 8-bit numbers overflow on x86 processors that lack VNNI.
    options.add_session_config_entry("session.x64quantprecision", "1")
    return onnxruntime.InferenceSession(str(model), options, providers=["CPUExecutionProvider"])
