"""Whisper from Transformers' format to CTranslate2's, as int8, without torch."""

import json
import shutil
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import WhisperSpec
from safetensors import safe_open

from pipeline.speech.sound import Samples


class _Weights:
    def __init__(self, file: Any) -> None:
        self._file = file
        self._names = set(file.keys())

    def __getitem__(self, name: str) -> Samples:
        return np.asarray(self._file.get_tensor(f"model.{name}"), dtype=np.float32)

    def norm(self, spec: Any, name: str) -> None:
        spec.gamma, spec.beta = self[f"{name}.weight"], self[f"{name}.bias"]

    def linear(self, spec: Any, *names: str) -> None:
        """Several layers are joined into one; a key projection has no bias."""
        weights = [self[f"{name}.weight"] for name in names]
        biases = [
            self[f"{name}.bias"] if f"model.{name}.bias" in self._names else np.zeros(len(weight), np.float32)
            for name, weight in zip(names, weights, strict=True)
        ]
        spec.weight, spec.bias = np.concatenate(weights), np.concatenate(biases)

    def attention(self, spec: Any, name: str, *groups: str) -> None:
        for linear, group in zip(spec.linear, groups, strict=True):
            self.linear(linear, *(f"{name}.{part}_proj" for part in group.split()))
        self.norm(spec.layer_norm, f"{name}_layer_norm")

    def stack(self, spec: Any, side: str) -> None:
        spec.position_encodings.encodings = self[f"{side}.embed_positions.weight"]
        self.norm(spec.layer_norm, f"{side}.layer_norm")
        for index, layer in enumerate(spec.layer):
            name = f"{side}.layers.{index}"
            self.attention(layer.self_attention, f"{name}.self_attn", "q k v", "out")
            if side == "decoder":
                self.attention(layer.attention, f"{name}.encoder_attn", "q", "k v", "out")
            self.linear(layer.ffn.linear_0, f"{name}.fc1")
            self.linear(layer.ffn.linear_1, f"{name}.fc2")
            self.norm(layer.ffn.layer_norm, f"{name}.final_layer_norm")


def convert_whisper(original: Path, into: Path) -> None:
    config, generation, tokenizer = (
        json.loads((original / f"{name}.json").read_text(encoding="utf-8"))
        for name in ("config", "generation_config", "tokenizer")
    )
    spec = WhisperSpec(
        *(
            config[f"{side}_{size}"]
            for side in ("encoder", "decoder")
            for size in ("layers", "attention_heads")
        )
    )
    with safe_open(original / "model.safetensors", "numpy") as file:
        weights = _Weights(file)
        weights.linear(spec.encoder.conv1, "encoder.conv1")
        weights.linear(spec.encoder.conv2, "encoder.conv2")
        weights.stack(spec.encoder, "encoder")
        weights.stack(spec.decoder, "decoder")
        spec.decoder.embeddings.weight = spec.decoder.projection.weight = weights[
            "decoder.embed_tokens.weight"
        ]

    ids = tokenizer["model"]["vocab"] | {token["content"]: token["id"] for token in tokenizer["added_tokens"]}
    tokens = sorted(ids, key=ids.get)
    timestamps = (f"<|{step * 0.02:.2f}|>" for step in range(config["vocab_size"] - len(tokens)))
    spec.register_vocabulary([*tokens, *timestamps])
    spec.config.suppress_ids = generation["suppress_tokens"]
    spec.config.suppress_ids_begin = generation["begin_suppress_tokens"]
    spec.config.alignment_heads = generation.get("alignment_heads", [])
    spec.config.lang_ids = sorted(generation.get("lang_to_id", {}).values())
    spec.validate()
    spec.optimize(quantization="int8")
    spec.save(str(into))
    shutil.copy(original / "tokenizer.json", into)
