"""One module per measurement. `make bench` runs them all."""

import tests  # noqa: F401  It replaces the machine's AWS credentials with fake ones.
