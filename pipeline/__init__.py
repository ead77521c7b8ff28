"""From sound to decision to sound."""

import os

# Left alone, ONNX Runtime reports to Microsoft and writes to disk. It reads this as it is first imported.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
