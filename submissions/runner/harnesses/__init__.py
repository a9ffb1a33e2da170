"""The agent harnesses that we can run, one module each."""

from submissions.runner.harnesses import (
    claude_code,
    codex,
    deepagents,
    gemini_cli,
    hermes,
    openai_agents,
    openclaw,
    staged,
)

HARNESSES = {
    module.HARNESS.name: module.HARNESS
    for module in (claude_code, codex, gemini_cli, openai_agents, deepagents, openclaw, hermes, staged)
}
