"""Reads AWS and Kubernetes. Nothing here writes, and nothing here judges."""
