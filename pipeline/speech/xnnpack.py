"""Runs the wake word's embedding model on XNNPACK, which pyopen-wakeword ships but leaves switched off.

That model is nearly all of an idle satellite's work, and this way costs a third as much.
"""

import ctypes
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any


def accelerate(features: Any) -> bool:
    """Leaves the features as they were, and gives False, if this build of the library can't."""
    with suppress(AttributeError, OSError):
        library, previous = features.lib, features.emb_interpreter
        library.TfLiteXNNPackDelegateCreate.restype = ctypes.c_void_p
        library.TfLiteInterpreterOptionsCreate.restype = ctypes.c_void_p
        with _quietly():
            delegate = ctypes.c_void_p(library.TfLiteXNNPackDelegateCreate(None))
        if not delegate:
            return False
        options = ctypes.c_void_p(library.TfLiteInterpreterOptionsCreate())
        library.TfLiteInterpreterOptionsSetNumThreads(options, 1)
        library.TfLiteInterpreterOptionsAddDelegate(options, delegate)
        interpreter = library.TfLiteInterpreterCreate(features.emb_model, options)
        library.TfLiteInterpreterOptionsDelete(options)
        if interpreter and library.TfLiteInterpreterAllocateTensors(interpreter) == 0:
            features.emb_input_tensor = library.TfLiteInterpreterGetInputTensor(interpreter, 0)
            features.emb_output_tensor = library.TfLiteInterpreterGetOutputTensor(interpreter, 0)
            features.emb_interpreter = interpreter
            library.TfLiteInterpreterDelete(previous)
            return True
    return False


@contextmanager
def _quietly() -> Iterator[None]:
    """TensorFlow Lite announces the delegate on standard error."""
    kept, nowhere = os.dup(2), os.open(os.devnull, os.O_WRONLY)
    try:
        os.dup2(nowhere, 2)
        yield
    finally:
        os.dup2(kept, 2)
        os.close(kept)
        os.close(nowhere)
