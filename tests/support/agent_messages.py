"""What real agents said to patients and physicians, read from the traces of the reference packets."""

import hashlib
import io
import json
import tarfile
from pathlib import PurePosixPath

import zstandard

SPEAKING_TOOLS = {"send_message": "patient", "send_turn": "physician"}
SPLIT_SEED = "dialog-acts-1"


def half_of(packet, trial):
    """Whole calls go to one half, so that no message is tuned on while its neighbour is held out."""
    digest = hashlib.sha256(f"{SPLIT_SEED}/{packet}/{trial}".encode()).digest()
    return "tuning" if digest[0] % 2 == 0 else "held_out"


def calls_in(archive):
    """Trial name -> (listener, messages in order), for each trial in which the agent spoke."""
    calls = {}
    with tarfile.open(archive) as packet:
        for member in packet:
            path = PurePosixPath(member.name)
            if path.name == "trajectory.jsonl.zst" and "pa_provider" not in path.parts:
                said = list(_messages(packet.extractfile(member)))
                if said:
                    calls[path.parts[-3]] = (said[0][0], [text for _, text in said])
    return calls


def _messages(packed):
    for line in io.BufferedReader(zstandard.ZstdDecompressor().stream_reader(packed)):
        if not any(tool.encode() in line for tool in SPEAKING_TOOLS):
            continue
        for call in json.loads(line).get("tool_calls") or []:
            arguments = call.get("arguments")
            text = arguments.get("message") if isinstance(arguments, dict) else None
            for tool, listener in SPEAKING_TOOLS.items():
                if call["function_name"].endswith(tool) and isinstance(text, str):
                    yield listener, text
