"""Save the reader's network as an ONNX graph that reads one article."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
from onnx import TensorProto, helper, numpy_helper

from summarizer._util.arrays import Floats, Ints
from summarizer.desk.inputs import PIECE_FEATURES, UNIT_FEATURES
from training.desk.network import forward

_INPUTS: dict[str, tuple[int, list[str | int]]] = {
    "unit_rows": (TensorProto.INT32, ["units"]),
    "bigram_rows": (TensorProto.INT32, ["units"]),
    "features": (TensorProto.FLOAT, [UNIT_FEATURES, "units"]),
    "origin": (TensorProto.INT64, ["units"]),
    "last": (TensorProto.INT64, ["pieces"]),
    "piece": (TensorProto.INT64, ["units"]),
    "piece_features": (TensorProto.FLOAT, ["pieces", PIECE_FEATURES]),
}
_OPSET, _IR_VERSION = 17, 8
_END = 2**62
_GATES = [0, 3, 1, 2]  # PyTorch's gates, in ONNX's order.


def saved_network(
    table: Ints, scale: float, layers: Mapping[str, Floats], memories: Mapping[str, Any]
) -> bytes:
    """Each of `layers` is a matrix with its bias as the last row."""
    graph = _Graph(layers, memories)
    stored = graph.constant(table)
    of_unit, of_bigram = (
        graph.node("Cast", graph.take(stored, graph.inputs[name]), to=TensorProto.FLOAT)
        for name in ("unit_rows", "bigram_rows")
    )
    features = graph.linear("embed", graph.inputs["features"], transposed=True)
    units = (of_unit + of_bigram) * scale + features
    _, *outputs = forward(
        graph, units, graph.inputs["origin"], graph.inputs["last"], graph.inputs["piece_features"]
    )
    names = ("marks", "ratings")
    ends = [
        helper.make_node("Identity", [v.name], [n]) for v, n in zip(outputs, names, strict=True)
    ]
    made = helper.make_graph(
        [*graph.nodes, *ends],
        "reader",
        [helper.make_tensor_value_info(name, *kind) for name, kind in _INPUTS.items()],
        [helper.make_tensor_value_info(name, TensorProto.FLOAT, None) for name in names],
        graph.constants,
    )
    opsets = [helper.make_opsetid("", _OPSET)]
    return bytes(
        helper.make_model(made, opset_imports=opsets, ir_version=_IR_VERSION).SerializeToString()
    )


@dataclass(frozen=True)
class _Value:
    """Arithmetic on it adds nodes to its graph."""

    graph: "_Graph"
    name: str

    def __add__(self, other: Any) -> "_Value":
        return self.graph.node("Add", self, other)

    def __sub__(self, other: Any) -> "_Value":
        return self.graph.node("Sub", self, other)

    def __mul__(self, other: Any) -> "_Value":
        return self.graph.node("Mul", self, other)

    def __truediv__(self, other: Any) -> "_Value":
        return self.graph.node("Div", self, other)

    def __pow__(self, other: Any) -> "_Value":
        return self.graph.node("Pow", self, other)


class _Graph:
    def __init__(self, layers: Mapping[str, Floats], memories: Mapping[str, Any]) -> None:
        self._layers, self._memories = layers, memories
        self.nodes: list[Any] = []
        self.constants: list[Any] = []
        self.inputs = {name: _Value(self, name) for name in _INPUTS}

    def node(self, kind: str, *inputs: Any, **attributes: Any) -> _Value:
        names = [
            (given if isinstance(given, _Value) else self.constant(given)).name for given in inputs
        ]
        self.nodes.append(helper.make_node(kind, names, [f"v{len(self.nodes)}"], **attributes))
        return _Value(self, self.nodes[-1].output[0])

    def part(self, rows: _Value, start: int, stop: int) -> _Value:
        return self.node("Slice", rows, np.array([start]), np.array([stop]), np.array([0]))

    def linear(self, name: str, rows: _Value, transposed: bool = False) -> _Value:
        layer = self._layers[name]
        return self.node(
            "Gemm", rows, self._halved(layer[:-1]), self._halved(layer[-1]), transA=int(transposed)
        )

    def convolve(self, name: str, rows: _Value, dilation: int) -> _Value:
        padded = self.node("Pad", rows, np.array([dilation, 0, dilation, 0]))
        earlier, later = self.part(padded, 0, -2 * dilation), self.part(padded, 2 * dilation, _END)
        return rows + self.rectify(self.linear(name, self.join(rows, earlier, later)))

    def rectify(self, rows: _Value) -> _Value:
        return self.node("Relu", rows)

    def join(self, *columns: _Value) -> _Value:
        return self.node("Concat", *columns, axis=1)

    def take(self, rows: Any, places: Any) -> _Value:
        return self.node("Gather", rows, places)

    def prose(self, junk: _Value) -> _Value:
        return self.node("Sigmoid", junk * -1)

    def sums(self, rows: _Value, weights: _Value | None = None) -> _Value:
        totals = self.node("CumSum", rows if weights is None else rows * weights, np.array(0))
        ends = self.take(totals, self.inputs["last"])
        return ends - self._previous(ends)

    def spread(self, rows: _Value) -> _Value:
        return self.take(rows, self.inputs["piece"])

    def onsets(self, prose: _Value) -> _Value:
        piece = self.node("Unsqueeze", self.inputs["piece"], np.array([1]))
        goes_on = self.node(
            "Cast", self.node("Equal", piece, self._previous(piece)), to=TensorProto.FLOAT
        )
        return self.rectify(prose - self._previous(prose) * goes_on)

    def total(self, rows: _Value) -> _Value:
        totals = self.node("CumSum", rows, np.array(0), exclusive=1)
        return self.node("Log", self.rectify(totals) + 1)

    def recur(self, name: str, rows: _Value) -> _Value:
        def both_ways(key: str) -> Floats:
            ways = [self._memories[name][f"{key}_l0{way}"] for way in ("", "_reverse")]
            return np.array(
                [np.concatenate([np.split(way, 4)[gate] for gate in _GATES]) for way in ways]
            )

        bias = np.hstack([both_ways("bias_ih"), both_ways("bias_hh")])
        weights = map(self._halved, (both_ways("weight_ih"), both_ways("weight_hh"), bias))
        steps = self.node("Unsqueeze", rows, np.array([1]))
        states = self.node(
            "LSTM", steps, *weights, direction="bidirectional", hidden_size=bias.shape[1] // 8
        )
        return self.node("Flatten", states)

    def _previous(self, rows: _Value) -> _Value:
        """The row before each, and zeros for the first."""
        return self.node("Pad", rows, np.array([1, 0, -1, 0]))

    def _halved(self, weights: Floats) -> _Value:
        """Stored in half precision, and converted once, on loading."""
        return self.node("Cast", weights.astype(np.float16), to=TensorProto.FLOAT)

    def constant(self, given: Any) -> _Value:
        array = given if isinstance(given, np.ndarray) else np.array(given, dtype=np.float32)
        self.constants.append(numpy_helper.from_array(array, f"c{len(self.constants)}"))
        return _Value(self, self.constants[-1].name)
