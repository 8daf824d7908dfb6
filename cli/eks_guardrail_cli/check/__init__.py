"""`eks-guardrail check`: lays a proposed change over a snapshot, and reports what the same rules then find anew."""
