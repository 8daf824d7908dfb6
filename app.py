from aws_cdk import App

from eks_guardrail_cdk import Guardrail

app = App()
Guardrail.add_stacks(app)
app.synth()
