import numpy as np

from spacy_absa.runtime import files
from spacy_absa.runtime.backends import OnnxBackend, TorchBackend
from spacy_absa.runtime.exported import get_bundled


def test_torch_which_serves_the_gpu_agrees_with_onnx():
    model = get_bundled()
    sentences = ["good tea", "the soup was cold but the view was lovely"]
    pieces = [model.tokenizer.encode(sentence.split()) for sentence in sentences]
    outputs = []
    for backend in (
        OnnxBackend(model.files),
        TorchBackend(files.read_network(model.files)),
    ):
        states, emissions, _ = backend.encode(pieces)
        logits = backend.read_targets(states, [(0, 1, 2), (1, 1, 2), (1, 6, 7)])[2]
        outputs.append(np.concatenate([emissions[0, :2], emissions[1], logits]))
    np.testing.assert_allclose(*outputs, atol=0.5)
