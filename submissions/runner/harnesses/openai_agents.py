from functools import partial

from submissions.runner.harnesses.base import PYTHON, Harness
from submissions.runner.harnesses.drivers import SKILLS, drive

HARNESS = Harness(
    name="openai-agents",
    title="OpenAI Agents",
    package="openai-agents",
    version="0.28.0",
    protocols=("responses", "chat"),
    efforts=("none", "minimal", "low", "medium", "high", "xhigh"),
    skills=SKILLS,
    launch=partial(drive, "openai_agents.py"),
    check=(PYTHON, "-c", "import agents.mcp"),
)
