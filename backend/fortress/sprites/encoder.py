"""Turns names into vectors that are near each other where their meanings are."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from onnxruntime import InferenceSession, SessionOptions
from tokenizers import CompiledTokenizer, Tokenizer

Vectors = NDArray[np.float32]

HUB_NAME = "Xenova/all-MiniLM-L6-v2"
_NETWORKS = "onnx/model_quantized.onnx", "onnx/model.onnx", "model_quantized.onnx", "model.onnx"
_TOKENIZER = "tokenizer.json"


class Encoder:
    """A sentence encoder in ONNX form, as the bytes of its two files."""

    def __init__(self, network: bytes, tokenizer: str) -> None:
        self.network, self.tokenizer = network, tokenizer

    def encode(self, names: Sequence[str]) -> Vectors:
        """A row of length 1 for each. Singly, since a quantised network's rows sway each other."""
        vectors = np.array([self._mean_of_tokens(name) for name in names], np.float32)
        unit: Vectors = vectors / np.linalg.norm(vectors, axis=1, keepdims=True)
        return unit

    def _mean_of_tokens(self, name: str) -> Vectors:
        ids = np.array([self._tokens.encode(name, padding=None).ids], np.int64)
        given = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": 0 * ids}
        inputs = {one.name: given[one.name] for one in self._session.get_inputs()}
        mean: Vectors = self._session.run(None, inputs)[0][0].mean(axis=0)
        return mean

    @cached_property
    def _tokens(self) -> CompiledTokenizer:
        return Tokenizer.from_str(self.tokenizer).compile()

    @cached_property
    def _session(self) -> InferenceSession:
        options = SessionOptions()
        options.intra_op_num_threads = 1  # a name is too short to share out
        return InferenceSession(self.network, options, providers=["CPUExecutionProvider"])


def encoder_in(folder: Path) -> Encoder:
    """Raises OSError or ValueError, with a message that says what the folder needs."""
    network = next((folder / name for name in _NETWORKS if (folder / name).is_file()), None)
    if network is None or not (folder / _TOKENIZER).is_file():
        raise FileNotFoundError(f"{folder} needs {_TOKENIZER}, and {_NETWORKS[0]} or model.onnx")
    encoder = Encoder(network.read_bytes(), (folder / _TOKENIZER).read_text(encoding="utf-8"))
    try:
        encoder.encode(["fox"])
    except Exception as failure:  # neither library has a family of errors
        raise ValueError(f"{folder} holds no sentence encoder that works: {failure}") from failure
    return encoder


def encoder_from_hub() -> Encoder:
    """Raises OSError, with a message that says what to do instead."""
    from huggingface_hub import hf_hub_download

    try:
        tokenizer, _ = (hf_hub_download(HUB_NAME, name) for name in (_TOKENIZER, _NETWORKS[0]))
    except Exception as failure:  # its errors differ with its HTTP library
        raise OSError(
            f"the text encoder could not be downloaded. On a machine with a network, fetch"
            f" {_TOKENIZER} and {_NETWORKS[0]} from https://huggingface.co/{HUB_NAME}."
            " Put them in a folder here, and give that as --encoder FOLDER"
        ) from failure
    return encoder_in(Path(tokenizer).parent)
