"""The CDK construct that deploys eks-guardrail."""

from eks_guardrail_cdk.guardrail import Guardrail

__all__ = ["Guardrail"]
