"""The bundled sprites, which are model-drawn and model-labelled."""
