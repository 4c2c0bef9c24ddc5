"""Exporting a network to ONNX, and running the exported model."""
