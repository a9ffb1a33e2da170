"""The least that any reader of a packet must do, as a yardstick for `chibench check`."""

import sys
import tarfile

import orjson
import zstandard


def parse_traces(path: str) -> None:
    with tarfile.open(path, "r|gz") as archive:
        for member in archive:
            if member.name.endswith(".jsonl.zst") and (file := archive.extractfile(member)):
                for line in zstandard.ZstdDecompressor().stream_reader(file).read().splitlines():
                    orjson.loads(line)


if __name__ == "__main__":
    parse_traces(sys.argv[1])
