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
            "OPENAI_BASE_URL": f"{GATEWAY_URL}/v1",
            "OPENAI_API_KEY": PLACEHOLDER_KEY,
            "OPENAI_AGENTS_DISABLE_TRACING": "1",
        },
        files={f"{HOME}/agent.py": program("openai_agents.py")},
        stdin=json.dumps({**asdict(job), "mcp_url": MCP_URL, "skills": SKILLS}),
    )


HARNESS = Harness(
    name="openai-agents",
    title="OpenAI Agents",
    package="openai-agents",
    version="0.28.0",
    protocols=("responses", "chat"),
    efforts=("none", "minimal", "low", "medium", "high", "xhigh"),
    skills=SKILLS,
    launch=launch,
    check=(PYTHON, "-c", "import agents.mcp"),
)
