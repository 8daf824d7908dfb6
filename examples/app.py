from aws_cdk import App, Stack

from eks_guardrail_cdk import Guardrail

app = App()
Guardrail(Stack(app, "eks-guardrail"), "Guardrail")
app.synth()
