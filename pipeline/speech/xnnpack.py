"""Runs the wake word's embedding model on XNNPACK, which pyopen-wakeword ships but leaves switched off.

That model is nearly all of an idle satellite's work, and this way costs a third as much.
"""

import ctypes
import logging
import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

_LOG = logging.getLogger(__name__)


def accelerate(features: Any) -> None:
    """The library has no option for this, so another version of it may be left as it was, with a warning."""
    try:
        _swap_interpreter(features)
    except (AttributeError, OSError, RuntimeError) as error:
        _LOG.warning(
            "Listening for the wake word without XNNPACK (%s), which takes more CPU; "
            "install the version of pyopen-wakeword that requirements/runtime.txt names.",
            error,
        )


def _swap_interpreter(features: Any) -> None:
    library, previous = features.lib, features.emb_interpreter
    # Under other names, the library would go on using the tensors of the interpreter that we delete.
    _ = features.emb_input_tensor, features.emb_output_tensor
    library.TfLiteXNNPackDelegateCreate.restype = ctypes.c_void_p
    library.TfLiteInterpreterOptionsCreate.restype = ctypes.c_void_p
    with _quietly():
        delegate = ctypes.c_void_p(library.TfLiteXNNPackDelegateCreate(None))
    if not delegate:
        raise RuntimeError("this processor lacks it")
    options = ctypes.c_void_p(library.TfLiteInterpreterOptionsCreate())
    library.TfLiteInterpreterOptionsSetNumThreads(options, 1)
    library.TfLiteInterpreterOptionsAddDelegate(options, delegate)
    interpreter = library.TfLiteInterpreterCreate(features.emb_model, options)
    library.TfLiteInterpreterOptionsDelete(options)
    if not interpreter or library.TfLiteInterpreterAllocateTensors(interpreter) != 0:
        raise RuntimeError("it refuses the model")
    features.emb_input_tensor, features.emb_output_tensor, features.emb_interpreter = (
        library.TfLiteInterpreterGetInputTensor(interpreter, 0),
        library.TfLiteInterpreterGetOutputTensor(interpreter, 0),
        interpreter,
    )
    library.TfLiteInterpreterDelete(previous)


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
