"""What every task tells its agent."""

from handbook.skill import SKILL_NAME
from simulator.records.base import NOW


def instruction(story: str, manual: str) -> str:
    return f"""{story}

It is {NOW:%A, %B} {NOW.day}, {NOW.year}, {NOW.hour}:{NOW:%M} in the morning, and the clock does not move.

Your tools are the office's applications. Its rules are in the skill `{SKILL_NAME}`: start at \
SKILL.md, and follow the manual in references/{manual}/. The tools handbook_search and handbook_read \
give the same pages. Your work is audited against that handbook, on what you record in the applications.

- Many steps cannot be undone, and the applications accept a wrong decision without a word.
- Other people's cases are open beside this one. Leave them as they are.
- Use only what the records and the people you speak to tell you. Invent nothing.
- Nobody is there to answer questions about the task. Stop when the work is done.
"""
