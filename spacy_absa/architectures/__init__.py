"""Registered Thinc layers, which connect Docs to the torch networks."""
