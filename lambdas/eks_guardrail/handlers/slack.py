"""Forwards the alerts topic to Slack."""

from functools import cache
from typing import Any

from aws_lambda_powertools import Logger
from aws_lambda_powertools.utilities.parameters import SecretsProvider
from aws_lambda_powertools.utilities.typing import LambdaContext

from eks_guardrail.handlers import bundled
from eks_guardrail.notify import slack
from eks_guardrail.notify.webhook import RefusedMessageError, Webhook


@cache
def _webhook() -> Webhook:
    secret = bundled.settings().slack_webhook_secret
    assert secret, "the stack has this function only when the setting names a secret"
    return Webhook(SecretsProvider(), secret)


def handler(event: dict[str, Any], context: LambdaContext) -> None:
    def seconds_left() -> float:
        return context.get_remaining_time_in_millis() / 1000

    for record in event["Records"]:
        alert = slack.read(record["Sns"].get("Subject"), record["Sns"]["Message"])
        try:
            _webhook().post(slack.in_blocks(alert), seconds_left)
        except RefusedMessageError as error:
            Logger().warning("Sending plain text instead of blocks", reason=str(error))
            _webhook().post(slack.in_text(alert), seconds_left)
