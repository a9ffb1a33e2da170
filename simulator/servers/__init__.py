"""The ways to reach a world: MCP over HTTP or stdio, and REST."""
