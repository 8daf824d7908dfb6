"""Sends an alert the way that the stack does, and says who should get it."""

from collections import Counter
from collections.abc import Iterator

from eks_guardrail.inventory.errors import ReadError, reading
from eks_guardrail.model.notice import Announcement
from eks_guardrail.model.settings import Settings
from eks_guardrail.notify.publisher import Publisher
from eks_guardrail_cli.operate.operator import Operator
from eks_guardrail_cli.operate.stack import Stack
from eks_guardrail_cli.operate.status import Check
from eks_guardrail_cli.wording import count

PART = "test_alert"


def send(user: Operator, stack: Stack) -> Iterator[Check]:
    publisher = Publisher(
        user.aws.client("sns"),
        alerts_topic=stack.alerts_topic,
        findings_topic=stack.findings_topic,
        account=user.connection.account,
        region=user.connection.region,
        # No central topic: whether it admits the user says nothing of whether it admits the stack.
        settings=Settings(),
    )
    text = f"{user.name} sent this with `eks-guardrail status --test-alert`. Alerts reach you, and nothing needs doing."
    try:
        with reading("Publish"):
            publisher.to_people([], [Announcement("Test alert", text)])
    except ReadError as error:
        yield Check(PART, "problem", f"not sent ({error})")
        return
    try:
        pages = user.aws.pages("sns", "ListSubscriptionsByTopic", TopicArn=stack.alerts_topic)
        subscriptions = [each for page in pages for each in page.get("Subscriptions", ())]
    except ReadError as error:
        yield Check(PART, "unknown", f"sent, but to whom is unknown ({error})")
        return
    # Only counts are shown: the address of an HTTPS subscriber is often a secret.
    live = Counter(each["Protocol"] for each in subscriptions if each["SubscriptionArn"].startswith("arn:"))
    if live:
        kinds = ", ".join(f"{number} {protocol}" for protocol, number in sorted(live.items()))
        yield Check(PART, "ok", f"sent to {count(live.total(), 'subscriber')} ({kinds}). See that it arrives")
    else:
        yield Check(PART, "problem", "sent, but the alerts topic has no confirmed subscriber")
    if waiting := sum(each["SubscriptionArn"] == "PendingConfirmation" for each in subscriptions):
        yield Check(PART, "note", f"not sent to {count(waiting, 'subscriber')} who must first confirm the subscription")
