"""Tells people and machines: the wording of alerts, and their way to SNS and Slack."""
