"""Whisper as ONNX graphs in int8, whose attention takes keys from outside, each with a weight.

Keys and values are (head, place, 64). `network.py` says what the inputs and outputs are.
"""

from pathlib import Path
from typing import Any

import numpy as np
import onnx
from onnx import TensorProto, helper, numpy_helper

from pipeline.speech.whisper.network import CHOICES, HEAD_SIZE
from pipeline.speech.whisper.weights import Weights

_RUNTIME = "com.microsoft"
_ROWS_AT_ONCE = 4096


class _Graph:
    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        self._width = weights.shape("encoder/layer_norm/gamma")[0]
        self._model = helper.make_model(
            helper.make_graph([], "whisper", [], []),
            opset_imports=[helper.make_opsetid("", 17), helper.make_opsetid(_RUNTIME, 1)],
            ir_version=8,
        )
        self._graph = self._model.graph

    def input(self, name: str, kind: int = TensorProto.FLOAT) -> str:
        self._graph.input.append(helper.make_tensor_value_info(name, kind, None))
        return name

    def output(self, value: str, kind: int = TensorProto.FLOAT) -> None:
        self._graph.output.append(helper.make_tensor_value_info(value, kind, None))

    def save(self, path: Path) -> None:
        """The weights go beside it, where they are loaded without a second copy."""
        onnx.save(self._model, path, save_as_external_data=True, location=f"{path.stem}.weights")

    def several(self, count: int, operator: str, *inputs: Any, **attributes: Any) -> list[str]:
        """An input that is no name is a constant."""
        names = [one if isinstance(one, str) else self._constant(one) for one in inputs]
        outputs = [f"n{len(self._graph.node)}_{number}" for number in range(count)]
        self._graph.node.append(helper.make_node(operator, names, outputs, **attributes))
        return outputs

    def __call__(self, operator: str, *inputs: Any, **attributes: Any) -> str:
        return self.several(1, operator, *inputs, **attributes)[0]

    def _constant(self, value: Any) -> str:
        name = f"c{len(self._graph.initializer)}"
        self._graph.initializer.append(numpy_helper.from_array(np.asarray(value), name))
        return name

    def product(self, x: str, name: str) -> str:
        """Each row of both sides has a scale of its own, as in CTranslate2."""
        matrix = np.empty(self.weights.shape(name)[::-1], np.int8)
        scales = np.empty(matrix.shape[1], np.float32)
        for first in range(0, len(scales), _ROWS_AT_ONCE):
            rows = self.weights.read(name, some := slice(first, first + _ROWS_AT_ONCE))
            scales[some] = np.abs(rows).max(axis=1) / 127 + 1e-12
            matrix[:, some] = np.round(rows.T / scales[some])
        peak = self("ReduceMax", self("Abs", x), axes=[-1])
        scaled = self("DynamicQuantizeMatMul", self("Div", x, peak), matrix, scales, domain=_RUNTIME)
        return self("Mul", scaled, peak)

    def linear(self, x: str, name: str) -> str:
        return self("Add", self.product(x, f"{name}/weight"), self.weights.read(f"{name}/bias"))

    def norm(self, x: str, name: str) -> str:
        gamma, beta = (self.weights.read(f"{name}/layer_norm/{part}") for part in ("gamma", "beta"))
        return self("LayerNormalization", x, gamma, beta)

    def gelu(self, x: str) -> str:
        return self("Gelu", x, domain=_RUNTIME)

    def heads(self, x: str, parts: int) -> list[str]:
        """Of a projection that holds several parts, such as queries, keys and values."""
        shaped = self("Reshape", x, [-1, parts * self._width // HEAD_SIZE, HEAD_SIZE])
        turned = self("Transpose", shaped, perm=[1, 0, 2])
        return self.several(parts, "Split", turned, axis=0) if parts > 1 else [turned]

    def scores(self, queries: str, keys: str) -> str:
        return self("FusedMatMul", queries, keys, transB=1, alpha=HEAD_SIZE**-0.5, domain=_RUNTIME)

    def attend(self, queries: str, keys: str, values: str, bias: str) -> str:
        return self("MatMul", self("Softmax", self("Add", self.scores(queries, keys), bias)), values)

    def merged(self, x: str, heads: str, name: str) -> str:
        joined = self("Reshape", self("Transpose", heads, perm=[1, 0, 2]), [-1, self._width])
        return self("Add", x, self.linear(joined, name))

    def self_projections(self, x: str, layer: str) -> list[str]:
        name = f"{layer}/self_attention"
        return self.heads(self.linear(self.norm(x, name), f"{name}/linear_0"), 3)

    def feed_forward(self, x: str, layer: str) -> str:
        wide = self.gelu(self.linear(self.norm(x, f"{layer}/ffn"), f"{layer}/ffn/linear_0"))
        return self("Add", x, self.linear(wide, f"{layer}/ffn/linear_1"))

    def with_given(self, keys: str, values: str, number: int) -> list[str]:
        own = {f"keys{number}": keys, f"values{number}": values}
        joined = [self("Concat", self.input(name), part, axis=1) for name, part in own.items()]
        for part in joined:
            self.output(part)
        return joined


def write_graphs(weights: Weights, into: Path) -> None:
    _encoder(_Graph(weights)).save(into / "encoder.onnx")
    _decoder(_Graph(weights)).save(into / "decoder.onnx")


def _encoder(g: _Graph) -> _Graph:
    x = g.input("features")
    for stride in (1, 2):
        kernel, bias = (g.weights.read(f"encoder/conv{stride}/{part}") for part in ("weight", "bias"))
        x = g.gelu(g("Conv", x, kernel, bias, pads=[1, 1], strides=[stride]))
    x = g("Gather", g("Transpose", g("Squeeze", x, [0]), perm=[1, 0]), g.input("wanted", TensorProto.INT64))
    x = g("Add", x, g.input("places"))
    for number, layer in enumerate(layers := g.weights.layers("encoder")):
        queries, keys, values = g.self_projections(x, layer)
        keys, values = g.with_given(keys, values, number)
        heads = g.attend(queries, keys, values, g.input(f"bias{number}"))
        x = g.feed_forward(g.merged(x, heads, f"{layer}/self_attention/linear_1"), layer)
    x = g.norm(x, "encoder")
    for number, layer in enumerate(g.weights.layers("decoder"), len(layers)):
        keys, values = g.heads(g.linear(x, f"{layer}/attention/linear_1"), 2)
        g.with_given(keys, values, number)
    return g


def _decoder(g: _Graph) -> _Graph:
    x, mask, sizes = g.input("tokens"), g.input("mask"), g.input("sizes", TensorProto.INT64)
    for number, layer in enumerate(g.weights.layers("decoder")):
        queries, keys, values = g.self_projections(x, layer)
        g.output(keys)
        g.output(values)
        scores = g(
            "Concat", g.scores(queries, g.input(f"past_keys{number}")), g.scores(queries, keys), axis=2
        )
        past, new = g.several(2, "Split", g("Softmax", g("Add", scores, mask)), sizes, axis=2)
        heads = g("Add", g("MatMul", past, g.input(f"past_values{number}")), g("MatMul", new, values))
        x = g.merged(x, heads, f"{layer}/self_attention/linear_1")
        [queries] = g.heads(g.linear(g.norm(x, f"{layer}/attention"), f"{layer}/attention/linear_0"), 1)
        heads = g.attend(queries, *(g.input(f"{part}{number}") for part in ("keys", "values", "bias")))
        x = g.feed_forward(g.merged(x, heads, f"{layer}/attention/linear_2"), layer)
    wanted = g("Gather", x, g.input("wanted", TensorProto.INT64))
    logits = g.product(g.norm(wanted, "decoder"), "decoder/projection/weight")
    g.output(g("Softmax", g("Gather", logits, 0)))
    chances, tokens = g.several(2, "TopK", g("LogSoftmax", g("Add", logits, g.input("bans"))), [CHOICES])
    g.output(chances)
    g.output(tokens, TensorProto.INT64)
    return g
