"""The guardrail itself: what runs in Lambda. Nothing in this package is a public interface."""
