"""The user's AWS session, with its failures in plain words. Importing this module loads boto3."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import boto3
from botocore import exceptions
from botocore.config import Config

from eks_guardrail.files.settings_values import REGION
from eks_guardrail.model.errors import InputError

# The first call also shows whether the network and the region's name work, so it gives up early.
IMPATIENT = Config(connect_timeout=5, read_timeout=15, retries={"mode": "standard", "total_max_attempts": 2})

_EXPIRED = ("ExpiredToken", "ExpiredTokenException", "RequestExpired")
_REJECTED = ("InvalidClientTokenId", "UnrecognizedClientException", "AuthFailure", "SignatureDoesNotMatch")


@dataclass(frozen=True)
class Connection:
    session: boto3.Session
    account: str
    region: str


@contextmanager
def connect(profile: str | None, region: str | None) -> Iterator[Connection]:
    """A session whose credentials work. Any AWS error that leaves the block becomes an `InputError`."""
    try:
        # boto3 reads only AWS_DEFAULT_REGION, while the AWS CLI and the CDK put AWS_REGION first.
        session = boto3.Session(profile_name=profile, region_name=region or os.environ.get("AWS_REGION") or None)
        if not session.region_name:
            raise InputError("no AWS region: pass --region, or set AWS_REGION or the profile's region")
        REGION.check(("region",), session.region_name)
        account = session.client("sts", config=IMPATIENT).get_caller_identity()["Account"]
        yield Connection(session, account, session.region_name)
    except (exceptions.BotoCoreError, exceptions.ClientError) as error:
        raise InputError(in_words(error)) from error


def in_words(error: exceptions.BotoCoreError | exceptions.ClientError) -> str:
    if isinstance(error, exceptions.ClientError):
        code, message = (error.response.get("Error", {}).get(key, "") for key in ("Code", "Message"))
        if code in _EXPIRED:
            return "the AWS credentials have expired: sign in again"
        if code in _REJECTED:
            return f"AWS rejects the credentials ({code}): they are wrong, or the region is not enabled"
        return f"{error.operation_name}: {code}: {message}"
    if isinstance(error, exceptions.NoCredentialsError):
        return "no AWS credentials: sign in, or pass --profile"
    if isinstance(error, exceptions.SSOError | exceptions.TokenRetrievalError):
        return "the AWS SSO session is missing or has expired: run `aws sso login`"
    if isinstance(error, exceptions.ConnectionError):
        return f"cannot reach AWS; check the region's name and the network. {error}"
    return " ".join(str(error).split())
