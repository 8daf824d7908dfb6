"""Changes tags through EC2."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from botocore.exceptions import BotoCoreError, ClientError

from eks_guardrail.model.tags import TagChange, tag_calls

if TYPE_CHECKING:
    from types_boto3_ec2 import EC2Client
    from types_boto3_ec2.type_defs import TagTypeDef

_DENIED = ("UnauthorizedOperation", "AccessDenied", "AccessDeniedException", "TagPolicyViolation")


class WriteError(Exception):
    """A call failed. The calls before it were made, and none after it."""

    def __init__(self, message: str, *, refused: bool = False, denied: bool = False) -> None:
        super().__init__(message)
        self.refused = refused
        self.denied = denied


def write(ec2: "EC2Client", changes: Iterable[TagChange]) -> None:
    for call in tag_calls(changes):
        # A removal names the value too, so EC2 leaves a tag alone that someone has just set to another.
        tags: list[TagTypeDef] = [{"Key": key, "Value": value} for key, value in call.tags]
        try:
            if call.action == "set-tag":
                ec2.create_tags(Resources=call.resources, Tags=tags)
            else:
                ec2.delete_tags(Resources=call.resources, Tags=tags)
        except ClientError as error:
            raise _from_reply(error) from error
        except BotoCoreError as error:
            raise WriteError(str(error)) from error


def _from_reply(error: ClientError) -> WriteError:
    reply = error.response.get("Error", {})
    code = reply.get("Code", "")
    # The encoded part is a kilobyte that only sts:DecodeAuthorizationMessage can read.
    message = reply.get("Message", "").partition("Encoded authorization failure message")[0].strip()
    status = error.response.get("ResponseMetadata", {}).get("HTTPStatusCode", 400)
    refused = status < 500 or code == "RequestLimitExceeded"
    return WriteError(f"{error.operation_name}: {code}: {message}", refused=refused, denied=code in _DENIED)
