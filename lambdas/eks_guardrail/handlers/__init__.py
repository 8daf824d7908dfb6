"""The Lambda entry points: wiring only."""
