"""Runs in the sandbox, on a bare interpreter: the simulator's tools as `chibench call`."""

import json
import sys
from http.client import HTTPConnection
from typing import Any
from urllib.parse import quote

ADDRESS = ("127.0.0.1", 7801)
USAGE = "Usage: chibench call --list | --describe TOOL | TOOL [JSON or -]"


def request(method: str, path: str, body: bytes | None = None) -> tuple[bool, Any]:
    connection = HTTPConnection(*ADDRESS)
    connection.request(method, path, body, {"content-type": "application/json"})
    response = connection.getresponse()
    return response.status == 200, json.load(response)


def main(arguments: list[str]) -> bool:
    match arguments:
        case ["call", "--list"]:
            for tool in request("GET", "/tools")[1]:
                names = ", ".join(tool["input_schema"]["properties"])
                print(f"{tool['name']}({names})\n    {tool['description']}")
            return True
        case ["call", "--describe", name]:
            found = [tool for tool in request("GET", "/tools")[1] if tool["name"] == name]
            accepted, result = bool(found), found[0] if found else {"error": f"There is no tool {name}."}
        case ["call", name, *given] if len(given) < 2 and name.replace(".", "_").isidentifier():
            body = sys.stdin.buffer.read() if given == ["-"] else "".join(given).encode(errors="replace")
            accepted, result = request("POST", f"/tools/{quote(name)}", body)
        case _:
            sys.exit(USAGE)
    print(json.dumps(result, ensure_ascii=False))
    return accepted


if __name__ == "__main__":
    sys.exit(0 if main(sys.argv[1:]) else 1)
