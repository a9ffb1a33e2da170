import json
from dataclasses import asdict

from submissions.runner.harnesses.base import (
    GATEWAY_URL,
    MCP_URL,
    PLACEHOLDER_KEY,
    PYTHON,
    Harness,
    Job,
    program,
)
from submissions.runner.sandbox import HOME, Launch

SKILLS = f"{HOME}/skills"


def launch(job: Job) -> Launch:
    return Launch(
        command=[PYTHON, f"{HOME}/agent.py"],
        environment={
            "ANTHROPIC_BASE_URL": GATEWAY_URL,
            "ANTHROPIC_API_KEY": PLACEHOLDER_KEY,
            "OPENAI_BASE_URL": f"{GATEWAY_URL}/v1",
            "OPENAI_API_KEY": PLACEHOLDER_KEY,
        },
        files={f"{HOME}/agent.py": program("deep_agents.py")},
        stdin=json.dumps({**asdict(job), "mcp_url": MCP_URL, "skills": SKILLS}),
    )


HARNESS = Harness(
    name="deepagents",
    title="Deep Agents",
    package="deepagents",
    version="0.7.32",
    companions=("langchain-mcp-adapters==0.3.2", "langchain-openai==1.8.11"),
    protocols=("messages", "responses", "chat"),
    efforts=("low", "medium", "high", "xhigh", "max"),
    skills=SKILLS,
    launch=launch,
    check=(PYTHON, "-c", "import deepagents, langchain_mcp_adapters.client, langchain_openai"),
)
