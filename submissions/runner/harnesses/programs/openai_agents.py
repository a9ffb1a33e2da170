# mypy: disable-error-code="import-not-found, untyped-decorator"
"""Runs in the sandbox: an OpenAI Agents SDK agent with the simulator's tools, a shell and skills."""

import asyncio
import json
import subprocess
import sys
from pathlib import Path
from typing import Any

from agents import Agent, ModelSettings, RunConfig, Runner, function_tool, set_default_openai_api
from agents.mcp import MCPServerStreamableHttp

OUTPUT_CHARACTERS = 100_000


@function_tool
def shell(command: str) -> str:
    """Run a bash command in the work folder, for up to two minutes, and return what it prints."""
    done = subprocess.run(
        ["bash", "-c", command],
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        errors="replace",
        timeout=120,
    )
    cut = "\n[cut: print less at a time]" if len(done.stdout) > OUTPUT_CHARACTERS else ""
    return f"{done.stdout[:OUTPUT_CHARACTERS]}{cut}\n[exit status {done.returncode}]"


def instructions(skills: Path) -> str:
    listed = (f"{path}:{path.read_text().split('---')[1]}" for path in sorted(skills.glob("*/SKILL.md")))
    return "Do the task with your tools. To use a skill, read its file with the shell.\n\n" + "\n".join(
        listed
    )


async def main(job: dict[str, Any]) -> None:
    set_default_openai_api("responses" if job["protocol"] == "responses" else "chat_completions")
    summary = {"summary": "auto"} if job["protocol"] == "responses" else {}
    settings = ModelSettings(reasoning={"effort": job["effort"], **summary} if job["effort"] else None)
    async with MCPServerStreamableHttp(
        {"url": job["mcp_url"]}, cache_tools_list=True, client_session_timeout_seconds=300
    ) as simulator:
        agent = Agent(
            name="agent",
            # Without the prefix, a maker's name in the model would be taken for an SDK provider.
            model=f"openai/{job['model']}",
            model_settings=settings,
            instructions=instructions(Path(job["skills"])),
            tools=[shell],
            mcp_servers=[simulator],
        )
        config = RunConfig(tracing_disabled=True, tool_not_found_behavior="return_error_to_model")
        result = await Runner.run(agent, job["prompt"], max_turns=None, run_config=config)
    print(result.final_output)


if __name__ == "__main__":
    asyncio.run(main(json.load(sys.stdin)))
