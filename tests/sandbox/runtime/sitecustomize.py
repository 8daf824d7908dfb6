"""Python loads this into the emulator and each function that it runs, so the product needs no hook for the sandbox.

It keeps them on loopback, leaves a function nothing to import but its bundle, and logs each AWS call that one makes.
"""

import json
import os
import sys
import time
from importlib.machinery import PathFinder
from pathlib import Path


def stay_on_loopback(event, arguments):
    if event == "socket.getaddrinfo":
        host = arguments[0]
    elif event == "socket.connect" and isinstance(arguments[1], tuple):
        host = arguments[1][0]
    else:
        return
    if host not in ("127.0.0.1", "::1", "localhost"):
        raise PermissionError(f"the sandbox allows only loopback, not {host}")


def log_calls(client_class):
    make_call = client_class._make_api_call

    def logged(client, operation, parameters):
        call = {"function": os.environ["AWS_LAMBDA_FUNCTION_NAME"], "service": client.meta.service_model.service_name}
        call |= {"operation": operation, "parameters": parameters, "at": time.time(), "error": None}
        try:
            return make_call(client, operation, parameters)
        except Exception as error:
            call["error"] = type(error).__name__
            raise
        finally:
            # One unbuffered append, so that functions which run at once never mix their lines.
            with Path(os.environ["SANDBOX_CALL_LOG"]).open("ab", buffering=0) as log:
                log.write(json.dumps(call, default=str).encode() + b"\n")

    client_class._make_api_call = logged


class PatchOnImport:
    """The bundle's own botocore is not on the path yet, so the patch waits for its import."""

    @staticmethod
    def find_spec(name, path, target=None):
        if name != "botocore.client":
            return None
        spec = PathFinder.find_spec(name, path)
        execute = spec.loader.exec_module
        spec.loader.exec_module = lambda module: (execute(module), log_calls(module.BaseClient))
        return spec


sys.addaudithook(stay_on_loopback)
if "AWS_LAMBDA_FUNCTION_NAME" in os.environ:
    sys.meta_path.insert(0, PatchOnImport)
    # Only inline code may lean on the boto3 of Lambda's runtime, for which the emulator's stands in.
    if Path(os.environ["LAMBDA_TASK_ROOT"], "eks_guardrail").is_dir():
        sys.path[:] = [folder for folder in sys.path if not folder.endswith("site-packages")]
