# mypy: disable-error-code="import-not-found"
"""Runs in the sandbox: a Deep Agents agent with the simulator's tools, a shell and skills."""

import asyncio
import json
import sys
from pathlib import Path
from typing import Any

from deepagents import create_deep_agent
from deepagents.backends import LocalShellBackend
from langchain.chat_models import init_chat_model
from langchain_mcp_adapters.client import MultiServerMCPClient


def chat_model(job: dict[str, Any]) -> Any:
    effort = {"reasoning_effort": job["effort"]} if job["effort"] else {}
    if job["protocol"] == "messages":
        return init_chat_model(job["model"], model_provider="anthropic", **effort)
    responses = job["protocol"] == "responses"
    return init_chat_model(job["model"], model_provider="openai", use_responses_api=responses, **effort)


async def main(job: dict[str, Any]) -> None:
    simulator = MultiServerMCPClient({"simulator": {"transport": "streamable_http", "url": job["mcp_url"]}})
    agent = create_deep_agent(
        model=chat_model(job),
        tools=await simulator.get_tools(),
        backend=LocalShellBackend(root_dir=Path.cwd(), virtual_mode=False, inherit_env=True),
        skills=[job["skills"]],
    )
    result = await agent.ainvoke({"messages": [{"role": "user", "content": job["prompt"]}]})
    print(result["messages"][-1].text)


if __name__ == "__main__":
    asyncio.run(main(json.load(sys.stdin)))
