"""`eks-guardrail scan`: the command, and its report in each format."""
