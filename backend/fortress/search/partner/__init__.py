"""The design partner: searches that offer a maker worlds, entities and behaviours."""
