"""Random fortresses, and the hill-climber and MAP-Elites that evolve them."""
